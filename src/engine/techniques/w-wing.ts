import { type Budget, spend } from "../budget.ts";
import { bit, countDigits, digitsOf, lowestDigit } from "../digits.ts";
import { needOf } from "../exact-cover.ts";
import { arePeers } from "../shape.ts";
import { type Findings, linksBetween } from "./finding.ts";
import { bivalueCells, candidatesIn, cellsFor, type LogicBoard, placesOf, seenByAll } from "./logic-board.ts";

/**
 * Two cells have the same two candidates. Every place for one of them, the `link`, in some unit sees one of the cells,
 * so they cannot both take it, and one of them takes the `target`.
 */
export interface WWing {
  readonly wings: readonly number[];
  readonly link: number;
  readonly target: number;
  /** The places for the link in the evidence's unit. */
  readonly bridge: readonly number[];
}

const LONGEST_BRIDGE = 4;
const WORK_PER_PAIR = 2;

function* wWing(board: LogicBoard, budget: Budget): Findings<WWing> {
  const { shape, options, layout } = board;
  const cells = bivalueCells(board);
  for (const first of cells) {
    for (const second of cells) {
      if (second <= first || options[second] !== options[first] || arePeers(shape, first, second)) continue;
      if (!spend(budget, WORK_PER_PAIR)) return;
      const wings = [first, second];
      for (const link of digitsOf(options[first])) {
        const target = lowestDigit(options[first] & ~bit(link));
        const eliminate = seenByAll(board, wings, target);
        for (const unit of eliminate.length ? layout.searchOrder : []) {
          if (countDigits(placesOf(board, unit, link)) > LONGEST_BRIDGE) continue;
          const bridge = cellsFor(board, unit, link);
          const near = bridge.filter((cell) => arePeers(shape, cell, first));
          const far = bridge.filter((cell) => !near.includes(cell));
          if (!near.length || !far.length || !far.every((cell) => arePeers(shape, cell, second))) continue;
          const [start, entry, exit, end] = [[first], near, far, [second]].map((each) =>
            candidatesIn(board, each, bit(link)),
          );
          const links = [
            ...linksBetween(start, entry, false),
            ...linksBetween(entry, exit, true),
            ...linksBetween(exit, end, false),
          ];
          const candidates = [...candidatesIn(board, wings, ~0), ...entry, ...exit];
          yield {
            place: [],
            eliminate,
            evidence: { units: [unit], cells: [...wings, ...bridge], candidates, links },
            basis: [...wings, needOf(shape, unit, link)],
            pattern: { wings, link, target, bridge },
          };
        }
      }
    }
  }
}

export const wWingFinders = {
  "w-wing": wWing,
};
