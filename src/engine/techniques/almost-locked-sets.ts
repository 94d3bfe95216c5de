/**
 * An almost locked set is n cells of one unit with n + 1 candidates between them. It leaves out just one of those
 * digits, so if it loses one, it must use all the others. Two sets are joined by a digit when all its places in one
 * see all its places in the other: at most one of the sets can then hold it.
 */
import { type Budget, isSpent, spend } from "../budget.ts";
import { bit, countDigits, digitsOf, lowestDigit } from "../digits.ts";
import type { Candidate } from "../puzzle.ts";
import { distinct, type Finding, type Findings, linksBetween } from "./finding.ts";
import { lockedCells } from "./locked-sets.ts";
import { candidatesIn, cellsFor, commonPeers, keptPerBoard, type LogicBoard, picked } from "./logic-board.ts";

export interface LinkedSets {
  /** The cells of each set. Of three, the middle one is joined to the others. */
  readonly sets: readonly (readonly number[])[];
  /** The digits that join them. Two sets may be joined by two. */
  readonly joins: readonly number[];
}

interface AlmostLockedSet {
  readonly unit: number;
  readonly cells: readonly number[];
  readonly digits: number;
  /** By digit: the set's places for it, and the other places that see all of those. */
  readonly places: number[][];
  readonly seers: number[][];
  /** The digits that have seers. */
  seen: number;
  /** The sets that this one is joined to, each with a mask of the joining digits. */
  readonly joined: Map<AlmostLockedSet, number>;
}

const WORK_PER_SET_AND_DIGIT = 1;
const WORK_PER_TRY = 0.06;

/** Any set of a 9×9 grid is found. On a larger one, big sets are too many to list. */
function largestSet({ shape }: LogicBoard, wanted: number): number {
  return Math.min(wanted, shape.side > 9 ? 4 : 8);
}

/** The sets of up to `largest` cells, smallest first, joined wherever two have no more than `mostCells` together. */
function findJoinedSets(board: LogicBoard, largest: number, mostCells: number, budget: Budget): AlmostLockedSet[] {
  const { shape, options, layout } = board;
  const sets: AlmostLockedSet[] = [];
  const listed = new Set<number>();
  /** For a cell and a digit: the sets so far whose first place for that digit is that cell. */
  const starting: AlmostLockedSet[][] = [];
  for (let size = 1; size <= largestSet(board, largest); size++) {
    for (const unit of layout.searchOrder) {
      if (board.gaps[unit] <= size) continue;
      for (const { members, options: digits } of lockedCells(board, unit, size, size + 1, budget)) {
        const cells = picked(shape.units[unit], members);
        const key = cells.reduce((key, cell) => key * (shape.cellCount + 1) + cell + 1, 0);
        if (listed.size === listed.add(key).size) continue;
        const set: AlmostLockedSet = { unit, cells, digits, places: [], seers: [], seen: 0, joined: new Map() };
        let tries = 0;
        for (const digit of digitsOf(digits)) {
          const places = cells.filter((cell) => options[cell] & bit(digit));
          const seers = commonPeers(board, places, digit);
          set.places[digit] = places;
          set.seers[digit] = seers;
          if (!seers.length) continue;
          set.seen |= bit(digit);
          for (const seer of seers) {
            for (const other of starting[seer * shape.side + digit] ?? []) {
              if (other.cells.length + size > mostCells) break;
              tries++;
              if (!other.places[digit].every((cell) => seers.includes(cell))) continue;
              const joins = (set.joined.get(other) ?? 0) | bit(digit);
              set.joined.set(other, joins);
              other.joined.set(set, joins);
            }
          }
          starting[places[0] * shape.side + digit] ??= [];
          starting[places[0] * shape.side + digit].push(set);
        }
        sets.push(set);
        if (!spend(budget, size * WORK_PER_SET_AND_DIGIT + 3 * tries * WORK_PER_TRY)) return [];
      }
    }
  }
  return sets;
}

const lastSetsOf = keptPerBoard((): { key?: string; sets: AlmostLockedSet[]; work: number } => ({ sets: [], work: 0 }));

/** Hints ask for the same sets twice. Both times cost the same work, so that no result depends on what came before. */
function joinedSets(board: LogicBoard, largest: number, mostCells: number, budget: Budget): AlmostLockedSet[] {
  const last = lastSetsOf(board);
  const key = `${largest} ${mostCells} ${board.changes}`;
  if (last.key === key) return spend(budget, last.work) ? last.sets : [];
  const before = budget.spent;
  const sets = findJoinedSets(board, largest, mostCells, budget);
  if (!isSpent(budget)) Object.assign(last, { key, sets, work: budget.spent - before });
  return sets;
}

/** The candidates, among some digits, that see every place for their digit in both of two sets. */
function seeingBoth(first: AlmostLockedSet, second: AlmostLockedSet, digits: number): Candidate[] {
  const found: Candidate[] = [];
  for (let rest = first.seen & second.seen & digits; rest; rest &= rest - 1) {
    const digit = lowestDigit(rest);
    for (const cell of first.seers[digit]) if (second.seers[digit].includes(cell)) found.push([cell, digit]);
  }
  return found;
}

function findingOf(
  board: LogicBoard,
  sets: readonly AlmostLockedSet[],
  joins: readonly number[],
  eliminate: Candidate[],
): Finding<LinkedSets> {
  const cells = distinct(sets.flatMap((set) => set.cells));
  const links = joins.flatMap((digit, index) => {
    const [from, to] = sets.slice(sets.length > 2 ? index : 0).map((set) => candidatesIn(board, set.cells, bit(digit)));
    return linksBetween(from, to, false);
  });
  const units = distinct(sets.map(({ unit }) => unit));
  const [candidates, contrast] = [cells, sets[1].cells].map((each) => candidatesIn(board, each, ~0));
  const pattern = { sets: sets.map((set) => set.cells), joins };
  return { place: [], eliminate, evidence: { units, cells, candidates, contrast, links }, basis: cells, pattern };
}

function* alsXz(board: LogicBoard, budget: Budget, mostCells: number = Number.POSITIVE_INFINITY): Findings<LinkedSets> {
  const done = new Set<AlmostLockedSet>();
  for (const second of joinedSets(board, mostCells - 1, mostCells, budget)) {
    done.add(second);
    if (!spend(budget, 3 * second.joined.size * WORK_PER_TRY)) return;
    for (const [first, joins] of second.joined) {
      if (!done.has(first) || countDigits(joins) > 2) continue;
      const isDouble = countDigits(joins) === 2;
      const eliminate = seeingBoth(first, second, isDouble ? joins : ~joins);
      // Each set has one of the two joins, so it must use all its other digits too.
      for (const digit of isDouble ? digitsOf((first.seen | second.seen) & ~joins) : []) {
        for (const cell of distinct([first, second].flatMap(({ seers }) => seers[digit] ?? []))) {
          eliminate.push([cell, digit]);
        }
      }
      if (eliminate.length) yield findingOf(board, [first, second], digitsOf(joins), eliminate);
    }
  }
}

function* alsXyWing(
  board: LogicBoard,
  budget: Budget,
  mostCells: number = Number.POSITIVE_INFINITY,
): Findings<LinkedSets> {
  // Most conclusions can be reached by very many sets, so each is given only when its pattern is the smallest so far.
  const smallest = new Map<string, number>();
  for (const middle of joinedSets(board, mostCells - 2, mostCells - 1, budget)) {
    const arms = [...middle.joined].flatMap(([set, joins]) => digitsOf(joins).map((digit) => ({ set, digit })));
    arms.sort((a, b) => a.set.cells.length - b.set.cells.length);
    for (const [index, { set: first, digit: x }] of arms.entries()) {
      let next = index + 1;
      for (; next < arms.length; next++) {
        const { set: last, digit: y } = arms[next];
        const size = first.cells.length + middle.cells.length + last.cells.length;
        if (size > mostCells) break;
        const targets = first.seen & last.seen & ~bit(x) & ~bit(y);
        if (x === y || first === last || !targets) continue;
        const eliminate = seeingBoth(first, last, targets);
        if (!eliminate.length || (smallest.get(String(eliminate)) ?? size + 1) <= size) continue;
        smallest.set(String(eliminate), size);
        yield findingOf(board, [first, middle, last], [x, y], eliminate);
      }
      if (!spend(budget, (next - index) * WORK_PER_TRY)) return;
    }
  }
}

const WORK_PER_PAIRING = 0.05;

/**
 * Two or three cells where a line meets a box, with a set from each of the two that share none of their digits. There
 * are just as many cells as digits to fill them. The evidence's units are the line and the box.
 */
export interface SueDeCoq {
  readonly core: readonly number[];
  readonly inLine: readonly number[];
  readonly inBox: readonly number[];
}

/** A line and a box that share more empty cells than this are passed over, because every subset of those is tried. */
const WIDEST_OVERLAP = 6;

function* sueDeCoq(
  board: LogicBoard,
  budget: Budget,
  mostCells: number = Number.POSITIVE_INFINITY,
): Findings<SueDeCoq> {
  const { shape, options, layout } = board;
  /** For each unit, its sets that have one or two more candidates than cells. */
  const sets = shape.units.map((all, unit) =>
    layout.digits
      .slice(0, Math.max(0, largestSet(board, Math.min(mostCells - 3, board.gaps[unit] - 2))))
      .flatMap((size) =>
        [1, 2].flatMap((spare) =>
          lockedCells(board, unit, size, size + spare, budget).map((set) => ({
            cells: picked(all, set.members),
            digits: set.options,
            spare,
          })),
        ),
      ),
  );
  for (const box of layout.boxes) {
    for (const line of layout.lines) {
      const shared = picked(shape.units[box], layout.overlaps[box][line]).filter((cell) => options[cell]);
      for (let members = 3; members < 1 << shared.length && shared.length <= WIDEST_OVERLAP; members++) {
        const core = picked(shared, members);
        const digits = core.reduce((mask, cell) => mask | options[cell], 0);
        if (core.length < 2 || core.length > 3 || countDigits(digits) < core.length + 2) continue;
        const [ofLine, ofBox] = [line, box].map((unit) =>
          sets[unit].filter(
            (set) => countDigits(set.digits & digits) > set.spare && !set.cells.some((cell) => core.includes(cell)),
          ),
        );
        if (!spend(budget, (sets[line].length + sets[box].length + ofLine.length * ofBox.length) * WORK_PER_PAIRING))
          return;
        for (const first of ofLine) {
          for (const second of ofBox) {
            if (first.digits & second.digits & digits) continue;
            const rest = digits & ~first.digits & ~second.digits;
            if (first.spare + second.spare + countDigits(rest) !== core.length) continue;
            const cells = [...core, ...first.cells, ...second.cells];
            if (cells.length > mostCells) continue;
            const eliminate = board.layout.digits.flatMap((digit) =>
              distinct(
                [first, second].flatMap((set, index) => {
                  if (!((set.digits | rest) & bit(digit))) return [];
                  const own = [...core, ...set.cells];
                  return cellsFor(board, index ? box : line, digit).filter((cell) => !own.includes(cell));
                }),
              ).map((cell): Candidate => [cell, digit]),
            );
            if (!eliminate.length) continue;
            const [candidates, contrast] = [cells, core].map((each) => candidatesIn(board, each, ~0));
            yield {
              place: [],
              eliminate,
              evidence: { units: [line, box], cells, candidates, contrast, links: [] },
              basis: cells,
              pattern: { core, inLine: first.cells, inBox: second.cells },
            };
          }
        }
      }
    }
  }
}

export const almostLockedSetFinders = {
  "als-xz": alsXz,
  "als-xy-wing": alsXyWing,
  "sue-de-coq": sueDeCoq,
};
