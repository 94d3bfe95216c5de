/** Reading and writing as the library exports them: with their arguments checked, and their codes put into words. */
import { toBudget } from "../engine/budget.ts";
import { isFailure, sentenceOf } from "../engine/failure.ts";
import { checkPuzzle, type Puzzle } from "../engine/puzzle.ts";
import { MAX_SOLVE_SIDE } from "../engine/shape.ts";
import { checkOptions, wrongType } from "../engine/values.ts";
import { decodeFile } from "../formats/decode.ts";
import * as reading from "../formats/read.ts";
import * as writing from "../formats/write.ts";
import { describeCause, describeNote, fileFaults, formatNames } from "../words/en/reading.ts";
import { puzzleFaults } from "../words/en/rules.ts";
import { writerNames, writingFaults } from "../words/en/writing.ts";
import { knownOptions, toPuzzle } from "./arguments.ts";

export interface Fault extends Pick<reading.Fault, "line" | "column"> {
  readonly message: string;
}

export interface Reading extends Omit<reading.Reading, "assumptions"> {
  /** Sentences that tell the user what was assumed where the text was ambiguous. */
  readonly assumptions: readonly string[];
}

export type ReadResult = Reading | { readonly fault: Fault };
export type Reader = reading.Reader<ReadResult>;
export type Decoded = { readonly text: string } | { readonly refusal: string };
export type Written = Decoded;

export const FORMATS = /* @__PURE__ */ reading.FORMATS.map(({ id, read }) => ({ id, name: formatNames[id], read }));
export const WRITERS = /* @__PURE__ */ writing.WRITERS.map((writer) => ({ ...writer, name: writerNames[writer.id] }));

export class ReadError extends Error {
  override readonly name = "ReadError";
  readonly line: number;
  readonly column: number;

  constructor({ line, column, message }: Fault) {
    super(`line ${line}, column ${column}: ${message}`);
    this.line = line;
    this.column = column;
  }
}

function checkedText(text: unknown): string {
  if (typeof text === "string") return text;
  throw new TypeError("the text to read must be a string; decodeText makes one of bytes");
}

/** An option of the wrong type is a mistake in the calling program. Null counts as leaving the option out. */
function checkedOptions(options: reading.ReadOptions = {}): reading.ReadOptions {
  knownOptions(options, { format: true, box: true, alphabet: true, budget: true });
  const { format, box, alphabet } = checkOptions(options);
  if (typeof (format ?? "") !== "string") throw wrongType("format", "a string", format);
  if (typeof (alphabet ?? "") !== "string") throw wrongType("alphabet", 'a string, like "0-F"', alphabet);
  if (!Array.isArray(box ?? [])) throw wrongType("box", "[width, height]", box);
  return options;
}

function* worded(results: Iterable<reading.ReadResult>): Generator<ReadResult> {
  for (const result of results) {
    if ("fault" in result) {
      const { line, column } = result.fault;
      yield { fault: { line, column, message: describeCause(result.fault) } };
    } else if (result.assumptions.length > 0) yield { ...result, assumptions: result.assumptions.map(describeNote) };
    // Most readings have no note, and copying each would slow a long file.
    else yield result as Reading & reading.Reading;
  }
}

/** Every puzzle in a text, in any format. Throws a ReadError at the first bad puzzle, or if there is none. */
export function readPuzzles(text: string, options?: reading.ReadOptions): Puzzle[] {
  return Array.from(readEach(text, options), (result) => {
    if ("fault" in result) throw new ReadError(result.fault);
    return result.puzzle;
  });
}

/** A reading or a fault for each puzzle of a text, in order, and always at least one. */
export function readEach(text: string, options?: reading.ReadOptions): Generator<ReadResult> {
  return worded(reading.readEach(checkedText(text), checkedOptions(options)));
}

/** Reads a text that arrives in pieces. */
export function createReader(options?: reading.ReadOptions): Reader {
  const reader = reading.createReader(checkedOptions(options));
  return { push: (text) => worded(reader.push(checkedText(text))), end: () => worded(reader.end()) };
}

function bytesOf(file: unknown): Uint8Array {
  if (ArrayBuffer.isView(file)) return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  // `instanceof` would miss a buffer from another frame or context.
  if (Object.prototype.toString.call(file).endsWith("ArrayBuffer]")) return new Uint8Array(file as ArrayBuffer);
  if (Array.isArray(file) && file.every((byte) => byte === (Number.isInteger(byte) && byte & 255)))
    return Uint8Array.from(file);
  throw wrongType("the file to decode", "a Uint8Array or an ArrayBuffer", file);
}

/** The text of a whole file. A byte that is not valid becomes U+FFFD, and spoils nothing else. */
export function decodeText(file: Uint8Array | ArrayBuffer): Decoded {
  const text = decodeFile(bytesOf(file));
  return isFailure(text) ? { refusal: sentenceOf(fileFaults, text) } : { text };
}

/**
 * A puzzle as text that ends in a line break, or the reason why the format cannot hold it. An unknown format, or an
 * option of the wrong type, is a mistake in the calling program and throws a RangeError.
 */
export function writePuzzle(
  given: Puzzle | string,
  format: writing.WriterId,
  options: writing.WriteOptions = {},
): Written {
  const puzzle = toPuzzle(given);
  knownOptions(options, { title: true, author: true, budget: true });
  writing.writerOf(format);
  const { title, author, budget } = checkOptions(options);
  if (title !== undefined && typeof title !== "string") throw wrongType("title", "a string", title);
  if (author !== undefined && typeof author !== "string") throw wrongType("author", "a string", author);
  // Only one format spends the budget, but a wrong one is a mistake with any of them.
  toBudget(budget);
  const checked = checkPuzzle(puzzle, MAX_SOLVE_SIDE);
  if (isFailure(checked)) return { refusal: sentenceOf(puzzleFaults, checked) };
  const text = writing.makeText(puzzle, format, options);
  return isFailure(text) ? { refusal: sentenceOf(writingFaults, text) } : { text };
}
