import { allDigits, digitsOf, lowestDigit } from "../digits.ts";
import { needOf } from "../exact-cover.ts";
import type { Finder, Finding } from "./finding.ts";
import { type LockedSet, lockedCells, lockedDigits } from "./locked-sets.ts";
import { candidatesIn, isSingle, type LogicBoard, lowestIndex, picked, placesOf } from "./logic-board.ts";

export interface Subset {
  readonly digits: readonly number[];
}

/** Where any of a mask of digits can go in a unit. */
function placesOfAll(board: LogicBoard, unit: number, digits: number): number {
  let places = 0;
  for (let rest = digits; rest; rest &= rest - 1) places |= placesOf(board, unit, lowestDigit(rest));
  return places;
}

function nakedSubset(size: number): Finder<Subset> {
  return function* (board, budget) {
    const { shape } = board;
    for (const unit of board.layout.searchOrder) {
      if (board.gaps[unit] <= size) continue;
      const all = shape.units[unit];
      for (const set of lockedCells(board, unit, size, size, budget)) {
        if (!(placesOfAll(board, unit, set.options) & ~set.members)) continue;
        const eliminate = candidatesIn(board, picked(all, allDigits(shape.side) & ~set.members), set.options);
        const cells = picked(all, set.members);
        yield {
          place: [],
          eliminate,
          evidence: { units: [unit], cells, candidates: candidatesIn(board, cells, set.options), links: [] },
          basis: cells,
          pattern: { digits: digitsOf(set.options) },
        };
      }
    }
  };
}

/** Whether a locked set of a unit's digits rules anything out of its cells. */
function isUseful(board: LogicBoard, unit: number, set: LockedSet): boolean {
  return (placesOfAll(board, unit, allDigits(board.shape.side) & ~set.members) & set.options) !== 0;
}

function hiddenFinding(board: LogicBoard, unit: number, set: LockedSet): Finding<Subset> {
  const cells = picked(board.shape.units[unit], set.options);
  const digits = digitsOf(set.members);
  return {
    place: [],
    eliminate: candidatesIn(board, cells, ~set.members),
    evidence: { units: [unit], cells, candidates: candidatesIn(board, cells, set.members), links: [] },
    basis: digits.map((digit) => needOf(board.shape, unit, digit)),
    pattern: { digits },
  };
}

function hiddenSubset(size: number): Finder<Subset> {
  return function* (board, budget) {
    for (const unit of board.layout.searchOrder) {
      if (board.gaps[unit] <= size) continue;
      for (const set of lockedDigits(board, unit, size, budget)) {
        if (isUseful(board, unit, set)) yield hiddenFinding(board, unit, set);
      }
    }
  };
}

/** A hidden subset that leaves one place for another digit in the same unit. */
function directHiddenSubset(size: number): Finder<Subset> {
  return function* (board, budget) {
    const { shape } = board;
    for (const unit of board.layout.searchOrder) {
      if (board.gaps[unit] <= size) continue;
      for (const set of lockedDigits(board, unit, size, budget)) {
        for (let digit = 1; digit <= shape.side; digit++) {
          const places = placesOf(board, unit, digit);
          if (!(places & set.options) || !isSingle(places & ~set.options)) continue;
          const subset = hiddenFinding(board, unit, set);
          yield {
            ...subset,
            place: [[shape.units[unit][lowestIndex(places & ~set.options)], digit]],
            eliminate: [],
            basis: [...subset.basis, needOf(shape, unit, digit)],
          };
        }
      }
    }
  };
}

export const subsetFinders = {
  "direct-hidden-pair": directHiddenSubset(2),
  "direct-hidden-triple": directHiddenSubset(3),
  "naked-pair": nakedSubset(2),
  "hidden-pair": hiddenSubset(2),
  "naked-triple": nakedSubset(3),
  "hidden-triple": hiddenSubset(3),
  "naked-quad": nakedSubset(4),
  "hidden-quad": hiddenSubset(4),
};
