// Prints the nanoseconds of a call of the engine `node`, in a plain loop: `node loop.js FILE decode|encode`.
"use strict";

const fs = require("node:fs");
const { decode } = require("../../../../resources/engines/javascript/calls/decode.js");
const { encode } = require("../../../../resources/engines/javascript/calls/encode.js");

const WARM_UP_MS = 600;
const LOOP_MS = 400;

/**
 * @param {() => unknown} call
 * @param {number} milliseconds
 */
function time(call, milliseconds) {
  const start = performance.now();
  let calls = 0;
  for (; performance.now() < start + milliseconds; calls++) {
    if (call() === undefined) throw new Error("the call has no result");
  }
  return ((performance.now() - start) * 1e6) / calls;
}

const [file, op] = process.argv.slice(2);
const bytes = fs.readFileSync(file);
const value = op === "encode" ? decode(bytes) : undefined;
const call = op === "encode" ? () => encode(value) : () => decode(bytes);
time(call, WARM_UP_MS);
console.log(time(call, LOOP_MS));
