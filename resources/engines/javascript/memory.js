// The memory pass. V8 does not count its allocations, so those fields are left out.
"use strict";

/** @import { Cell } from "./cell.js" */

const fs = require("node:fs");
const v8 = require("node:v8");
const vm = require("node:vm");

/** @param {string} label */
function statusBytes(label) {
  return parseInt(fs.readFileSync("/proc/self/status", "utf8").split(`${label}:`)[1]) * 1024;
}

/** The resident bytes, from which the peak starts again. Undefined where the kernel cannot reset it. */
function resetPeak() {
  try {
    const resident = statusBytes("VmRSS");
    fs.writeFileSync("/proc/self/clear_refs", "5");
    return resident;
  } catch {
    return undefined;
  }
}

/**
 * @param {Cell} cell
 * @param {{warmup: number, iterations: number}} request
 */
function memory(cell, { warmup, iterations }) {
  v8.setFlagsFromString("--expose-gc");
  vm.runInNewContext("gc()");
  const resident = resetPeak();
  cell.repeat(warmup);
  const profiler = new v8.GCProfiler();
  profiler.start();
  cell.repeat(iterations);
  const peak_rss_bytes = resident && Math.max(statusBytes("VmHWM") - resident, 0);
  const collections = profiler.stop().statistics;
  const pauseMicroseconds = collections.reduce((sum, { cost }) => sum + cost, 0);
  return { gc_cycles: collections.length, gc_pause_ns: Math.round(pauseMicroseconds * 1e3), peak_rss_bytes };
}

module.exports = { memory };
