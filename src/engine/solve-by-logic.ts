import { type Budget, spend } from "./budget.ts";
import type { Shape } from "./shape.ts";
import { boardOf, type LogicBoard } from "./techniques/logic-board.ts";
import { fillHiddenSingles, fillLastCells, LINE_SURCHARGE } from "./techniques/singles.ts";
import { applyStep, easiestStep, raised, type Step } from "./techniques/step.ts";
import { RATING_ORDER, type TechniqueId, techniqueOf } from "./techniques/table.ts";

export interface LogicSolve {
  /** The hardest step taken; 0 if there was none. */
  readonly rating: number;
  /** The techniques used, easiest first. */
  readonly techniques: TechniqueId[];
  /** The steps beyond hidden singles, in order. */
  readonly steps: readonly Step[];
}

const SWEEP_WORK_PER_CELL = 0.03;

/**
 * Takes the easiest step of the rating order again and again, on a board with one solution. It stops when the board is
 * full, when a step passes the ceiling, or when no step is found.
 */
export function solveByLogic(board: LogicBoard, ceiling: number, budget: Budget): LogicSolve {
  const used = new Set<TechniqueId>();
  const steps: Step[] = [];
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
    else if (fillHiddenSingles(board, board.layout.linesAndExtras)) record("hidden-single", lineRating);
    else {
      const step = easiestStep(board, { unique: true, budget, ceiling });
      if (!step) break;
      record(step.technique, step.rating);
      steps.push(step);
      applyStep(board, step);
    }
  }
  return { rating: hardest, techniques: RATING_ORDER.map(({ id }) => id).filter((id) => used.has(id)), steps };
}

/** Solves from a puzzle's givens. There is no result unless logic finishes within the ceiling and the budget. */
export function solveWithinCeiling(
  shape: Shape,
  givens: ArrayLike<number>,
  ceiling: number,
  budget: Budget,
): LogicSolve | undefined {
  const board = boardOf(shape, givens);
  const solved = solveByLogic(board, ceiling, budget);
  return board.emptyCells === 0 && solved.rating <= ceiling ? solved : undefined;
}
