// Reports on the last operation without the help of JSON.stringify.
"use strict";

/** @import { Cell } from "./cell.js" */

const fs = require("node:fs");
const { digest } = require("./digest.js");

// With the `u` flag, the surrogates match only when they are alone.
const NEEDS_ESCAPE = /["\\\x00-\x1f\ud800-\udfff]/gu;
const NEWLINE = Buffer.from("\n");

/**
 * Every number is a double, so each gets a fraction or an exponent.
 * @param {number} number
 */
function spell(number) {
  if (!Number.isFinite(number)) return number > 0 ? "1e999" : "-1e999";
  const digits = Object.is(number, -0) ? "-0" : String(number);
  return /[.e]/.test(digits) ? digits : `${digits}.0`;
}

/** @param {string} text */
function quote(text) {
  return `"${text.replace(NEEDS_ESCAPE, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`)}"`;
}

/**
 * @param {unknown} value
 * @returns {string}
 */
function walk(value) {
  if (typeof value === "string") return quote(value);
  if (typeof value === "number") return spell(value);
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return `[${value.map(walk).join(",")}]`;
  const members = Object.entries(value).map(([key, member]) => `${quote(key)}:${walk(member)}`);
  return `{${members.join(",")}}`;
}

/**
 * @param {Cell} cell
 * @param {{values?: string, output?: string}} request
 */
function verify(cell, request) {
  const results = cell.results.filter((result) => result !== undefined);
  const values = cell.encodes ? cell.inputs : results;
  if (request.values) fs.writeFileSync(request.values, values.map((value) => `${walk(value)}\n`).join(""));
  if (request.output && cell.encodes) {
    const texts = /** @type {Buffer[]} */ (results);
    fs.writeFileSync(request.output, Buffer.concat(texts.flatMap((text) => [text, NEWLINE])));
  }
  return { digest: digest(values) };
}

module.exports = { verify };
