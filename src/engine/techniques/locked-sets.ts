import { type Budget, spend } from "../budget.ts";
import { countDigits } from "../digits.ts";
import { needOf } from "../exact-cover.ts";
import { MAX_PLAY_SIDE } from "../shape.ts";
import { type LogicBoard, lowestIndex, placesOf } from "./logic-board.ts";

/** Some needs and all their options. When there are no more options than needs, the needs use every option up. */
export interface LockedSet {
  /** A mask over the list of needs that was searched. */
  readonly members: number;
  /** The union of their options. */
  readonly options: number;
}

const WORK_PER_TRY = 0.02;

const NONE: readonly LockedSet[] = [];

/** Working space: the option masks of the needs that are being searched. */
const masks = /* @__PURE__ */ new Int32Array(MAX_PLAY_SIDE);
let found: LockedSet[] | undefined;

/**
 * Finds every set of `size` needs, out of a list of their option masks, that has exactly `width` options in all.
 * Subsets, fish and wings all use this search, and differ only in which needs they list.
 */
export function lockedSets(
  needs: readonly number[],
  size: number,
  width: number,
  budget: Budget,
): readonly LockedSet[] {
  masks.set(needs);
  return search(needs.length, size, width, budget);
}

/** The locked sets among the cells of a unit. */
export function lockedCells(
  { shape, options }: LogicBoard,
  unit: number,
  size: number,
  width: number,
  budget: Budget,
): readonly LockedSet[] {
  const cells = shape.units[unit];
  for (let index = 0; index < cells.length; index++) masks[index] = options[cells[index]];
  return search(cells.length, size, width, budget);
}

/** The locked sets among the digits of a unit. */
export function lockedDigits(
  { shape, options }: LogicBoard,
  unit: number,
  size: number,
  budget: Budget,
): readonly LockedSet[] {
  const first = needOf(shape, unit, 1);
  for (let index = 0; index < shape.side; index++) masks[index] = options[first + index];
  return search(shape.side, size, size, budget);
}

/** The locked sets among one digit's places in some lines. */
export function lockedLines(
  board: LogicBoard,
  lines: readonly number[],
  digit: number,
  size: number,
  width: number,
  budget: Budget,
): readonly LockedSet[] {
  for (let index = 0; index < lines.length; index++) masks[index] = placesOf(board, lines[index], digit);
  return search(lines.length, size, width, budget);
}

function search(needCount: number, size: number, width: number, budget: Budget): readonly LockedSet[] {
  let usable = 0;
  for (let index = 0; index < needCount; index++) {
    const count = countDigits(masks[index]);
    // The sign bit says whether the count is from 2 to the width, with no branch for the processor to mispredict.
    usable |= (((1 - count) & (count - width - 1)) >>> 31) << index;
  }
  found = undefined;
  const tries = countDigits(usable) >= size ? extend(usable, 0, 0, size, width) : 0;
  spend(budget, (needCount + tries) * WORK_PER_TRY);
  return found ?? NONE;
}

/** Adds the sets that take `missing` more members from a pool, and gives the number of members that it tried. */
function extend(pool: number, members: number, options: number, missing: number, width: number): number {
  let tries = 0;
  // Sets come in order of their last member, as on the rating scale.
  for (let rest = pool; rest; rest &= rest - 1) {
    const member = rest & -rest;
    const union = options | masks[lowestIndex(member)];
    const count = countDigits(union);
    tries++;
    if (count > width) continue;
    if (missing > 1) tries += extend(pool & (member - 1), members | member, union, missing - 1, width);
    else if (count === width) {
      found ??= [];
      found.push({ members: members | member, options: union });
    }
  }
  return tries;
}
