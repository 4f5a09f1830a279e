// The digest of docs/protocol.md. BigInt is too slow for it, so 64 bits are two signed halves.
"use strict";

const HALF = 2 ** 32;
const LONE_SURROGATE = /\p{Surrogate}/u;
const bits = new DataView(new ArrayBuffer(8));

/** An unsigned 64-bit integer, whose methods change it in place. */
class Hash {
  /**
   * @param {number} high
   * @param {number} low
   */
  constructor(high, low) {
    this.high = high | 0;
    this.low = low | 0;
  }

  /**
   * @param {number} high
   * @param {number} low Unsigned.
   */
  multiply(high, low) {
    const product = Math.imul(this.low, low);
    // A double's rounding error is far below one unit of the high half.
    const carry = Math.round(((this.low >>> 0) * low - (product >>> 0)) / HALF);
    this.high = (Math.imul(this.high, low) + Math.imul(this.low, high) + carry) | 0;
    this.low = product;
  }

  /** @param {Hash} other */
  add(other) {
    const low = (this.low >>> 0) + (other.low >>> 0);
    this.high = (this.high + other.high + Number(low >= HALF)) | 0;
    this.low = low | 0;
  }

  /** @param {Hash} other */
  mix(other) {
    this.multiply(0x9e3779b9, 0x7f4a7c15);
    this.add(other);
    for (let round = 0; round < 2; round++) {
      this.low ^= this.high;
      this.multiply(0xd6e8feb8, 0x6659fd93);
    }
    this.low ^= this.high;
    return this;
  }
}

/** @param {number} whole From -2^63 to 2^64 - 1. */
function integer(whole) {
  return new Hash(Math.floor(whole / HALF), whole);
}

/**
 * Buffer.from would turn a lone surrogate into U+FFFD, and so give two different strings one digest.
 * @param {string} text
 */
function bytesOf(text) {
  if (!LONE_SURROGATE.test(text)) return Buffer.from(text);
  return [...text].flatMap((character) => {
    const unit = character.charCodeAt(0);
    if (!LONE_SURROGATE.test(character)) return [...Buffer.from(character)];
    return [0xed, 0x80 | ((unit >> 6) & 0x3f), 0x80 | (unit & 0x3f)];
  });
}

/** @param {string} text */
function hashString(text) {
  const fnv = new Hash(0xcbf29ce4, 0x84222325);
  for (const byte of bytesOf(text)) {
    fnv.low ^= byte;
    fnv.multiply(0x100, 0x1b3);
  }
  return integer(8).mix(fnv);
}

/** @param {number} number */
function hashNumber(number) {
  if (Number.isInteger(number) && number >= -(2 ** 63) && number < 2 ** 64) {
    return integer(number < 0 ? 5 : 4).mix(integer(number));
  }
  bits.setFloat64(0, number);
  return integer(6).mix(new Hash(bits.getInt32(0), bits.getInt32(4)));
}

/**
 * @param {unknown} value
 * @returns {Hash}
 */
function hash(value) {
  if (typeof value === "string") return hashString(value);
  if (typeof value === "number") return hashNumber(value);
  if (typeof value === "boolean") return integer(value ? 3 : 2);
  if (value === null) return integer(1);
  if (Array.isArray(value)) {
    // No closure for each array: starting Node 18's profiler takes seconds while thousands of them are in the heap.
    const state = integer(9);
    for (const element of value) state.mix(hash(element));
    return state;
  }
  const sum = integer(0);
  for (const [key, member] of Object.entries(/** @type {object} */ (value))) sum.add(hashString(key).mix(hash(member)));
  return integer(10).mix(sum);
}

/** @param {unknown[]} documents */
function digest(documents) {
  const { high, low } = hash(documents);
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}

module.exports = { digest };
