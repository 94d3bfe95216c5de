/** Reading and writing as the library exports them. */
import type { Puzzle } from "../engine/puzzle.ts";
import * as reading from "../formats/read.ts";
import * as writing from "../formats/write.ts";
import { knownOptions, toPuzzle } from "./arguments.ts";

const READ_OPTIONS = { format: true, box: true, alphabet: true, budget: true } as const;

/** Every puzzle in a text, in any format. Throws a ReadError at the first bad puzzle, or if there is none. */
export function readPuzzles(text: string, options?: reading.ReadOptions): Puzzle[] {
  return reading.readPuzzles(text, knownOptions(options, READ_OPTIONS));
}

/** A reading or a fault for each puzzle of a text, in order, and always at least one. */
export function readEach(text: string, options?: reading.ReadOptions): Generator<reading.ReadResult> {
  return reading.readEach(text, knownOptions(options, READ_OPTIONS));
}

/** Reads a text that arrives in pieces. */
export function createReader(options?: reading.ReadOptions): reading.Reader {
  return reading.createReader(knownOptions(options, READ_OPTIONS));
}

/** A puzzle as text that ends in a line break, or the reason why the format cannot hold it. */
export function writePuzzle(
  puzzle: Puzzle | string,
  format: writing.WriterId,
  options?: writing.WriteOptions,
): writing.Written {
  return writing.writePuzzle(
    toPuzzle(puzzle),
    format,
    knownOptions(options, { title: true, author: true, budget: true }),
  );
}
