/** What the killer techniques reason about: some empty cells with a known sum, and the ways to fill them. */
import { type Budget, spend } from "../budget.ts";
import { bit, countDigits, lowestDigit } from "../digits.ts";
import type { Candidate } from "../puzzle.ts";
import type { Equation } from "../rule-of-45.ts";
import { combinationsOf, MAX_SUM_SIDE } from "../rules/combinations.ts";
import { arePeers } from "../shape.ts";
import type { Finding } from "./finding.ts";
import { candidatesIn, keptPerBoard, type LogicBoard } from "./logic-board.ts";

/** An equation over empty cells only. */
export interface OpenSum extends Equation {
  /** The cage that it is the rest of, or else the units that the rule of 45 draws it from. */
  readonly units: readonly number[];
}

/** One combination of digits, with the candidates that each cell can take in it. */
export interface Way {
  /** The combination as a mask. Where digits may repeat it is 0, and the one way stands for all. */
  readonly digits: number;
  /** By cell, those of `plus` first. */
  readonly masks: readonly number[];
}

/** What a killer step is told from. */
export interface SumPattern {
  readonly sum: OpenSum;
  /** The combinations that the argument starts from; none where digits may repeat. */
  readonly combinations: readonly number[];
  /** The digit that the cells must hold, if the step is about one. */
  readonly digit?: number;
}

export function cellsOfSum({ plus, minus }: Equation): readonly number[] {
  return minus.length ? plus.concat(minus) : plus;
}

/** Takes the placed digits out of an equation. */
export function openSumOf({ digits }: LogicBoard, equation: Equation, units: readonly number[]): OpenSum {
  let { total } = equation;
  for (const cell of equation.plus) total -= digits[cell];
  for (const cell of equation.minus) total += digits[cell];
  const plus = equation.plus.filter((cell) => !digits[cell]);
  const minus = equation.minus.filter((cell) => !digits[cell]);
  return plus.length ? { plus, minus, total, units } : { plus: minus, minus: plus, total: -total, units };
}

/** Makes a function whose result is kept with a board until the next digit is placed on it. */
export function keptUntilPlacement<T>(
  compute: (board: LogicBoard, budget: Budget) => T,
): (board: LogicBoard, budget: Budget) => T {
  const keptOf = keptPerBoard((): { emptyCells?: number; value?: T } => ({}));
  return (board, budget) => {
    const kept = keptOf(board);
    if (kept.emptyCells !== board.emptyCells) {
      kept.value = compute(board, budget);
      kept.emptyCells = board.emptyCells;
    }
    return kept.value as T;
  };
}

/** Smallest first. */
export function bySize(a: Equation, b: Equation): number {
  return a.plus.length + a.minus.length - b.plus.length - b.minus.length;
}

/** What is left of each cage with a sum, smallest first. */
export const openCages = keptUntilPlacement((board, budget): OpenSum[] => {
  const { cages, units } = board.shape;
  const sums: OpenSum[] = [];
  cages.forEach(({ cells, sum }, index) => {
    if (!sum || cells.every((cell) => board.digits[cell])) return;
    sums.push(openSumOf(board, { plus: cells, minus: [], total: sum }, [units.length + index]));
  });
  spend(budget, cages.length * WORK_PER_CAGE);
  return sums.sort(bySize);
});

const WORK_PER_CAGE = 0.3;
const WORK_PER_TRY = 0.04;
/** Nobody arranges more cells than this by hand. */
export const MOST_ARRANGED = 7;

/** Whether no digit can repeat among a sum's cells, all of which are added. */
export function isCageLike({ shape }: LogicBoard, { plus, minus }: Equation): boolean {
  return !minus.length && plus.every((a) => plus.every((b) => a === b || arePeers(shape, a, b)));
}

/** Most steps change few cells, so the ways of each sum are kept with the candidates that they were found from. */
const knownWaysOf = keptUntilPlacement(() => new Map<OpenSum, { masks: readonly number[]; ways: readonly Way[] }>());

/** The ways to fill a sum's cells from their candidates, with no digit twice among peers. */
export function waysOf(board: LogicBoard, sum: OpenSum, budget: Budget): readonly Way[] {
  const cells = cellsOfSum(sum);
  const knownWays = knownWaysOf(board, budget);
  const known = knownWays.get(sum);
  if (known && cells.every((cell, index) => board.options[cell] === known.masks[index])) return known.ways;
  const masks = cells.map((cell) => board.options[cell]);
  const ways = findWays(board, sum, masks, budget);
  knownWays.set(sum, { masks, ways });
  return ways;
}

/** The ways to fill a sum's cells, each from its own mask. */
export function findWays(board: LogicBoard, sum: OpenSum, masks: number[], budget: Budget): Way[] {
  return isCageLike(board, sum)
    ? waysByCombination(board, sum, masks, budget)
    : [{ digits: 0, masks: usableDigits(board, sum, masks, budget) }];
}

/** The digits that every one of some ways has, as a mask. */
export function digitsOfAll(ways: readonly Way[]): number {
  return ways.reduce((all, { digits }) => all & digits, ways[0]?.digits ?? 0);
}

const [UNTRIED, FITS, FAILS] = [0, 1, 2];
/** Working space, by a mask of digits: whether they fit the last cells of a sum. All are untried between calls. */
const outcomes = /* @__PURE__ */ new Uint8Array(1 << MAX_SUM_SIDE);
/** With fewer cells than this, it is quicker to try digits again than to remember them. */
const FEWEST_REMEMBERED = 5;

function waysByCombination({ shape }: LogicBoard, { total }: OpenSum, masks: number[], budget: Budget): Way[] {
  const union = masks.reduce((all, mask) => all | mask);
  const ways: Way[] = [];
  const tried: number[] = [];
  let usable = masks.map(() => 0);
  let tries = 0;
  // The cells take digits in turn, so the digits left say which cell is next, and each set of them is tried once.
  const fits = (index: number, left: number): boolean => {
    if (!left || outcomes[left] !== UNTRIED) return outcomes[left] !== FAILS;
    let found = 0;
    for (let rest = masks[index] & left; rest; rest &= rest - 1, tries++) {
      if (fits(index + 1, left ^ (rest & -rest))) found |= rest & -rest;
    }
    usable[index] |= found;
    if (masks.length >= FEWEST_REMEMBERED) {
      outcomes[left] = found ? FITS : FAILS;
      tried.push(left);
    }
    return found !== 0;
  };
  for (const digits of combinationsOf(shape.side, masks.length, total)) {
    tries++;
    if (digits & ~union) continue;
    if (fits(0, digits)) {
      ways.push({ digits, masks: usable });
      usable = masks.map(() => 0);
    }
    while (tried.length) outcomes[tried.pop() as number] = UNTRIED;
  }
  spend(budget, 1 + tries * WORK_PER_TRY);
  return ways;
}

/** For cells in which a digit may repeat: the candidates that are part of some way to make the sum. */
function usableDigits({ shape }: LogicBoard, sum: OpenSum, masks: number[], budget: Budget): number[] {
  const cells = cellsOfSum(sum);
  const peers = cells.map((cell) => cells.map((other) => arePeers(shape, cell, other)));
  const usable = masks.map(() => 0);
  const chosen = masks.map(() => 0);
  let tries = 0;
  const fits = (index: number, rest: number): boolean => {
    const sign = index < sum.plus.length ? 1 : -1;
    const isLast = index === cells.length - 1;
    let open = masks[index];
    if (isLast) open &= sign * rest >= 1 && sign * rest <= shape.side ? bit(sign * rest) : 0;
    for (let earlier = 0; earlier < index; earlier++) if (peers[index][earlier]) open &= ~chosen[earlier];
    let found = isLast ? open : 0;
    for (; open && !isLast; open &= open - 1, tries++) {
      chosen[index] = open & -open;
      if (fits(index + 1, rest - sign * lowestDigit(open))) found |= open & -open;
    }
    usable[index] |= found;
    return found !== 0;
  };
  fits(0, sum.total);
  spend(budget, 1 + tries * WORK_PER_TRY);
  return usable;
}

/** The candidates of a sum's cells that none of some ways uses. */
export function unusedBy(board: LogicBoard, sum: OpenSum, ways: readonly Way[]): Candidate[] {
  const unused: Candidate[] = [];
  const cells = cellsOfSum(sum);
  for (let index = 0; index < cells.length; index++) {
    let mask = board.options[cells[index]];
    for (const way of ways) mask &= ~way.masks[index];
    if (mask) unused.push(...candidatesIn(board, [cells[index]], mask));
  }
  return unused;
}

/** The cells where some of a sum's ways put a digit. */
export function placesIn({ plus }: OpenSum, ways: readonly Way[], digit: number): number[] {
  return plus.filter((_, index) => ways.some(({ masks }) => masks[index] & bit(digit)));
}

/** A step that argues from a sum, its combinations and the candidates of its cells. */
export function sumFinding<Extra extends object>(
  sum: OpenSum,
  ways: readonly Pick<Way, "digits">[],
  eliminate: readonly Candidate[],
  extra?: Extra,
): Finding<SumPattern & Extra> {
  const cells = cellsOfSum(sum);
  const combinations = ways.map(({ digits }) => digits).filter(countDigits);
  return {
    place: [],
    eliminate,
    evidence: { units: sum.units, cells, candidates: [], links: [] },
    basis: cells,
    pattern: { sum, combinations, ...(extra as Extra) },
  };
}

/** The step for a sum with one cell, if that cell can take the digit. */
export function lastOfSum(board: LogicBoard, sum: OpenSum): Finding<SumPattern>[] {
  const { plus, minus, total } = sum;
  if (plus.length + minus.length > 1 || total < 1 || total > board.shape.side) return [];
  return board.options[plus[0]] & bit(total)
    ? [{ ...sumFinding(sum, [], []), place: [[plus[0], total]], basis: [] }]
    : [];
}
