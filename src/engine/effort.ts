import { type Budget, budgetOf, spend } from "./budget.ts";
import { climb } from "./climb.ts";
import type { Candidate } from "./puzzle.ts";
import { type Random, seededRandom } from "./random.ts";
import type { Shape } from "./shape.ts";
import { type Board, boardOf, copyOf, hasCandidate, optionsOf, place } from "./techniques/board.ts";
import { applyStep } from "./techniques/easiest-step.ts";
import type { Step } from "./techniques/step.ts";

/** Fitted to players' mean times by `npm run bench grade`: seconds = e^constant × scarcity^a × rating^b. */
const FIT = { constant: 5.273, scarcity: 0.614, rating: 0.119 };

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
/** The last share of a solve is not played if singles finish it: they are so plentiful that it adds next to nothing. */
const ENDGAME = 0.4;
const WORK_PER_OPEN_NEED = 0.007;

/** How hard the next move is to find, summed over a solve and averaged over several. `steps` come from `climb`. */
export function scarcityOf(start: Board, steps: readonly Step[], budget: Budget): number {
  const random = seededRandom("effort");
  const [open, singles] = [0, 1].map(() => new Int32Array(start.options.length));
  const visibility = new Float64Array(start.options.length);
  VISIBILITY.forEach((weight, kind) => {
    visibility.fill(weight, kind * start.shape.cellCount);
  });
  let total = 0;
  for (let solve = 0; solve < SOLVES; solve++) {
    for (let need = 0; need < open.length; need++) open[need] = need;
    const sight = { visibility, open, openCount: open.length, singles, singleCount: 0 };
    total += simulate(copyOf(start), steps, sight, random, budget);
  }
  return total / SOLVES;
}

/** Two lists of needs, each with its length: those not yet met, and those of them that have one option. */
interface Sight {
  readonly visibility: Float64Array;
  readonly open: Int32Array;
  openCount: number;
  readonly singles: Int32Array;
  singleCount: number;
}

/** Brings the lists up to date, and gives the singles' total visibility. */
function look({ options }: Board, sight: Sight): number {
  const { open, openCount, singles, visibility } = sight;
  let kept = 0;
  let singleCount = 0;
  // Most of the time of grading an easy puzzle goes here, and an `if` would be mispredicted.
  for (let index = 0; index < openCount; index++) {
    const need = open[index];
    const mask = options[need];
    const isOpen = (0 - mask) >>> 31;
    const hasSeveral = (0 - (mask & (mask - 1))) >>> 31;
    open[kept] = singles[singleCount] = need;
    kept += isOpen;
    singleCount += isOpen - hasSeveral;
  }
  sight.openCount = kept;
  sight.singleCount = singleCount;
  let visible = 0;
  for (let index = 0; index < singleCount; index++) visible += visibility[singles[index]];
  return visible;
}

/** Plays a random single, the visible ones more often, or the next harder step when there is none. */
function simulate(board: Board, steps: readonly Step[], sight: Sight, random: Random, budget: Budget): number {
  const { singles, visibility } = sight;
  let scarcity = 0;
  const endgame = Math.floor(board.emptyCells * ENDGAME);
  while (board.emptyCells > endgame || nextUseful(board, steps)) {
    const visible = look(board, sight);
    spend(budget, sight.openCount * WORK_PER_OPEN_NEED);
    // Early moves count for more: there is more of the grid to search.
    const share = board.emptyCells / board.shape.cellCount;
    if (visible) {
      scarcity += share / (1 + visible);
      let chosen = sight.singleCount - 1;
      for (let luck = random() * visible; chosen > 0; chosen--) {
        luck -= visibility[singles[chosen]];
        if (luck < 0) break;
      }
      const [cell, digit] = optionsOf(board, singles[chosen])[0];
      place(board, cell, digit);
      continue;
    }
    const step = nextUseful(board, steps);
    // Where logic runs out, every move left is one of the scarcest.
    if (!step) return scarcity + share * board.emptyCells;
    scarcity += (share * step.rating) / SCARCEST_SINGLE;
    applyStep(board, step);
  }
  return scarcity;
}

function nextUseful(board: Board, steps: readonly Step[]): Step | undefined {
  const isOpen = ([cell, digit]: Candidate): boolean => hasCandidate(board, cell, digit);
  return steps.find((step) => step.place.some(isOpen) || step.eliminate.some(isOpen));
}
