/**
 * @param {Buffer} bytes
 * @returns {unknown}
 */
function decode(bytes) {
  return JSON.parse(bytes.toString());
}

module.exports = { decode };
