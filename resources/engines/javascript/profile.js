// Folded stacks from V8's profiler. It samples the main thread, and does not see inside JSON.parse and
// JSON.stringify: their time is the own time of `decode` and `encode`.
"use strict";

/** @import { Profiler, Runtime } from "node:inspector" */
/** @import { Cell } from "./cell.js" */

const fs = require("node:fs");
const { Session } = require("node:inspector");
const { wallNs } = require("./sample.js");

const INTERVAL_MICROSECONDS = 500;

/**
 * Such as `js:decode`, `node:buffer:toString` or `v8:(garbage collector)`.
 * @param {Runtime.CallFrame} frame
 */
function frameName({ functionName, url }) {
  const origin = url.startsWith("node:") ? url : url ? "js" : "v8";
  return `${origin}:${functionName || "(anonymous)"}`;
}

/**
 * Runs operations for a time, in batches that keep the clock out of a tiny document's profile.
 * @param {Cell} cell
 * @param {number} durationNs
 */
function work(cell, durationNs) {
  const start = wallNs();
  let done = 0;
  do {
    const batch = Math.ceil((done + 1) / 64);
    cell.repeat(batch);
    done += batch;
  } while (wallNs() - start < durationNs);
  return done;
}

/**
 * The stacks from `work` inwards, and those of V8's own work. Starting and stopping the profiler is left out.
 * @param {Profiler.Profile} recording
 * @returns {[stack: string, count: number][]}
 */
function fold({ nodes, samples = [] }) {
  const parents = new Map(nodes.flatMap((node) => (node.children ?? []).map((child) => [child, node])));
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (const id of samples) counts.set(id, (counts.get(id) ?? 0) + 1);
  return nodes.flatMap((leaf) => {
    const frames = [];
    for (let node = leaf, parent; (parent = parents.get(node.id)); node = parent) {
      frames.unshift(frameName(node.callFrame));
    }
    const first = frames.length === 1 && frames[0].startsWith("v8:") ? 0 : frames.indexOf(`js:${work.name}`);
    const count = counts.get(leaf.id);
    return count && first >= 0 ? [[frames.slice(first).join(";"), count]] : [];
  });
}

/**
 * @param {Cell} cell
 * @param {{duration_ns: number, path: string}} request
 */
function profile(cell, { duration_ns, path }) {
  const session = new Session();
  session.connect();
  try {
    // A session on its own thread answers before `post` returns.
    session.post("Profiler.enable");
    session.post("Profiler.setSamplingInterval", { interval: INTERVAL_MICROSECONDS });
    session.post("Profiler.start");
    const iterations = work(cell, duration_ns);
    /** @type {Profiler.Profile | undefined} */
    let recording;
    session.post("Profiler.stop", (_, result) => (recording = result?.profile));
    if (!recording) throw new Error("V8's profiler recorded nothing");
    const lines = fold(recording).map(([stack, count]) => `${stack} ${count}\n`);
    fs.writeFileSync(path, lines.join(""));
    return { format: "folded", period_ns: INTERVAL_MICROSECONDS * 1e3, iterations };
  } finally {
    session.disconnect();
  }
}

module.exports = { profile };
