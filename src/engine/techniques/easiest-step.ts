import { type Budget, spend } from "../budget.ts";
import { type Board, eliminate, place } from "./board.ts";
import type { Step } from "./step.ts";
import { TECHNIQUES } from "./table.ts";

export interface Search {
  /** Whether the puzzle is proved to have exactly one solution. */
  readonly unique: boolean;
  readonly budget: Budget;
  /** Techniques rated above this are not tried. */
  readonly ceiling?: number;
}

/** The work of one pass over the board, which every technique makes; those that search further count it themselves. */
const WORK_PER_CELL = 0.03;

/** The first step of the first technique that has one. Undefined when there is none or the budget is spent. */
export function easiestStep(
  board: Board,
  { unique, budget, ceiling = Number.POSITIVE_INFINITY }: Search,
): Step | undefined {
  for (const { id, family, rating, method } of TECHNIQUES) {
    if (rating > ceiling || !spend(budget, board.shape.cellCount * WORK_PER_CELL)) break;
    if (family === "uniqueness" && !unique) continue;
    for (const { surcharge = 0, ...finding } of method.find(board, budget)) {
      return { technique: id, rating: raised(rating, surcharge), ...finding };
    }
  }
  return undefined;
}

/** Adds tenths to a rating, without the error of adding fractions. */
export function raised(rating: number, tenths: number): number {
  return Math.round(rating * 10 + tenths) / 10;
}

export function applyStep(board: Board, step: Pick<Step, "place" | "eliminate">): void {
  for (const [cell, digit] of step.eliminate) eliminate(board, cell, digit);
  for (const [cell, digit] of step.place) place(board, cell, digit);
}
