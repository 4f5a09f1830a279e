/**
 * @param {unknown} value
 * @returns {Buffer}
 */
function encode(value) {
  return Buffer.from(JSON.stringify(value));
}

module.exports = { encode };
