import { type Budget, spend } from "../budget.ts";
import { bit, digitsOf } from "../digits.ts";
import type { Candidate } from "../puzzle.ts";
import { arePeers } from "../shape.ts";
import { type Finding, type Findings, linksBetween } from "./finding.ts";
import { candidatesIn, commonPeers, hasCandidate, isPair, type LogicBoard } from "./logic-board.ts";

export interface Exclusion {
  /** The cell that would be left with no digit. */
  readonly partner: number;
  /** The digits that the excluded candidate would force into cells that have only two candidates. */
  readonly forced: readonly Candidate[];
}

const WORK_PER_PEER = 0.1;

function* alignedPairExclusion(board: LogicBoard, budget: Budget): Findings<Exclusion> {
  const { shape, options } = board;
  for (let partner = 0; partner < shape.cellCount; partner++) {
    if (!options[partner]) continue;
    if (!spend(budget, shape.peers[partner].length * WORK_PER_PEER)) return;
    const pairs = shape.peers[partner].filter((peer) => isPair(options[peer]) && options[peer] & options[partner]);
    const offered = pairs.reduce((mask, cell) => mask | options[cell], 0);
    if (options[partner] & ~offered) continue;
    for (const digit of digitsOf(offered)) {
      let left = options[partner];
      for (const cell of pairs) if (hasCandidate(board, cell, digit)) left &= ~options[cell];
      if (left) continue;
      const excluders = pairs.filter((cell) => hasCandidate(board, cell, digit));
      const cells = new Set<number>();
      for (const excluder of excluders) for (const cell of commonPeers(board, [excluder], digit)) cells.add(cell);
      for (const cell of cells) {
        const finding = exclusion(board, [cell, digit], partner, excluders);
        if (finding) yield finding;
      }
    }
  }
}

function exclusion(
  board: LogicBoard,
  victim: Candidate,
  partner: number,
  excluders: readonly number[],
): Finding<Exclusion> | undefined {
  const { shape, options } = board;
  const [cell, digit] = victim;
  if (cell === partner || (hasCandidate(board, partner, digit) && !arePeers(shape, cell, partner))) return undefined;
  const forced: Candidate[] = [];
  for (const other of digitsOf(options[partner] & ~bit(digit))) {
    const excluder = excluders.find((each) => options[each] & bit(other) && arePeers(shape, each, cell));
    if (excluder === undefined) return undefined;
    forced.push([excluder, other]);
  }
  if (!forced.length) return undefined;
  const cells = [partner, ...forced.map(([excluder]) => excluder)];
  const links = forced.flatMap((result) => [
    ...linksBetween([victim], [[result[0], digit]], false),
    ...linksBetween([[result[0], digit]], [result], true),
    ...linksBetween([result], [[partner, result[1]]], false),
  ]);
  return {
    place: [],
    eliminate: [victim],
    evidence: { units: [shape.unitsOf[partner][2]], cells, candidates: candidatesIn(board, cells, ~0), links },
    basis: cells,
    pattern: { partner, forced },
  };
}

export const alignedPairFinders = {
  "aligned-pair-exclusion": alignedPairExclusion,
};
