import { type Budget, budgetOf, spend } from "./budget.ts";
import { lowestDigit } from "./digits.ts";
import { below, type Random, seededRandom } from "./random.ts";
import type { Shape } from "./shape.ts";
import { type Board, boardOf, copyOf, isSingle, lowestIndex, place } from "./techniques/board.ts";
import { applyStep, easiestStep } from "./techniques/easiest-step.ts";

/** How readily a person sees a single, by the need it meets: a cell's, a row's, a column's, a box's. */
const VISIBILITY = [0.15, 0.35, 0.35, 1];
const SOLVES = 4;

export function effortOf(shape: Shape, givens: ArrayLike<number>, rating: number, budget: Budget = budgetOf()): number {
  const start = boardOf(shape, givens);
  const random = seededRandom("effort");
  let scarcity = 0;
  for (let solve = 0; solve < SOLVES; solve++) scarcity += simulate(copyOf(start), random, budget) / SOLVES;
  return Math.round(20 * scarcity + 30 * rating + 2 * start.emptyCells);
}

function simulate(board: Board, random: Random, budget: Budget): number {
  const { shape, options, emptyCells } = board;
  let scarcity = 0;
  while (board.emptyCells && spend(budget, shape.cellCount * 0.02)) {
    const singles: number[] = [];
    let visible = 0;
    for (let need = 0; need < options.length; need++) {
      if (!isSingle(options[need])) continue;
      singles.push(need);
      visible += VISIBILITY[Math.floor(need / shape.cellCount)];
    }
    scarcity += board.emptyCells / emptyCells / (visible + 0.5);
    if (singles.length) {
      const need = singles[below(random, singles.length)];
      const index = need - shape.cellCount;
      if (index < 0) place(board, need, lowestDigit(options[need]));
      else
        place(board, shape.units[Math.floor(index / shape.side)][lowestIndex(options[need])], (index % shape.side) + 1);
    } else {
      const step = easiestStep(board, { unique: true, budget, ceiling: 4.4 });
      if (!step) break;
      applyStep(board, step);
    }
  }
  return scarcity;
}
