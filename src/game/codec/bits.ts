/** Numbers packed into bytes, lowest bit first. */

import { type Coded, type Failure, fail } from "../../engine/failure.ts";
import type { storedFaults } from "../../words/en/stored.ts";

export interface BitWriter {
  /** `width` is 25 at most. */
  bits(value: number, width: number): void;
  flag(value: boolean): void;
  /** A whole number of any size: seven bits at a time, each group saying whether another follows. */
  count(value: number): void;
  /** Runs `write`, and stores its output as whole bytes preceded by their count. A block starts on a new byte. */
  block(write: () => void): void;
  /** One byte for each character. */
  text(value: string): void;
  bytes(): Uint8Array;
}

/** Each value is read together with its bound. `name` says what it is, for the message if it is out of range. */
export interface BitReader {
  bits(width: number): number;
  flag(): boolean;
  /** A number below `bound`, by default in as few bits as that allows. */
  below(bound: number, name: string, width?: number): number;
  count(largest: number, name: string): number;
  /** An item of a list, stored as a count. */
  choice<Item>(items: readonly Item[], name: string): Item;
  block(): Uint8Array;
  text(): string;
  /** Whether no whole byte is left. */
  isAtEnd(): boolean;
}

export type StoredFailure = Failure<typeof storedFaults>;

/** Thrown to abandon reading malformed data. `readOrFail` catches it and returns a Failure. */
export class Malformed extends Error {
  readonly failure: StoredFailure;

  constructor(reason: Coded<typeof storedFaults>) {
    super(reason.code);
    this.failure = fail(reason);
  }
}

export function readOrFail<T>(bytes: Uint8Array, read: (from: BitReader) => T | StoredFailure): T | StoredFailure {
  try {
    return read(bitReader(bytes));
  } catch (error) {
    if (error instanceof Malformed) return error.failure;
    throw error;
  }
}

/** How many bits hold any number below `bound`. */
export function widthFor(bound: number): number {
  return 32 - Math.clz32(bound - 1);
}

export function bitWriter(): BitWriter {
  const done: number[] = [];
  let held = 0;
  let heldWidth = 0;
  const bits = (value: number, width: number): void => {
    held |= value << heldWidth;
    for (heldWidth += width; heldWidth >= 8; heldWidth -= 8) {
      done.push(held & 0xff);
      held >>>= 8;
    }
  };
  const count = (value: number): void => {
    let rest = value;
    for (; rest >= 128; rest = Math.floor(rest / 128)) bits(128 + (rest % 128), 8);
    bits(rest, 8);
  };
  const finishByte = (): void => bits(0, (8 - heldWidth) % 8);
  const block = (write: () => void): void => {
    finishByte();
    const start = done.length;
    write();
    finishByte();
    // The length is known only now, so it is written at the end and then moved to the front.
    const end = done.length;
    count(end - start);
    done.splice(start, 0, ...done.splice(end));
  };
  return {
    bits,
    flag: (value) => bits(Number(value), 1),
    count,
    block,
    text: (value) => block(() => void done.push(...[...value].map((character) => character.charCodeAt(0)))),
    bytes() {
      finishByte();
      return new Uint8Array(done);
    },
  };
}

export function bitReader(bytes: Uint8Array): BitReader {
  let next = 0;
  let held = 0;
  let heldWidth = 0;
  const bits = (width: number): number => {
    for (; heldWidth < width; heldWidth += 8) {
      if (next === bytes.length) throw new Malformed({ code: "ends-early" });
      held |= bytes[next++] << heldWidth;
    }
    const value = held & ((1 << width) - 1);
    held >>>= width;
    heldWidth -= width;
    return value;
  };
  const within = (value: number, largest: number, name: string): number => {
    // A very long count overflows to Infinity or NaN, and both fail this test.
    if (value <= largest) return value;
    throw new Malformed({ code: "out-of-range", field: name });
  };
  const count = (largest: number, name: string): number => {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const group = bits(8);
      value += (group % 128) * scale;
      if (group < 128) return within(value, largest, name);
    }
  };
  const block = (): Uint8Array => {
    held = heldWidth = 0;
    const length = count(bytes.length, "length");
    if (next + length > bytes.length) throw new Malformed({ code: "ends-early" });
    next += length;
    return bytes.subarray(next - length, next);
  };
  return {
    bits,
    flag: () => bits(1) === 1,
    below: (bound, name, width = widthFor(bound)) => within(bits(width), bound - 1, name),
    count,
    choice: (items, name) => items[count(items.length - 1, name)],
    block,
    text: () => String.fromCharCode(...block()),
    isAtEnd: () => next === bytes.length,
  };
}
