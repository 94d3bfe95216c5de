/** The 9×9 search: deduce, guess, and take the guess back on a contradiction. It allocates nothing but solutions. */
import { spend } from "../../budget.ts";
import { countDigits } from "../../digits.ts";
import type { Solver } from "../solver.ts";
import { board, deduce, load } from "./bitboard.ts";

const { candidates, placed, open, rowsOf, CHANGED, LEFT_BOX, ROW_STARTS } = board;

/** A frame is the board to return to when a guess fails: 27 words of candidates, then 3 of open cells. */
const FRAME = 30;
const frames = new Int32Array(81 * FRAME);
const BLANK_GRID: readonly number[] = Array.from({ length: 81 }, () => 0);

export const searchKernel: Solver = (_shape, digits, barredCell, barredDigit, limit, budget, solutions) => {
  if (!spend(budget, 1) || !load(digits)) return 0;
  if (barredDigit) candidates[3 * (barredDigit - 1) + Math.floor(barredCell / 27)] &= ~(1 << (barredCell % 27));
  let count = 0;
  let depth = 0;
  while (spend(budget, 1)) {
    if (deduce()) {
      if (open[0] | open[1] | open[2]) {
        guess(FRAME * depth++);
        continue;
      }
      solutions?.push(readSolution());
      if (++count === limit) break;
    }
    if (depth === 0) break;
    restore(FRAME * --depth);
  }
  return count;
};

/** Whether singles, pointing and claiming fill a grid. */
export function needsNoGuess(digits: ArrayLike<number>): boolean {
  return load(digits) && deduce() && !(open[0] | open[1] | open[2]);
}

/** Tries the lowest candidate of a well-chosen cell, and saves the board without that candidate in a frame. */
function guess(frame: number): void {
  let cell = busiestCell(2);
  for (let most = 3; cell < 0; most++) cell = busiestCell(most);
  const bit = 1 << (cell % 27);
  let chosen = (cell / 27) | 0;
  while (!(candidates[chosen] & bit)) chosen += 3;

  for (let word = 0; word < 27; word++) frames[frame + word] = candidates[word];
  for (let band = 0; band < 3; band++) frames[frame + 27 + band] = open[band];
  frames[frame + chosen] ^= bit | CHANGED;
  candidates[chosen] = (candidates[chosen] & ~rowsOf(bit)) | bit | CHANGED;
}

function restore(frame: number): void {
  for (let band = 0; band < 3; band++) {
    const reopened = frames[frame + 27 + band];
    open[band] = reopened;
    for (let word = band; word < 27; word += 3) {
      candidates[word] = frames[frame + word];
      placed[word] &= ~reopened;
    }
  }
}

/**
 * Among the cells with `most` candidates or fewer, the one with the most open peers; -1 when there is none.
 * On hard puzzles this halves the guesses, against taking the first.
 */
function busiestCell(most: number): number {
  let busiest = -1;
  let mostPeers = -1;
  for (let band = 0; band < 3; band++) {
    const next = open[(band + 1) % 3];
    const last = open[(band + 2) % 3];
    for (let rest = cellsWithAtMost(most, band); rest; rest &= rest - 1) {
      const bit = rest & -rest;
      const place = 31 - Math.clz32(bit);
      const column = ROW_STARTS << (place % 9);
      const box = LEFT_BOX << ((place % 9) - (place % 3));
      const peers =
        countDigits(open[band] & (rowsOf(bit) | box)) + countDigits((next & column) | ((last & column) << 1));
      if (peers > mostPeers) {
        mostPeers = peers;
        busiest = 27 * band + place;
      }
    }
  }
  return busiest;
}

/** When `most` is above three, every open cell counts, because such a board is nearly empty and any guess will do. */
function cellsWithAtMost(most: number, band: number): number {
  if (most > 3) return open[band];
  let once = 0;
  let twice = 0;
  let thrice = 0;
  let more = 0;
  for (let word = band; word < 27; word += 3) {
    const cells = candidates[word];
    more |= thrice & cells;
    thrice |= twice & cells;
    twice |= once & cells;
    once |= cells;
  }
  return once & ~(most === 2 ? thrice : more);
}

function readSolution(): number[] {
  const solution = BLANK_GRID.slice();
  for (let digit = 1, word = 0; digit <= 9; digit++) {
    for (let first = 0; first < 81; first += 27) {
      // One cell in each of the band's rows.
      const cells = placed[word++];
      solution[first + 31 - Math.clz32(cells & 0o777)] = digit;
      solution[first + 31 - Math.clz32(cells & 0o777777)] = digit;
      solution[first + 31 - Math.clz32(cells)] = digit;
    }
  }
  return solution;
}
