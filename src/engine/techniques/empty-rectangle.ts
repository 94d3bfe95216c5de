import { type Budget, spend } from "../budget.ts";
import { bit } from "../digits.ts";
import { needOf } from "../exact-cover.ts";
import { type Findings, linksBetween } from "./finding.ts";
import { candidatesIn, cellsFor, hasCandidate, isPair, type LogicBoard, placesOf } from "./logic-board.ts";

/**
 * A box's places for a digit all lie on one row and one column. A line that has two places for the digit meets one of
 * those, the `entry`, at `near`. So the digit is at `far`, or else the box has it on the other one, the `exit`.
 */
export interface EmptyRectangle {
  readonly digit: number;
  readonly entry: number;
  readonly exit: number;
  readonly near: number;
  readonly far: number;
}

const WORK_PER_LINK_AND_BOX = 0.2;

function* emptyRectangle(board: LogicBoard, budget: Budget): Findings<EmptyRectangle> {
  const { shape, layout } = board;
  for (const digit of layout.digits) {
    for (const line of layout.lines) {
      if (!isPair(placesOf(board, line, digit))) continue;
      if (!spend(budget, shape.side * WORK_PER_LINK_AND_BOX)) return;
      const ends = cellsFor(board, line, digit);
      // The index, among a cell's units, of the lines that cross this one.
      const across = line < shape.side ? 1 : 0;
      for (const [near, far] of [ends, ends.toReversed()]) {
        const entry = shape.unitsOf[near][across];
        for (const box of layout.boxes) {
          const places = placesOf(board, box, digit);
          const rest = places & ~layout.overlaps[box][entry];
          if (!rest || rest === places || layout.overlaps[box][line]) continue;
          const cells = cellsFor(board, box, digit);
          const arm = cells.filter((cell) => shape.unitsOf[cell][across] !== entry);
          const exit = shape.unitsOf[arm[0]][1 - across];
          const victim = shape.units[exit][shape.unitsOf[far][across] % shape.side];
          if (rest & ~layout.overlaps[box][exit] || !(places & ~layout.overlaps[box][exit])) continue;
          if (!hasCandidate(board, victim, digit) || shape.unitsOf[victim][2] === box) continue;
          const [start, turn, entered, left] = [[far], [near], cells.filter((cell) => !arm.includes(cell)), arm].map(
            (each) => candidatesIn(board, each, bit(digit)),
          );
          yield {
            place: [],
            eliminate: [[victim, digit]],
            evidence: {
              units: [box, line],
              cells: [...ends, ...cells],
              candidates: [...start, ...turn, ...entered, ...left],
              links: [...linksBetween(start, turn, true), ...linksBetween(turn, entered, false)],
            },
            basis: [box, line].map((unit) => needOf(shape, unit, digit)),
            pattern: { digit, entry, exit, near, far },
          };
        }
      }
    }
  }
}

export const emptyRectangleFinders = {
  "empty-rectangle": emptyRectangle,
};
