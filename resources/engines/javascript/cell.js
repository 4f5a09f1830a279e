// What is measured: one call, its inputs and its last results.
"use strict";

const fs = require("node:fs");
const { decode } = require("./calls/decode.js");
const { encode } = require("./calls/encode.js");

class Cell {
  /** @param {{op: string, model: string, io: string, threads: number, corpus: string, documents: string}} request */
  constructor(request) {
    if (request.model !== "generic") throw new Error("JavaScript has no structs, so there are only generic cells");
    if (request.io !== "buffer" || request.threads !== 1) {
      throw new Error("only buffer cells on one thread are supported");
    }
    const corpus = fs.readFileSync(request.corpus);
    const spans = fs.readFileSync(request.documents, "utf8").matchAll(/(\d+) (\d+)/g);
    const texts = Array.from(spans, ([, offset, length]) => corpus.subarray(+offset, +offset + +length));
    this.encodes = request.op === "encode";
    /** @type {(input: any) => unknown} */
    this.call = this.encodes ? encode : decode;
    /** @type {unknown[]} */
    this.inputs = this.encodes ? texts.map(decode) : texts;
    /** @type {unknown[]} Undefined where there is no result. */
    this.results = texts.map(() => undefined);
  }

  operate() {
    const { call, inputs, results } = this;
    // Dropped first, or a collection during this operation would have to keep them.
    for (let index = 0; index < results.length; index++) results[index] = undefined;
    for (let index = 0; index < inputs.length; index++) results[index] = call(inputs[index]);
  }

  /** @param {number} operations */
  repeat(operations) {
    for (let done = 0; done < operations; done++) this.operate();
  }
}

exports.Cell = Cell;
