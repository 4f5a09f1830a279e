// The engine for Node's JSON.parse and JSON.stringify. It speaks docs/protocol.md.
"use strict";

const fs = require("node:fs");
const { Cell } = require("./cell.js");

// V8 compiles the calls within 50 ms, but goes on enlarging its young generation, which makes collections rarer.
const WARM_UP_SECONDS = 0.4;

/** @type {Cell | undefined} */
let cell;

// An object's header of three words, and its five fields.
const HELD_RECORD_BYTES = 64;

/**
 * Stands for a service's own data.
 * @type {{ records: object | null }}
 */
const held = { records: null };

/**
 * @param {number} records
 * @returns {object | null}
 */
function treeOf(records) {
  if (records === 0) return null;
  return { left: treeOf(records >> 1), right: treeOf((records - 1) >> 1), id: records, age: 0, size: 0 };
}

function prepared() {
  if (!cell) throw new Error("no cell is prepared");
  return cell;
}

function hello() {
  const runtime = `Node.js ${process.versions.node} (V8 ${process.versions.v8})`;
  return {
    protocol: 1,
    language: "JavaScript",
    library: "JSON",
    standard_library: true,
    version: process.versions.node,
    toolchain: runtime,
    build_flags: [process.env.NODE_OPTIONS ?? "", ...process.execArgv].join(" ").trim(),
    settings: "a Buffer in and out, so the conversion from and to UTF-8 is timed; JavaScript has no structs",
    collects: true,
    holds_heap: true,
    warmup_s: WARM_UP_SECONDS,
    cells: ["decode", "encode"].map((op) => ({
      op,
      model: "generic",
      io: "buffer",
      code: `// ${runtime}\n${fs.readFileSync(`${__dirname}/calls/${op}.js`, "utf8")}`,
    })),
  };
}

/**
 * Each loads its module when it is asked, which keeps hello quick.
 * @type {Record<string, (request: any) => object>}
 */
const handlers = {
  hello,
  prepare(request) {
    cell = undefined;
    cell = new Cell(request);
    held.records = treeOf(Math.floor((request.heap_bytes ?? 0) / HELD_RECORD_BYTES));
    return {};
  },
  sample: (request) => require("./sample.js").sample(prepared(), request),
  memory: (request) => require("./memory.js").memory(prepared(), request),
  verify: (request) => require("./verify.js").verify(prepared(), request),
  profile: (request) => require("./profile.js").profile(prepared(), request),
};

/** @param {string} line */
function answer(line) {
  try {
    const request = JSON.parse(line);
    if (!Object.hasOwn(handlers, request.type)) throw new Error(`unknown request ${request.type}`);
    return { type: request.type, ...handlers[request.type](request) };
  } catch (error) {
    // V8 quotes a piece of the input, and may cut a surrogate pair in two. UTF-8 has no room for a half.
    return { type: "error", message: Buffer.from(String(error)).toString() };
  }
}

/**
 * Reads without the event loop, in whose idle time V8 would collect garbage that a sample should pay for.
 * @param {number} descriptor
 */
function* lines(descriptor) {
  const chunk = Buffer.alloc(4096);
  let pending = Buffer.alloc(0);
  for (let size; (size = fs.readSync(descriptor, chunk)) > 0;) {
    pending = Buffer.concat([pending, chunk.subarray(0, size)]);
    for (let end; (end = pending.indexOf("\n")) >= 0; pending = pending.subarray(end + 1)) {
      yield pending.toString("utf8", 0, end);
    }
  }
}

const channel = Number(process.env.JSONGAUGE_FD);
for (const line of lines(channel)) {
  fs.writeFileSync(channel, JSON.stringify(answer(line)) + "\n");
}
