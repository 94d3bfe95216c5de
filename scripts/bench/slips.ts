/** The slips that people make in copying a puzzle. */
import type { Puzzle } from "../../src/engine/puzzle.ts";
import { below, type Random } from "../../src/engine/random.ts";

/** The givens after a slip, and the cell that is wrong. */
interface Slip {
  readonly givens: number[];
  readonly cell: number;
}

/** Makes a slip at a given, unless it cannot be made there. */
type MakeSlip = (givens: readonly number[], cell: number, random: Random) => Slip | undefined;

export const SLIPS: Record<string, MakeSlip> = {
  "wrong digit"(givens, cell, random) {
    const side = Math.sqrt(givens.length);
    return { givens: givens.with(cell, ((givens[cell] + below(random, side - 1)) % side) + 1), cell };
  },
  "wrong cell"(givens, cell, random) {
    const side = Math.sqrt(givens.length);
    const to = cell + [-1, 1, -side, side][below(random, 4)];
    const isNeighbour = Math.abs((to % side) - (cell % side)) <= 1 && givens[to] === 0;
    return isNeighbour ? { givens: givens.with(cell, 0).with(to, givens[cell]), cell: to } : undefined;
  },
  "skipped given": (givens, cell) => ({ givens: givens.with(cell, 0), cell }),
  "spare given"(givens, _, random) {
    const cell = below(random, givens.length);
    return givens[cell] ? undefined : { givens: givens.with(cell, 1 + below(random, Math.sqrt(givens.length))), cell };
  },
};

export function slipIn({ givens }: Puzzle, kind: string, random: Random): Slip | undefined {
  const filled = [...givens.keys()].filter((cell) => givens[cell]);
  return SLIPS[kind](givens, filled[below(random, filled.length)], random);
}
