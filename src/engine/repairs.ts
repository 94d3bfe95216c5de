/** The single changes that would undo a slip in copying a puzzle, and how likely each slip is. */
import type { Shape } from "./shape.ts";
import { orbitsOf, SYMMETRIES } from "./symmetry.ts";

/** A change to one cell: its given becomes another digit, moves to a neighbour or goes, or an empty cell gets one. */
export type Repair =
  | { readonly kind: "change" | "add"; readonly digit: number }
  | { readonly kind: "move"; readonly to: number }
  | { readonly kind: "remove" };

export interface Guess {
  readonly cell: number;
  readonly repair: Repair;
  /** How likely the slip is that the repair undoes, in comparison with other guesses at the same puzzle. */
  readonly chance: number;
}

/** How likely each kind of slip is taken to be. A kind's share is divided among the ways in which it can happen. */
const SHARES = { change: 0.45, add: 0.25, moveAlongRow: 0.21, moveAlongColumn: 0.06, remove: 0.03 };
/** Most printed puzzles are symmetric, and hardly any is one given away from a symmetry that it lacks. */
const SYMMETRY_ODDS = 1000;
/** There are several times as many puzzles with one more given, so each of them is less likely to be the one printed. */
const FULLER_ODDS = 0.2;

export function repaired(givens: readonly number[], cell: number, repair: Repair): number[] {
  if (repair.kind === "move") return givens.with(cell, 0).with(repair.to, givens[cell]);
  return givens.with(cell, repair.kind === "remove" ? 0 : repair.digit);
}

/** Every repair at the cells that brings no new clash, the likeliest first. */
export function guessesAt(shape: Shape, givens: readonly number[], cells: readonly number[]): Guess[] {
  const symmetriesAfter = symmetryCounter(shape, givens);
  return cells
    .flatMap((cell) =>
      [...repairsAt(shape, givens, cell)].map(([repair, chance]) => ({
        cell,
        repair,
        chance: chance * SYMMETRY_ODDS ** symmetriesAfter(cell, repair),
      })),
    )
    .sort((a, b) => b.chance - a.chance);
}

function* repairsAt({ side, peers }: Shape, givens: readonly number[], cell: number): Generator<[Repair, number]> {
  const given = givens[cell];
  const taken = new Set([given]);
  for (const peer of peers[cell]) taken.add(givens[peer]);
  for (let digit = 1; digit <= side; digit++) {
    if (taken.has(digit)) continue;
    yield given
      ? [{ kind: "change", digit }, SHARES.change / (side - 1)]
      : [{ kind: "add", digit }, SHARES.add * FULLER_ODDS];
  }
  if (!given) return;
  yield [{ kind: "remove" }, SHARES.remove / (2 * side)];
  const column = cell % side;
  const beside = [column > 0 ? cell - 1 : -1, column < side - 1 ? cell + 1 : -1];
  for (const to of [...beside, cell - side, cell + side]) {
    if (givens[to] !== 0 || peers[to].some((peer) => peer !== cell && givens[peer] === given)) continue;
    yield [{ kind: "move", to }, (beside.includes(to) ? SHARES.moveAlongRow : SHARES.moveAlongColumn) / 2];
  }
}

/** Makes a quick count of the symmetries that the givens would have after a repair. */
function symmetryCounter(shape: Shape, givens: readonly number[]): (cell: number, repair: Repair) => number {
  const isUneven = (orbit: readonly number[], digits: readonly number[]): boolean =>
    orbit.some((cell) => !digits[cell] !== !digits[orbit[0]]);
  // A repair touches two cells at most, so it cannot mend more than two orbits.
  const near = SYMMETRIES.filter((symmetry) => symmetry !== "none")
    .map((symmetry) => orbitsOf(shape, symmetry))
    .map((orbits) => ({ orbits, uneven: orbits.filter((orbit) => isUneven(orbit, givens)) }))
    .filter(({ uneven }) => uneven.length <= 2)
    .map(({ orbits, uneven }) => {
      const orbitOf = new Map(orbits.flatMap((orbit) => orbit.map((cell) => [cell, orbit])));
      return { orbitOf, uneven };
    });
  return (cell, repair) =>
    near.filter(({ orbitOf, uneven }) => {
      const digits = repaired(givens, cell, repair);
      const to = repair.kind === "move" ? repair.to : cell;
      const touched = [cell, to].map((each) => orbitOf.get(each) ?? []);
      return ![...uneven, ...touched].some((orbit) => isUneven(orbit, digits));
    }).length;
}
