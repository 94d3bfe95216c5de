import { type Budget, spend } from "../budget.ts";
import { bit, countDigits } from "../digits.ts";
import type { Candidate } from "../puzzle.ts";
import { largestSet } from "./almost-locked-sets.ts";
import { distinct, type Findings } from "./finding.ts";
import { lockedCells } from "./locked-sets.ts";
import { candidatesIn, cellsFor, type LogicBoard, picked } from "./logic-board.ts";

const WORK_PER_TRY = 0.05;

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
        if (!spend(budget, (sets[line].length + sets[box].length + ofLine.length * ofBox.length) * WORK_PER_TRY))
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

export const sueDeCoqFinders = {
  "sue-de-coq": sueDeCoq,
};
