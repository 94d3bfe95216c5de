import type { Budget } from "../budget.ts";
import { bit, countDigits, digitsOf } from "../digits.ts";
import { needOf } from "../exact-cover.ts";
import type { Candidate } from "../puzzle.ts";
import { distinct, type Finding } from "./finding.ts";
import { lockedSets } from "./locked-sets.ts";
import { candidatesIn, commonPeers, isPair, isSingle, type LogicBoard, picked, placesOf } from "./logic-board.ts";

/**
 * A deadly pattern is a set of cells that would give the puzzle a second solution, were it not for a few extra
 * candidates, its guardians. One of the guardians must be true. Unique rectangles, unique loops and BUGs differ in
 * their cells, and draw the same four kinds of conclusion.
 */
interface DeadlyPattern {
  readonly cells: readonly number[];
  readonly guardians: readonly Candidate[];
}

type Conclusion =
  /** All the guardians are in one cell (type 1), or are one digit (type 2). */
  | { readonly kind: "one-cell" | "one-digit" }
  /** The guardians act as one more cell of a naked subset (type 3). */
  | {
      readonly kind: "subset";
      readonly unit: number;
      readonly others: readonly number[];
      readonly digits: readonly number[];
    }
  /** One of the two cells with guardians must hold a certain digit that is not a guardian (type 4). */
  | { readonly kind: "locked-digit"; readonly unit: number; readonly digit: number };

/** `escapes` lists the guardians. The library gives a step's pattern to its callers, so the field keeps that name. */
export type Guarded = Conclusion & { readonly escapes: readonly Candidate[] };

const LARGEST_SUBSET = 7;

/** What follows from a deadly pattern, in the order of types 1, 2, 4 and 3. */
export function* deadlyPatternFindings(
  board: LogicBoard,
  { cells, guardians }: DeadlyPattern,
  budget: Budget,
): Generator<Finding<Guarded>> {
  const { shape, options } = board;
  const guardedCells = distinct(guardians.map(([cell]) => cell));
  if (!guardedCells.length) return;
  const maskIn = (cell: number): number =>
    guardians.reduce((mask, [at, digit]) => (at === cell ? mask | bit(digit) : mask), 0);
  const extra = guardedCells.reduce((mask, cell) => mask | maskIn(cell), 0);
  const shared = shape.unitsOf[guardedCells[0]].filter((unit) =>
    guardedCells.every((cell) => shape.unitsOf[cell].includes(unit)),
  );
  function* conclude(
    conclusion: Conclusion,
    eliminate: Candidate[],
    needs: readonly number[] = [],
  ): Generator<Finding<Guarded>> {
    if (!eliminate.length) return;
    const shown = conclusion.kind === "subset" ? [...cells, ...conclusion.others] : cells;
    const units = distinct(guardedCells.map((cell) => shape.unitsOf[cell][2]));
    const evidence = { units, cells: distinct(shown), candidates: candidatesIn(board, distinct(shown), ~0), links: [] };
    yield {
      place: [],
      eliminate,
      evidence,
      basis: [...cells, ...needs],
      pattern: { ...conclusion, escapes: guardians },
    };
  }

  if (guardedCells.length === 1) {
    yield* conclude({ kind: "one-cell" }, candidatesIn(board, guardedCells, ~extra));
    return;
  }
  if (isSingle(extra)) {
    yield* conclude(
      { kind: "one-digit" },
      candidatesIn(board, commonPeers(board, guardedCells, guardians[0][1]), extra),
    );
  }
  for (const unit of guardedCells.length === 2 ? shared : []) {
    for (const digit of digitsOf(options[guardedCells[0]] & options[guardedCells[1]] & ~extra)) {
      if (!isPair(placesOf(board, unit, digit))) continue;
      const eliminate = guardedCells.flatMap((cell) => candidatesIn(board, [cell], ~maskIn(cell) & ~bit(digit)));
      yield* conclude({ kind: "locked-digit", unit, digit }, eliminate, [needOf(shape, unit, digit)]);
    }
  }
  for (let size = countDigits(extra); size > 1 && size <= LARGEST_SUBSET; size++) {
    for (const unit of shared) {
      const rest = shape.units[unit].filter((cell) => options[cell] && !guardedCells.includes(cell));
      for (const set of lockedSets(
        rest.map((cell) => options[cell] | extra),
        size - 1,
        size,
        budget,
      )) {
        const others = picked(rest, set.members);
        const eliminate = candidatesIn(
          board,
          rest.filter((cell) => !others.includes(cell)),
          set.options,
        );
        yield* conclude({ kind: "subset", unit, others, digits: digitsOf(set.options) }, eliminate, others);
      }
    }
  }
}
