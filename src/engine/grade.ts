import { type Budget, budgetOf, isSpent, spend } from "./budget.ts";
import { effortOf } from "./effort.ts";
import { type Level, levelOf } from "./level.ts";
import { assertPuzzle, type Puzzle } from "./puzzle.ts";
import { MAX_PLAY_SIDE, type Shape, shapeOf } from "./shape.ts";
import { solve } from "./solve/solve.ts";
import { type Board, boardOf } from "./techniques/board.ts";
import { applyStep, easiestStep, raised } from "./techniques/easiest-step.ts";
import { fillHiddenSingles, fillLastCells, LINE_SURCHARGE } from "./techniques/singles.ts";
import { TECHNIQUES, type TechniqueId, techniqueOf } from "./techniques/table.ts";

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

/** Throws a RangeError for a malformed puzzle or a side above 25. Without a budget it never gives up. */
export function grade(puzzle: Puzzle, options: { readonly budget?: number | Budget } = {}): Grade {
  assertPuzzle(puzzle, MAX_PLAY_SIDE);
  const budget = typeof options.budget === "object" ? options.budget : budgetOf(options.budget);
  const ungraded = { rating: null, level: null, effort: null };
  const { status } = solve(puzzle, { budget });
  if (status === "none" || status === "multiple" || status === "gave-up")
    return { status, ...ungraded, techniques: [] };
  const shape = shapeOf(puzzle.box);
  const board = boardOf(shape, puzzle.givens);
  const { rating, techniques } = climb(board, Number.POSITIVE_INFINITY, budget);
  if (board.emptyCells && isSpent(budget)) return { status: "gave-up", ...ungraded, techniques };
  if (!board.emptyCells) {
    const effort = effortOf(shape, puzzle.givens, rating, budget);
    return { status: "graded", rating, level: levelOf(rating), effort, techniques };
  }
  const effort = effortOf(shape, puzzle.givens, Math.max(rating, BEYOND_THE_TABLE), budget);
  return { status: "stuck", rating: null, level: "evil", effort, techniques };
}

/** For effort, a puzzle that outlasts every technique counts as this rating, which is where they run out at 9×9. */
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
  const board = boardOf(shape, givens);
  const rated = climb(board, options.ceiling, options.budget);
  return board.emptyCells || rated.rating > options.ceiling ? undefined : rated;
}

const SWEEP_WORK_PER_CELL = 0.02;

/** Takes the easiest step until the board is full or it can go no further. */
function climb(board: Board, ceiling: number, budget: Budget): Rated {
  const used = new Set<TechniqueId>();
  let hardest = 0;
  const record = (id: TechniqueId, rating: number = techniqueOf(id).rating): void => {
    used.add(id);
    hardest = Math.max(hardest, rating);
  };
  const lineRating = raised(techniqueOf("hidden-single").rating, LINE_SURCHARGE);
  while (board.emptyCells && hardest <= ceiling && spend(budget, board.shape.cellCount * SWEEP_WORK_PER_CELL)) {
    // Singles lead to the same board in any order, so the commonest are filled in sweeps, without making steps.
    if (fillLastCells(board)) record("last-cell");
    else if (fillHiddenSingles(board, board.layout.boxes)) record("hidden-single");
    else if (fillHiddenSingles(board, board.layout.lines)) record("hidden-single", lineRating);
    else {
      const step = easiestStep(board, { unique: true, budget, ceiling });
      if (!step) break;
      record(step.technique, step.rating);
      applyStep(board, step);
    }
  }
  return { rating: hardest, techniques: TECHNIQUES.map(({ id }) => id).filter((id) => used.has(id)) };
}
