// Times one call of the engine `node`: `node loop.js FILE decode|encode`. run.sh describes the output.
"use strict";

const fs = require("node:fs");
const { decode } = require("../../../../resources/engines/javascript/calls/decode.js");
const { encode } = require("../../../../resources/engines/javascript/calls/encode.js");

const WARM_UP_MS = 2000;
const REPEATS = 7;
const REPEAT_MS = 500;

/**
 * @param {() => unknown} call
 * @returns {number[]} Each repeat's nanoseconds for one call, in rising order.
 */
function time(call) {
  let warmUpCalls = 0;
  for (const end = performance.now() + WARM_UP_MS; performance.now() < end; warmUpCalls++) call();
  const calls = Math.ceil((warmUpCalls * REPEAT_MS) / WARM_UP_MS);
  const times = Array.from({ length: REPEATS }, () => {
    const start = performance.now();
    for (let done = 0; done < calls; done++) {
      if (call() === undefined) throw new Error("the call has no result");
    }
    return ((performance.now() - start) * 1e6) / calls;
  });
  return times.sort((a, b) => a - b);
}

const [file, op] = process.argv.slice(2);
const bytes = fs.readFileSync(file);
const value = op === "encode" ? decode(bytes) : undefined;
const times = time(op === "encode" ? () => encode(value) : () => decode(bytes));
console.log("node", op, "generic", ...[times[REPEATS >> 1], times[0], times[REPEATS - 1]].map((ns) => ns.toFixed()));
