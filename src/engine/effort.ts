import { type Budget, budgetOf, spend } from "./budget.ts";
import { lowestDigit } from "./digits.ts";
import { unitOfNeed } from "./exact-cover.ts";
import type { Candidate } from "./puzzle.ts";
import { type Random, seededRandom } from "./random.ts";
import type { Shape } from "./shape.ts";
import { solveByLogic } from "./solve-by-logic.ts";
import { distinct } from "./techniques/finding.ts";
import {
  boardOf,
  copyOf,
  hasCandidate,
  isSingle,
  type LogicBoard,
  lowestIndex,
  place,
} from "./techniques/logic-board.ts";
import { applyStep, type Step } from "./techniques/step.ts";

/** Fitted to players' mean times by `npm run bench grade`: seconds = e^constant × scarcity^a × rating^b. */
const FIT = { constant: 5.271, scarcity: 0.617, rating: 0.115 };

/** The fit is of 9×9 puzzles. Other grids are taken to last longer in proportion to their cells. */
const FITTED_CELLS = 81;

/**
 * About how many seconds a person takes over a puzzle with one solution and a known rating. The same puzzle always
 * gives the same number. It is charged to the budget but always finished, since part of it would be a wrong answer.
 */
export function effortOf(shape: Shape, givens: ArrayLike<number>, rating: number, budget: Budget = budgetOf()): number {
  const start = boardOf(shape, givens);
  const own = budgetOf();
  const { steps } = solveByLogic(copyOf(start), rating, own);
  spend(budget, own.spent);
  return effortFrom(shape, scarcityOf(start, steps, budget), rating);
}

export function effortFrom({ cellCount }: Shape, scarcity: number, rating: number): number {
  const seconds = Math.exp(FIT.constant) * scarcity ** FIT.scarcity * rating ** FIT.rating;
  return Math.ceil((seconds * cellCount) / FITTED_CELLS);
}

/** How readily a person sees a single, by the kind of need that it meets. */
const VISIBILITY = { box: 1, line: 0.35, cell: 0.15 };
const SOLVES = 6;
/** A step of this rating costs as much as a move with the very fewest singles in sight. */
const SCARCEST_SINGLE = 2;
/**
 * This last share of a solve is not simulated if singles finish it, because they are then so plentiful that it adds
 * almost nothing.
 */
const ENDGAME = 0.4;
const WORK_PER_MOVE_AND_DIGIT = 0.06;

/** How hard the next move is to find, summed over a solve and averaged over several. `steps` come from `solveByLogic`. */
export function scarcityOf(start: LogicBoard, steps: readonly Step[], budget: Budget): number {
  const random = seededRandom("effort");
  const singles = singlesOf(start);
  let total = 0;
  for (let solve = 0; solve < SOLVES; solve++) total += simulate(copyOf(start), singles.slice(), steps, random);
  spend(budget, SOLVES * start.emptyCells * start.shape.side * WORK_PER_MOVE_AND_DIGIT);
  return total / SOLVES;
}

/** Plays a random single, the visible ones more often, or the next harder step when there is none. */
function simulate(board: LogicBoard, singles: number[], steps: readonly Step[], random: Random): number {
  const { shape, options } = board;
  const endgame = Math.floor(board.emptyCells * ENDGAME);
  let scarcity = 0;
  let next = 0;
  // Candidates only go, so a step that has nothing left to do never has again.
  const nextUseful = (): Step | undefined => {
    while (next < steps.length && !isUseful(board, steps[next])) next++;
    return steps[next];
  };
  while (board.emptyCells > endgame || nextUseful()) {
    let visible = 0;
    let kept = 0;
    for (let index = 0; index < singles.length; index++) {
      if (!options[singles[index]]) continue;
      visible += visibilityOf(shape, singles[index]);
      singles[kept++] = singles[index];
    }
    while (singles.length > kept) singles.pop();
    // Early moves count for more: there is more of the grid to search.
    const share = board.emptyCells / shape.cellCount;
    if (visible) {
      scarcity += share / (1 + visible);
      placeSingle(board, draw(shape, singles, random() * visible), singles);
      continue;
    }
    const step = nextUseful();
    // Where logic runs out, each remaining move costs as much as the hardest single to find.
    if (!step) return scarcity + share * board.emptyCells;
    scarcity += (share * step.rating) / SCARCEST_SINGLE;
    applyStep(board, step, singles);
    if (singles.length > 1) singles = distinct(singles).sort((a, b) => a - b);
  }
  return scarcity;
}

function placeSingle(board: LogicBoard, need: number, singles: number[]): void {
  const { shape, options } = board;
  const unit = unitOfNeed(shape, need);
  if (unit === undefined) place(board, need, lowestDigit(options[need]), singles);
  else place(board, shape.units[unit][lowestIndex(options[need])], (need % shape.side) + 1, singles);
}

/** The needs that have one option. */
function singlesOf({ options }: LogicBoard): number[] {
  const singles: number[] = [];
  for (let need = 0; need < options.length; need++) if (isSingle(options[need])) singles.push(need);
  return singles;
}

function visibilityOf({ cellCount }: Shape, need: number): number {
  if (need < cellCount) return VISIBILITY.cell;
  // The needs of boxes come after those of cells, rows and columns. An extra unit counts as a line.
  return need >= 3 * cellCount && need < 4 * cellCount ? VISIBILITY.box : VISIBILITY.line;
}

/** A weighted draw: gives the single at which the running total of visibility passes a mark. */
function draw(shape: Shape, singles: readonly number[], mark: number): number {
  let index = 0;
  for (let total = 0; index < singles.length - 1; index++) {
    total += visibilityOf(shape, singles[index]);
    if (total > mark) break;
  }
  return singles[index];
}

function isUseful(board: LogicBoard, step: Step): boolean {
  const isOpen = ([cell, digit]: Candidate): boolean => hasCandidate(board, cell, digit);
  return step.place.some(isOpen) || step.eliminate.some(isOpen);
}
