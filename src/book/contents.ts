/** Choosing what goes in a book: a ramp of levels, or the user's own puzzles. */
import type { Budget } from "../engine/budget.ts";
import { type OldFailure, oldFail } from "../engine/failure.ts";
import { grade } from "../engine/grade.ts";
import { LEVELS, type Level } from "../engine/level.ts";
import type { Puzzle } from "../engine/puzzle.ts";
import { solve } from "../engine/solve/solve.ts";
import { LEVEL_NAMES } from "../words/en/names.ts";
import type { BookPuzzle } from "./book.ts";

export interface GradedPuzzle extends BookPuzzle {
  readonly effort: number;
}

/** Shares a count among some choices as evenly as can be. The first ones take what is left over. */
export function sharedAmong<T>(choices: readonly T[], count: number): [choice: T, count: number][] {
  return choices.slice(0, count).map((choice, index) => [choice, Math.ceil((count - index) / choices.length)]);
}

/** How many puzzles a ramp has at each level. */
export function rampOf(from: Level, to: Level, count: number): [level: Level, count: number][] | OldFailure {
  const levels = LEVELS.slice(LEVELS.indexOf(from), LEVELS.indexOf(to) + 1);
  if (levels.length > 0) return sharedAmong(levels, count);
  return oldFail(`a book that starts at ${LEVEL_NAMES[from]} cannot rise to ${LEVEL_NAMES[to]}, which is easier`);
}

export function easiestFirst(puzzles: readonly GradedPuzzle[]): GradedPuzzle[] {
  return puzzles.toSorted((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level) || a.effort - b.effort);
}

const UNFIT = {
  none: "this puzzle has no solution",
  multiple: "this puzzle has several solutions, and a book needs exactly one",
  "gave-up": "the search for this puzzle's answer and level gave up",
} as const;

/** A puzzle with its answer and level. A misprint in a book cannot be mended, so it must have exactly one solution. */
export function gradeForBook(
  puzzle: Puzzle,
  budget: Budget,
): GradedPuzzle | (OldFailure & { readonly status: keyof typeof UNFIT }) {
  const graded = grade(puzzle, { budget });
  if (graded.level === null) return { ...oldFail(UNFIT[graded.status]), status: graded.status };
  // Grading has already finished this search, so it needs no bound.
  const solution = solve(puzzle, { budget: Number.POSITIVE_INFINITY }).solution as number[];
  return { puzzle, solution, level: graded.level, effort: graded.effort };
}
