import { type Budget, isSpent, toBudget } from "./budget.ts";
import { effortFrom, scarcityOf } from "./effort.ts";
import { type Level, levelOf } from "./level.ts";
import { solveBeforeLogic } from "./progress.ts";
import { assertPuzzle, type Puzzle } from "./puzzle.ts";
import { MAX_PLAY_SIDE, type Shape, shapeOf } from "./shape.ts";
import { solveByLogic, solveWithinCeiling } from "./solve-by-logic.ts";
import { boardOf, copyOf } from "./techniques/logic-board.ts";
import type { TechniqueId } from "./techniques/table.ts";
import { checkOptions } from "./values.ts";

export interface Rated {
  /** The hardest step needed, on the Sudoku Explainer scale; 0 for a full grid. */
  readonly rating: number;
  /** The techniques used, easiest first. */
  readonly techniques: TechniqueId[];
}

export type Grade = { readonly techniques: TechniqueId[] } & (
  | { readonly status: "graded"; readonly rating: number; readonly level: Level; readonly effort: number }
  /** One solution, but the techniques run out before it. */
  | { readonly status: "stuck"; readonly rating: null; readonly level: "evil"; readonly effort: number }
  /** No solution, several solutions, or a spent budget. */
  | {
      readonly status: "none" | "multiple" | "gave-up";
      readonly rating: null;
      readonly level: null;
      readonly effort: null;
    }
);

export interface GradeOptions {
  readonly budget?: number | Budget;
}

/** Throws a RangeError for a malformed puzzle or a side above 25. */
export function grade(puzzle: Puzzle, options: GradeOptions = {}): Grade {
  assertPuzzle(puzzle, MAX_PLAY_SIDE);
  const budget = toBudget(checkOptions(options).budget);
  const ungraded = { rating: null, level: null, effort: null };
  const { status } = solveBeforeLogic(puzzle, budget);
  if (status === "none" || status === "multiple" || status === "gave-up")
    return { status, ...ungraded, techniques: [] };
  const shape = shapeOf(puzzle);
  const start = boardOf(shape, puzzle.givens);
  const board = copyOf(start);
  const { rating, techniques, steps } = solveByLogic(board, Number.POSITIVE_INFINITY, budget);
  if (board.emptyCells && isSpent(budget)) return { status: "gave-up", ...ungraded, techniques };
  const effort = effortFrom(shape, scarcityOf(start, steps, budget), board.emptyCells ? BEYOND_THE_TABLE : rating);
  if (board.emptyCells) return { status: "stuck", rating: null, level: "evil", effort, techniques };
  return { status: "graded", rating, level: levelOf(rating), effort, techniques };
}

/**
 * When effort is worked out, a puzzle that no technique finishes counts as having this rating, which is where the
 * techniques run out at 9×9.
 */
const BEYOND_THE_TABLE = 9.5;

/**
 * The rating that `grade` would give a puzzle already known to have one solution. Undefined when that would be above
 * the ceiling, when logic runs out, or when the budget is spent.
 */
export function rate(
  shape: Shape,
  givens: ArrayLike<number>,
  options: { readonly ceiling: number; readonly budget: Budget },
): Rated | undefined {
  const solved = solveWithinCeiling(shape, givens, options.ceiling, options.budget);
  return solved && { rating: solved.rating, techniques: solved.techniques };
}
