import { type Budget, toBudget } from "../engine/budget.ts";
import { isFailure, type OldFailure, oldFail, sentenceOf } from "../engine/failure.ts";
import { checkPuzzle, type Puzzle } from "../engine/puzzle.ts";
import { type Box, MAX_PLAY_SIDE, MAX_SOLVE_SIDE, makeBox, type Ruleset } from "../engine/shape.ts";
import { solve } from "../engine/solve/solve.ts";
import { checkOptions, describeValue, wrongType } from "../engine/values.ts";
import { listOf } from "../words/en/grammar.ts";
import { puzzleFaults } from "../words/en/rules.ts";
import type { Credits } from "./reading/match.ts";
import { makeGrid } from "./writers/ascii-grid.ts";
import { makeFPuzzlesLink } from "./writers/f-puzzles-link.ts";
import { makeCsv, makeDimensions, makeJson, makeLine, makeQuadrants, makeSdk } from "./writers/plain-text.ts";
import { makeSvg } from "./writers/svg.ts";
import { makeTagged } from "./writers/tagged-text.ts";

/** The json, fpuzzles, tagged and sdk formats have a place for a title and an author, and svg for a title. */
export interface WriteOptions extends Credits {
  /** Limits the work of the tagged format, which must solve the puzzle to write its answer. */
  readonly budget?: Budget | number;
}

export type Written = { readonly text: string } | { readonly refusal: string };

interface Writer {
  readonly id: string;
  readonly name: string;
  readonly extension: string;
  readonly mediaType: string;
  /** The only box that the format holds. */
  readonly box?: Box;
  readonly maxSide?: number;
  /** Whether the format can show rules beyond rows, columns and boxes. */
  readonly holdsRules?: boolean;
  /** What stands between two puzzles of one file. Absent where a file holds one puzzle. */
  readonly separator?: string;
  readonly make: (puzzle: Puzzle, options: WriteOptions) => string | OldFailure;
}

function solveAndTag(puzzle: Puzzle, { title = "Sudoku", author = "", budget }: WriteOptions): string | OldFailure {
  const { status, solution } = solve(puzzle, { budget });
  if (solution) return makeTagged({ title, author, copyright: "", difficulty: "", puzzle, solution });
  return oldFail(
    `the tagged format holds an answer, and ${status === "none" ? "this puzzle has none" : "the search for one gave up"}`,
  );
}

const TEXT = { extension: "txt", mediaType: "text/plain" };

export const WRITERS = [
  { id: "line", name: "One line", ...TEXT, maxSide: MAX_PLAY_SIDE, separator: "", make: makeLine },
  { id: "grid", name: "Drawn grid", ...TEXT, separator: "\n", make: makeGrid },
  { id: "dimensions", name: "Box width, box height, then numbers", ...TEXT, separator: "", make: makeDimensions },
  { id: "quadrants", name: "Quadrants (4×4)", ...TEXT, box: [2, 2], separator: "", make: makeQuadrants },
  { id: "tagged", name: "Tagged (9×9)", ...TEXT, box: [3, 3], separator: "\n", make: solveAndTag },
  { id: "csv", name: "CSV", extension: "csv", mediaType: "text/csv", separator: "\n", make: makeCsv },
  {
    id: "json",
    name: "JSON",
    extension: "json",
    mediaType: "application/json",
    separator: "",
    holdsRules: true,
    make: makeJson,
  },
  { id: "sdk", name: "SadMan .sdk (9×9)", ...TEXT, extension: "sdk", box: [3, 3], separator: "\n", make: makeSdk },
  {
    id: "fpuzzles",
    name: "Link to f-puzzles",
    ...TEXT,
    maxSide: 16,
    separator: "",
    holdsRules: true,
    make: makeFPuzzlesLink,
  },
  { id: "svg", name: "SVG picture", extension: "svg", mediaType: "image/svg+xml", holdsRules: true, make: makeSvg },
] as const satisfies readonly Writer[];

export type WriterId = (typeof WRITERS)[number]["id"];

export function isWriterId(text: string): text is WriterId {
  return WRITERS.some(({ id }) => id === text);
}

export function writerOf(format: WriterId): Writer {
  const writer = WRITERS.find(({ id }) => id === format);
  if (!writer)
    throw new RangeError(`the format ${describeValue(format)} is not one of ${WRITERS.map(({ id }) => id).join(", ")}`);
  return writer;
}

/** Why a format cannot hold a box or its rules, or undefined when it can. */
export function checkWriter(format: WriterId, { box, rules = [] }: Ruleset): OldFailure | undefined {
  const { box: only, maxSide = MAX_SOLVE_SIDE, holdsRules } = writerOf(format);
  if (rules.length > 0 && !holdsRules) {
    const kinds = listOf([...new Set(rules.map(({ kind }) => kind))]);
    return oldFail(`the ${format} format cannot hold this puzzle's ${kinds} rule; json, fpuzzles and svg can`);
  }
  const advice = rules.length > 0 ? "json and svg hold any shape" : "dimensions, grid, csv and json hold any shape";
  if (only && makeBox(only) !== makeBox(box)) {
    return oldFail(`the ${format} format holds only ${makeBox(only)} boxes, not ${makeBox(box)}; ${advice}`);
  }
  const side = box[0] * box[1];
  return side > maxSide
    ? oldFail(`the ${format} format holds a side of up to ${maxSide}, not ${side}; ${advice}`)
    : undefined;
}

/**
 * A puzzle as text that ends in a line break, or the reason why the format cannot hold it. An unknown format,
 * or an option of the wrong type, is a mistake in the calling program and throws a RangeError.
 */
export function writePuzzle(puzzle: Puzzle, format: WriterId, options: WriteOptions = {}): Written {
  const writer = writerOf(format);
  const { title, author, budget } = checkOptions(options);
  if (title !== undefined && typeof title !== "string") throw wrongType("title", "a string", title);
  if (author !== undefined && typeof author !== "string") throw wrongType("author", "a string", author);
  // Only one format spends the budget, but a wrong one is a mistake with any of them.
  toBudget(budget);
  const checked = checkPuzzle(puzzle, MAX_SOLVE_SIDE);
  if (isFailure(checked)) return { refusal: sentenceOf(puzzleFaults, checked) };
  const made = checkWriter(format, puzzle) ?? writer.make(puzzle, options);
  return isFailure(made) ? { refusal: made.reason } : { text: made };
}
