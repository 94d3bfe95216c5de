/** The solver for every shape: conflict-driven clause learning, with restarts, on the exact cover problem. */

import { type Budget, spend } from "../../budget.ts";
import { MAX_PLAY_SIDE, type Shape } from "../../shape.ts";
import type { Solver } from "../solver.ts";
import { nextOption } from "./activity.ts";
import { forgetHalf, isFull } from "./clauses.ts";
import { excludeSolution, learnFrom } from "./conflict-analysis.ts";
import { propagateWithConstraints } from "./constraints.ts";
import { cellOfOption, digitOfOption, loadCover } from "./cover.ts";
import { propagate } from "./propagate.ts";
import { backtrack, createState, decide, resetState, type SearchState, taken } from "./state.ts";

const STEPS_PER_WORK = 200;
/** Setting up looks at every digit of every empty cell. */
const SET_UP_OPTIONS_PER_WORK = 80;
/** The shortest run between restarts, in conflicts. */
const RESTART_UNIT = 100;

/**
 * The arrays of the last shape searched, if its side is playable. They are kept because generating a puzzle asks
 * hundreds of small questions about one shape.
 */
let spare: SearchState | undefined;

export const searchByLearning: Solver = (shape, digits, barredCell, barredDigit, limit, budget, solutions) => {
  let capacity = 0;
  for (let cell = 0; cell < shape.cellCount; cell++) if (digits[cell] === 0) capacity += shape.side;
  // Charged before anything is allocated, so that a small budget also means little memory.
  if (!spend(budget, Math.ceil((capacity + 4 * shape.cellCount) / SET_UP_OPTIONS_PER_WORK))) return 0;
  const state = stateFor(shape, capacity);
  if (!loadCover(state.cover, digits, barredCell, barredDigit) || !resetState(state)) return 0;
  let count = 0;
  while (reachSolution(state, digits, budget)) {
    solutions?.push(readSolution(state, digits));
    if (++count === limit || state.level === 0) break;
    excludeSolution(state);
  }
  return count;
};

function stateFor(shape: Shape, capacity: number): SearchState {
  if (shape.side > MAX_PLAY_SIDE) return createState(shape, capacity);
  if (spare?.cover.shape !== shape) spare = createState(shape, shape.side * shape.cellCount);
  return spare;
}

/** Searches on until every need is met. It gives false when that is impossible, or when the budget is spent. */
function reachSolution(state: SearchState, digits: ArrayLike<number>, budget: Budget): boolean {
  const hasConstraints = state.cover.shape.constraints.length > 0;
  let run = 1;
  let conflictsLeft = RESTART_UNIT;
  for (;;) {
    const conflict = hasConstraints ? propagateWithConstraints(state, digits) : propagate(state);
    const work = Math.floor(state.steps / STEPS_PER_WORK);
    state.steps %= STEPS_PER_WORK;
    if (!spend(budget, work)) return false;
    if (conflict) {
      if (state.level === 0) return false;
      learnFrom(state, conflict);
      conflictsLeft--;
    } else if (conflictsLeft <= 0 || isFull(state.clauses)) {
      // A restart drops the decisions and keeps what was learned, so an unlucky early guess cannot hold the search.
      backtrack(state, 0);
      if (isFull(state.clauses)) forgetHalf(state.clauses);
      conflictsLeft = RESTART_UNIT * luby(++run);
    } else {
      const option = nextOption(state);
      if (option < 0) return true;
      decide(state, option);
    }
  }
}

/** Luby's sequence, 1 1 2 1 1 2 4 1 1 2 …: mostly short runs, and ever longer ones now and then. */
function luby(term: number): number {
  const power = 1 << (31 - Math.clz32(term));
  return term === 2 * power - 1 ? power : luby(term - power + 1);
}

function readSolution({ cover, trail, trailLength }: SearchState, digits: ArrayLike<number>): number[] {
  const solution = Array.from(digits);
  for (let index = 0; index < trailLength; index++) {
    const option = trail[index] >> 1;
    if (trail[index] === taken(option)) solution[cellOfOption(cover, option)] = digitOfOption(cover, option);
  }
  return solution;
}
