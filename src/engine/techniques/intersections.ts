import { bit } from "../digits.ts";
import { needOf } from "../exact-cover.ts";
import { isExtra } from "../shape.ts";
import type { Evidence, Finder } from "./finding.ts";
import { candidatesIn, cellsFor, isSingle, type LogicBoard, lowestIndex, picked, placesOf } from "./logic-board.ts";

/** All the places for a digit in `base` lie in `cover` too, so the rest of `cover` cannot have it. */
export interface Lock {
  readonly digit: number;
  readonly base: number;
  readonly cover: number;
}

type Bases = "boxes" | "lines";

/** Extra units count as lines here. */
function unitsFor({ layout }: LogicBoard, bases: Bases): readonly number[] {
  return bases === "boxes" ? layout.boxes : layout.linesAndExtras;
}

/** The locks that rule something out: first those between a box and a line, then those with an extra unit. */
function* locks(board: LogicBoard, bases: Bases): Generator<Lock> {
  const { shape, layout } = board;
  // `kind` is the cover's index among a cell's units: columns come before rows on the rating scale.
  for (const kind of bases === "boxes" ? [1, 0] : [2]) {
    for (const base of layout[bases]) {
      for (let digit = nextLock(board, base, kind, 0); digit; digit = nextLock(board, base, kind, digit)) {
        const cover = shape.unitsOf[shape.units[base][lowestIndex(placesOf(board, base, digit))]][kind];
        yield { digit, base, cover };
      }
    }
  }
  if (!shape.extraUnits.length) return;
  for (const base of unitsFor(board, bases)) {
    for (let digit = 1; digit <= shape.side; digit++) {
      const places = placesOf(board, base, digit);
      if (!(places & (places - 1))) continue;
      const covers = shape.unitsOf[shape.units[base][lowestIndex(places)]];
      // A cell's first three units are its row, column and box.
      for (let kind = isExtra(shape, base) ? 0 : 3; kind < covers.length; kind++) {
        if (isUsefulLock(board, digit, base, covers[kind])) yield { digit, base, cover: covers[kind] };
      }
    }
  }
}

/** The first digit above `after` that has a useful lock between `base` and a unit of one kind, or 0. */
function nextLock(board: LogicBoard, base: number, kind: number, after: number): number {
  const { side, unitsOf, units } = board.shape;
  const { options } = board;
  const cells = units[base];
  const overlaps = board.layout.overlaps[base];
  const needs = needOf(board.shape, base, 0);
  for (let digit = after + 1; digit <= side; digit++) {
    const places = options[needs + digit];
    if (!(places & (places - 1))) continue;
    const cover = unitsOf[cells[lowestIndex(places)]][kind];
    if (!(places & ~overlaps[cover]) && isUsefulLock(board, digit, base, cover)) return digit;
  }
  return 0;
}

/** Whether all of a digit's places in `base` lie in `cover`, and `cover` has others to lose. */
function isUsefulLock(board: LogicBoard, digit: number, base: number, cover: number): boolean {
  const { overlaps } = board.layout;
  if (placesOf(board, base, digit) & ~overlaps[base][cover]) return false;
  return (placesOf(board, cover, digit) & ~overlaps[cover][base]) !== 0;
}

function evidenceOf(board: LogicBoard, { digit, base }: Lock, other: number): Evidence {
  const cells = cellsFor(board, base, digit);
  return { units: [base, other], cells, candidates: candidatesIn(board, cells, bit(digit)), links: [] };
}

/** Pointing, from boxes; claiming, from lines. */
function lockedCandidates(bases: Bases): Finder<Lock> {
  return function* (board) {
    const { shape, layout } = board;
    for (const lock of locks(board, bases)) {
      const { digit, base, cover } = lock;
      yield {
        place: [],
        eliminate: candidatesIn(
          board,
          picked(shape.units[cover], ~layout.overlaps[cover][base] & placesOf(board, cover, digit)),
          bit(digit),
        ),
        evidence: evidenceOf(board, lock, cover),
        basis: [needOf(shape, base, digit)],
        pattern: lock,
      };
    }
  };
}

/** A lock that leaves one place for its digit in `target`, a unit of the same kind as its base. */
function directLockedCandidates(bases: Bases): Finder<Lock & { readonly target: number }> {
  return function* (board) {
    const { shape, layout } = board;
    for (const lock of locks(board, bases)) {
      const { digit, base, cover } = lock;
      for (const target of unitsFor(board, bases)) {
        if (target === base || layout.overlaps[target][base]) continue;
        const places = placesOf(board, target, digit);
        const left = places & ~layout.overlaps[target][cover];
        if (left === places || !isSingle(left)) continue;
        yield {
          place: [[shape.units[target][lowestIndex(left)], digit]],
          eliminate: [],
          evidence: evidenceOf(board, lock, target),
          basis: [needOf(shape, base, digit), needOf(shape, target, digit)],
          pattern: { ...lock, target },
        };
      }
    }
  };
}

export const intersectionFinders = {
  "direct-pointing": directLockedCandidates("boxes"),
  "direct-claiming": directLockedCandidates("lines"),
  pointing: lockedCandidates("boxes"),
  claiming: lockedCandidates("lines"),
};
