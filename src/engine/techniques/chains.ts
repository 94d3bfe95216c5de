import { type Budget, isSpent } from "../budget.ts";
import { type Finder, type Finding, type Inference, keyOf, lengthSurcharge } from "./finding.ts";
import { type Chain, chainFinding, linkGraph } from "./link-graph.ts";
import { isPair, type LogicBoard, optionsOf } from "./logic-board.ts";
import { type End, lengthenPaths, linksOfPath, startPathSearch } from "./path-search.ts";
import { isExhausted } from "./templates.ts";

interface ChainKind {
  /** Whether the strong links of the chain lie in units, in cells, or in both. */
  readonly needs: "units" | "cells" | "both";
  /** Tenths added to the length's surcharge, for a closed loop and for an open chain. */
  readonly loop: number;
  readonly open: number;
}

function strongLinksOf(board: LogicBoard, needs: ChainKind["needs"], budget: Budget): Inference[] {
  const { cellCount, side } = board.shape;
  const inferences: Inference[] = [];
  const seen = new Set<number>();
  const end = needs === "cells" ? cellCount : board.options.length;
  for (let need = needs === "units" ? cellCount : 0; need < end; need++) {
    if (!isPair(board.options[need])) continue;
    if (needs === "units" && isExhausted(board, (need % side) + 1, budget)) continue;
    const [off, on] = optionsOf(board, need);
    // A line and a box can offer the same two places.
    const pair = keyOf(off) * 2 ** 15 + keyOf(on);
    if (!seen.has(pair)) inferences.push({ need, off: [off], on: [on] });
    seen.add(pair);
  }
  return inferences;
}

/** A search starts from every link. All advance one link at a time, so that short chains do not pay for long ones. */
function* chains(
  board: LogicBoard,
  { needs, loop, open }: ChainKind,
  budget: Budget,
  longest: number,
): Generator<Finding<Chain>> {
  const graph = linkGraph(board, strongLinksOf(board, needs, budget), needs === "both", budget);
  const search = startPathSearch(graph);
  let waiting: End[] = [];
  const loopSurcharge = (length: number): number => Math.max(0, loop + lengthSurcharge(2 * length));
  for (let length = 2, goesOn = graph.length > 0; goesOn; length++) {
    // A chain that ends where it began passes through two statements for each link. Any other chain adds two more for
    // the candidate that it rules out.
    const surcharges = {
      loop: loopSurcharge(length),
      start: open + lengthSurcharge(2 * length),
      rival: open + lengthSurcharge(2 * length + 2),
    };
    const count = lengthenPaths(search, surcharges, waiting, budget);
    if (isSpent(budget)) return;
    goesOn = count > 0 && length < longest;
    const easiestToCome = goesOn ? loopSurcharge(length + 1) : Number.POSITIVE_INFINITY;
    const ready = waiting.filter(({ surcharge }) => surcharge <= easiestToCome);
    waiting = waiting.filter(({ surcharge }) => surcharge > easiestToCome);
    for (const { path, surcharge } of ready.sort((a, b) => a.surcharge - b.surcharge)) {
      const finding = chainFinding(board.shape, graph, linksOfPath(search, path));
      if (finding) yield { ...finding, surcharge };
    }
  }
}

function chain(kind: ChainKind): Finder<Chain> {
  return (board, budget, mostCells = Number.POSITIVE_INFINITY) => chains(board, kind, budget, mostCells);
}

/**
 * The scale rates loops of one kind from 6.5, a tenth below their rows in the table, but easier techniques find any so
 * short. It rates an open XY-chain as a mixed one.
 */
export const chainFinders = {
  "x-chain": chain({ needs: "units", loop: -1, open: 0 }),
  "xy-chain": chain({ needs: "cells", loop: -1, open: 4 }),
  "mixed-chain": chain({ needs: "both", loop: 0, open: 0 }),
};
