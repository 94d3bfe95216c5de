import { type Budget, budgetOf, spend } from "./budget.ts";
import { climb } from "./climb.ts";
import { type Random, seededRandom } from "./random.ts";
import type { Shape } from "./shape.ts";
import { type Board, boardOf, copyOf, hasCandidate, optionsOf, place } from "./techniques/board.ts";
import { applyStep } from "./techniques/easiest-step.ts";
import type { Step } from "./techniques/step.ts";

/** Fitted to players' mean times by `npm run bench grade`: seconds = e^constant × scarcity^a × rating^b. */
const FIT = { constant: 5.123, scarcity: 0.671, rating: 0.124 };

/** The fit is of 9×9 puzzles. Other grids are taken to last longer in proportion to their cells. */
const FITTED_CELLS = 81;

/**
 * About how many seconds a person takes over a puzzle with one solution and a known rating. The same puzzle always
 * gives the same number. It is charged to the budget but always finished, since part of it would be a wrong answer.
 */
export function effortOf(shape: Shape, givens: ArrayLike<number>, rating: number, budget: Budget = budgetOf()): number {
  const start = boardOf(shape, givens);
  const own = budgetOf();
  const { steps } = climb(copyOf(start), rating, own);
  spend(budget, own.spent);
  return effortFrom(shape, scarcityOf(start, steps, budget), rating);
}

export function effortFrom({ cellCount }: Shape, scarcity: number, rating: number): number {
  const seconds = Math.exp(FIT.constant) * scarcity ** FIT.scarcity * rating ** FIT.rating;
  return Math.ceil((seconds * cellCount) / FITTED_CELLS);
}

/** How readily a person sees a single, by the need that it meets: a cell's, a row's, a column's, a box's. */
const VISIBILITY = [0.15, 0.35, 0.35, 1];
const SOLVES = 8;
/** A step of this rating costs as much as a move with the very fewest singles in sight. */
const SCARCEST_SINGLE = 2;
const WORK_PER_OPEN_NEED = 0.008;

/** How hard the next move is to find, summed over a solve and averaged over several. `steps` come from `climb`. */
export function scarcityOf(start: Board, steps: readonly Step[], budget: Budget): number {
  const random = seededRandom("effort");
  let total = 0;
  for (let solve = 0; solve < SOLVES; solve++) total += simulate(copyOf(start), steps, random, budget);
  return total / SOLVES;
}

/** Plays a random single, the visible ones more often, or the next harder step when there is none. */
function simulate(board: Board, steps: readonly Step[], random: Random, budget: Budget): number {
  const { options } = board;
  const { cellCount } = board.shape;
  const open = Array.from(options, (_, need) => need);
  const singles: number[] = [];
  const visibilityOf = (need: number): number => VISIBILITY[(need / cellCount) | 0];
  let openCount = open.length;
  let scarcity = 0;
  while (board.emptyCells) {
    let [kept, singleCount, visible] = [0, 0, 0];
    for (let index = 0; index < openCount; index++) {
      const need = open[index];
      const mask = options[need];
      if (!mask) continue;
      open[kept++] = need;
      if (mask & (mask - 1)) continue;
      singles[singleCount++] = need;
      visible += visibilityOf(need);
    }
    openCount = kept;
    spend(budget, openCount * WORK_PER_OPEN_NEED);
    // Early moves count for more: there is more of the grid to search.
    const share = board.emptyCells / cellCount;
    if (singleCount) {
      scarcity += share / (1 + visible);
      let chosen = singleCount - 1;
      for (let luck = random() * visible; chosen > 0; chosen--) {
        luck -= visibilityOf(singles[chosen]);
        if (luck < 0) break;
      }
      const [cell, digit] = optionsOf(board, singles[chosen])[0];
      place(board, cell, digit);
      continue;
    }
    const step = steps.find((each) =>
      [...each.place, ...each.eliminate].some(([cell, digit]) => hasCandidate(board, cell, digit)),
    );
    // Where logic runs out, every move left is one of the scarcest.
    if (!step) return scarcity + share * board.emptyCells;
    scarcity += (share * step.rating) / SCARCEST_SINGLE;
    applyStep(board, step);
  }
  return scarcity;
}
