import { spend } from "../budget.ts";
import { bit, countDigits } from "../digits.ts";
import { needOf } from "../exact-cover.ts";
import type { Finder } from "./finding.ts";
import { lockedLines } from "./locked-sets.ts";
import { candidatesIn, cellsFor, isSingle, lowestIndex, picked, placesOf, seenByAll } from "./logic-board.ts";
import { isExhausted } from "./templates.ts";

export interface Fish {
  readonly digit: number;
  /** The crossing lines that hold all the digit's places in the evidence's units. */
  readonly covers: readonly number[];
}

/** X-wing, swordfish and jellyfish: sizes 2, 3 and 4. */
function fish(size: number): Finder<Fish> {
  return function* (board, budget) {
    const { shape } = board;
    const { rows, columns } = board.layout;
    for (const [lines, crossing] of [
      [columns, rows],
      [rows, columns],
    ]) {
      for (let digit = 1; digit <= shape.side; digit++) {
        if (isExhausted(board, digit, budget)) continue;
        for (const set of lockedLines(board, lines, digit, size, size, budget)) {
          let places = 0;
          for (let rest = set.options; rest; rest &= rest - 1)
            places |= placesOf(board, crossing[lowestIndex(rest)], digit);
          if (!(places & ~set.members)) continue;
          const covers = picked(crossing, set.options);
          const outside = covers.flatMap((cover) =>
            picked(shape.units[cover], placesOf(board, cover, digit) & ~set.members),
          );
          const units = picked(lines, set.members);
          const cells = units.flatMap((unit) => cellsFor(board, unit, digit));
          yield {
            place: [],
            eliminate: candidatesIn(board, outside, bit(digit)),
            evidence: { units, cells, candidates: candidatesIn(board, cells, bit(digit)), links: [] },
            basis: units.map((unit) => needOf(shape, unit, digit)),
            pattern: { digit, covers },
          };
        }
      }
    }
  };
}

export interface FinnedFish extends Fish {
  /** The places in the evidence's units that lie outside the covers. They share a box. */
  readonly fins: readonly number[];
  /** Without the fins, one of the lines would have only one place left. */
  readonly isSashimi: boolean;
}

const WORK_PER_SET_AND_BOX = 0.1;

/** Either a fin holds the digit or the fish is whole, so the fish rules out only what sees every fin. */
function finnedFish(size: number): Finder<FinnedFish> {
  return function* (board, budget) {
    const { shape, layout } = board;
    const { rows, columns } = layout;
    for (const [lines, crossing] of [
      [columns, rows],
      [rows, columns],
    ]) {
      for (const digit of layout.digits) {
        if (isExhausted(board, digit, budget)) continue;
        for (const set of [1, 2].flatMap((spare) => lockedLines(board, lines, digit, size, size + spare, budget))) {
          if (!spend(budget, shape.side * WORK_PER_SET_AND_BOX)) return;
          const units = picked(lines, set.members);
          for (const finLines of subsetsOf(set.options, countDigits(set.options) - size)) {
            const bodies = units.map((unit) => placesOf(board, unit, digit) & ~finLines);
            if (bodies.includes(0)) continue;
            const fins = units.flatMap((unit) => picked(shape.units[unit], placesOf(board, unit, digit) & finLines));
            if (fins.some((fin) => shape.unitsOf[fin][2] !== shape.unitsOf[fins[0]][2])) continue;
            const covers = picked(crossing, set.options & ~finLines);
            const eliminate = seenByAll(board, fins, digit).filter(([cell]) => {
              const isIn = (unit: number): boolean => shape.unitsOf[cell].includes(unit);
              return covers.some(isIn) && !units.some(isIn);
            });
            if (!eliminate.length) continue;
            const cells = units.flatMap((unit) => cellsFor(board, unit, digit));
            const [candidates, contrast] = [cells, fins].map((each) => candidatesIn(board, each, bit(digit)));
            yield {
              place: [],
              eliminate,
              evidence: { units, cells, candidates, contrast, links: [] },
              basis: units.map((unit) => needOf(shape, unit, digit)),
              pattern: { digit, covers, fins, isSashimi: bodies.some(isSingle) },
            };
          }
        }
      }
    }
  };
}

/** Every mask of `count` of the bits of a mask. */
function subsetsOf(mask: number, count: number): number[] {
  if (!count || !mask) return count ? [] : [0];
  const rest = mask & (mask - 1);
  return [...subsetsOf(rest, count - 1).map((subset) => subset | (mask & -mask)), ...subsetsOf(rest, count)];
}

export const fishFinders = {
  "x-wing": fish(2),
  swordfish: fish(3),
  "finned-x-wing": finnedFish(2),
  jellyfish: fish(4),
  "finned-swordfish": finnedFish(3),
  "finned-jellyfish": finnedFish(4),
};
