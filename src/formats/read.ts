import { type Budget, budgetOf } from "../engine/budget.ts";
import type { Puzzle } from "../engine/puzzle.ts";
import { type Box, boxFault, MAX_SOLVE_SIDE, makeBox } from "../engine/shape.ts";
import { parseAlphabet, readDigits } from "./alphabet.ts";
import { type Draft, type Fault, type Flaw, faultOf, isFlaw, isSide } from "./format.ts";
import { FORMATS, type FormatId, formatName, isFormatId } from "./formats.ts";
import { chooseBox } from "./orientation.ts";
import { createScanner, MAX_TITLE_LENGTH, type Sighting } from "./scan.ts";

export type { Fault } from "./format.ts";
export { FORMATS, type FormatId, formatName, isFormatId } from "./formats.ts";

export interface ReadOptions {
  /** Read this format alone, instead of finding it by content. */
  readonly format?: FormatId;
  /** The width and height of a box, whatever the text says or draws. */
  readonly box?: Box;
  /** The symbols for 1, 2, 3 and on: `0-F`, `1-9A-G`, `A-P`, `0-15`, or written out. */
  readonly alphabet?: string;
  /** Shared by all the solving that settles which way boxes lie. Once it is spent, boxes are taken to be wide. */
  readonly budget?: Budget;
}

export interface Reading {
  readonly puzzle: Puzzle;
  readonly format: FormatId;
  /** The line of the first cell, from 1. */
  readonly line: number;
  readonly title?: string;
  /** Sentences for the user, on whatever the text left open. */
  readonly assumptions: readonly string[];
}

export type ReadResult = Reading | { readonly fault: Fault };

/** Takes a text in pieces, cut anywhere. Use up each iterator before the next call. */
export interface Reader {
  /** Gives what this piece completes. */
  push(text: string): Generator<ReadResult>;
  /** Gives the rest. A text with no puzzle and no other fault ends with a fault that says so. */
  end(): Generator<ReadResult>;
}

export class ReadError extends Error {
  override readonly name = "ReadError";
  readonly line: number;
  readonly column: number;

  constructor(fault: Fault) {
    super(describeFault(fault));
    this.line = fault.line;
    this.column = fault.column;
  }
}

/** "line 4, column 9: row 4 has 8 cells, expected 9" */
export function describeFault({ line, column, message }: Fault): string {
  return `line ${line}, column ${column}: ${message}`;
}

/** Every puzzle in a text, in any format. Throws a ReadError at the first bad puzzle, or if there is none. */
export function readPuzzles(text: string, options: ReadOptions = {}): Puzzle[] {
  return Array.from(readEach(text, options), (result) => {
    if ("fault" in result) throw new ReadError(result.fault);
    return result.puzzle;
  });
}

/** A reading or a fault for each puzzle of a text, in order, and always at least one. Lazy, and never throws on text. */
export function* readEach(text: string, options: ReadOptions = {}): Generator<ReadResult> {
  if (typeof text !== "string") throw new TypeError("the text to read must be a string; decodeText makes one of bytes");
  const reader = createReader(options);
  yield* reader.push(text);
  yield* reader.end();
}

/** Why options cannot be used, or undefined when they can. */
function optionsFault({ format, box }: ReadOptions): string | undefined {
  if (format !== undefined && !isFormatId(format)) {
    return `"${format}" is not a format; the formats are ${FORMATS.map(({ id }) => id).join(", ")}`;
  }
  return box && boxFault(box, MAX_SOLVE_SIDE);
}

export function createReader(options: ReadOptions = {}): Reader {
  const alphabet = options.alphabet ? parseAlphabet(options.alphabet) : undefined;
  if (typeof alphabet === "string") return refusingReader(alphabet);
  const refusal = optionsFault(options);
  return refusal ? refusingReader(refusal) : readerWith(options, alphabet);
}

function readerWith(options: ReadOptions, alphabet: readonly string[] | undefined): Reader {
  const budget = options.budget ?? budgetOf();
  const scanner = createScanner({ format: options.format, box: options.box, alphabet });
  let previous: Puzzle | undefined;
  let isSilent = true;

  function settle(draft: Draft, { format, title, box: noted }: Sighting): Reading | Flaw | undefined {
    const side = Math.sqrt(draft.cells.length);
    const named = options.box ?? draft.box ?? noted;
    const message = shapeFault(side, named);
    if (message) return { place: draft.placeOf(0), message };
    const digits = readDigits(draft, side, alphabet);
    if ("message" in digits) return digits;
    const { givens } = digits;
    if (!draft.isNumeric && previous && isAnswer(givens, previous, title)) return undefined;
    const { box, assumption } = named ? { box: named, assumption: undefined } : chooseBox(side, givens, budget);
    const assumptions = [...(draft.assumptions ?? []), ...digits.assumptions, ...(assumption ? [assumption] : [])];
    previous = { box, givens };
    return {
      puzzle: previous,
      format,
      line: draft.placeOf(0).line.number,
      title: tidied(draft.title ?? title),
      assumptions,
    };
  }

  function* results(sightings: Iterable<Sighting>): Generator<ReadResult> {
    for (const sighting of sightings) {
      const settled = isFlaw(sighting.found) ? sighting.found : settle(sighting.found, sighting);
      if (!settled) continue;
      isSilent = false;
      yield "message" in settled ? { fault: faultOf(settled) } : settled;
    }
  }

  return {
    push: (text) => results(scanner.push(text)),
    *end() {
      yield* results(scanner.end());
      if (!isSilent) return;
      const message = options.format
        ? `no puzzle found in the format "${formatName(options.format)}"`
        : "no puzzle found; write one as 81 characters on a line, or as 9 rows of 9, with . or 0 for an empty cell";
      yield { fault: { line: 1, column: 1, message } };
    },
  };
}

/** A title is shown in terminals and pages, so it is short and holds nothing that could steer one. */
function tidied(title: string | undefined): string | undefined {
  return (
    title
      ?.slice(0, MAX_TITLE_LENGTH)
      .replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, " ")
      .trim() || undefined
  );
}

function refusingReader(message: string): Reader {
  return {
    *push() {},
    *end() {
      yield { fault: { line: 1, column: 1, message } };
    },
  };
}

function shapeFault(side: number, box: Box | undefined): string | undefined {
  const size = `${side}×${side}`;
  if (side > MAX_SOLVE_SIDE) return `this grid is ${size}; the limit is a side of ${MAX_SOLVE_SIDE}`;
  if (box)
    return box[0] * box[1] === side ? undefined : `this grid is ${size}, which ${makeBox(box)} boxes do not make`;
  return isSide(side, box)
    ? undefined
    : `a ${size} grid has no boxes; name the box ${side}x1 to use rows and columns alone`;
}

/** Whether a grid is the solution that many programs print after a puzzle, rather than a second puzzle. */
function isAnswer(digits: readonly number[], { givens }: Puzzle, title: string | undefined): boolean {
  if (digits.length !== givens.length || digits.includes(0) || !givens.includes(0)) return false;
  return /solution|solved|answer/i.test(title ?? "") || givens.every((given, cell) => !given || given === digits[cell]);
}
