// The timed loops.
"use strict";

/** @import { Cell } from "./cell.js" */

const { performance } = require("node:perf_hooks");

function wallNs() {
  return performance.now() * 1e6;
}

function cpuNs() {
  const { user, system } = process.cpuUsage();
  return (user + system) * 1e3;
}

/**
 * The quickest of several batches, since an interruption only ever adds time.
 * @param {() => number} clock
 */
function readingNs(clock) {
  const readings = 8;
  let quickest = Infinity;
  for (let batch = 0; batch < 4; batch++) {
    const start = wallNs();
    for (let done = 0; done < readings; done++) clock();
    quickest = Math.min(quickest, wallNs() - start);
  }
  return Math.round(quickest / readings);
}

/**
 * @param {Cell} cell
 * @param {() => number} clock
 * @param {Float64Array} durations Gets one for each operation.
 */
function timeEach(cell, clock, durations) {
  for (let index = 0, before = clock(); index < durations.length; index++) {
    cell.operate();
    const after = clock();
    durations[index] = after - before;
    before = after;
  }
}

/**
 * @param {Cell} cell
 * @param {{iterations: number, time_each?: boolean, cpu_each?: boolean}} request
 */
function sample(cell, { iterations, time_each, cpu_each }) {
  const clock = cpu_each ? cpuNs : wallNs;
  const durations = time_each || cpu_each ? new Float64Array(iterations) : undefined;
  const start = wallNs();
  if (durations) timeEach(cell, clock, durations);
  else cell.repeat(iterations);
  const elapsed_ns = Math.round(wallNs() - start);
  if (!durations) return { elapsed_ns };
  return {
    elapsed_ns,
    [cpu_each ? "each_cpu_ns" : "each_ns"]: Array.from(durations, Math.round),
    clock_ns: readingNs(clock),
  };
}

module.exports = { sample, wallNs };
