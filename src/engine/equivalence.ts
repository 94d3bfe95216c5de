import { type Budget, spend } from "./budget.ts";
import { type Colours, coloursOf, groupSizes, mixed, refined } from "./colours.ts";
import { transposed } from "./disguise.ts";
import type { Puzzle } from "./puzzle.ts";

/**
 * Two puzzles are equivalent when one becomes the other by relabelling digits, transposing, and swapping bands, stacks,
 * rows within a band or columns within a stack.
 */

/**
 * A 32-bit number that equivalent puzzles share, and others almost never do, except for very regular ones such as
 * half-full 4×4 grids. It is stored with every puzzle in the bank, so it never changes.
 */
export function fingerprintOf(puzzle: Puzzle, budget: Budget): number {
  const side = puzzle.box[0] * puzzle.box[1];
  let fingerprint = 0;
  coloursOf(puzzle, budget).forEach((colour, part) => {
    fingerprint = (fingerprint + mixed(colour, part < 2 * side ? 1 : 2)) >>> 0;
  });
  return fingerprint;
}

/** The exact answer, or undefined when the search gave up. */
export function areEquivalent(first: Puzzle, second: Puzzle, budget: Budget): boolean | undefined {
  const wanted = String(groupSizes(first.box));
  const colours = coloursOf(first, budget);
  for (const other of [second, transposed(second)]) {
    if (other.givens.length !== first.givens.length || String(groupSizes(other.box)) !== wanted) continue;
    const answer = canMatch(first, colours, other, coloursOf(other, budget), budget);
    if (answer !== false) return answer;
  }
  return false;
}

/**
 * Looks for a way to pair the rows, columns and digits of `a` with those of `b`. Only parts of one colour can be paired.
 * While some part has a choice, it tries each: the two get a colour of their own, and refining spreads the news.
 */
function canMatch(a: Puzzle, aColours: Colours, b: Puzzle, bColours: Colours, budget: Budget): boolean | undefined {
  if (!spend(budget, aColours.length)) return undefined;
  if (String(aColours.toSorted()) !== String(bColours.toSorted())) return false;
  const side = aColours.length / 3;
  const parts = usedParts(a, side);
  const partnersOf = (part: number): number[] =>
    Array.from({ length: side }, (_, index) => part - (part % side) + index).filter(
      (other) => bColours[other] === aColours[part],
    );
  const undecided = parts.find((part) => partnersOf(part).length !== 1);
  if (undecided === undefined) return isMatch(a, b, new Map(parts.map((part) => [part, partnersOf(part)[0]])));
  const singledOut = (puzzle: Puzzle, colours: Colours, part: number): Colours =>
    refined(puzzle, colours.with(part, mixed(colours[part], 3)), budget);
  const aNext = singledOut(a, aColours, undecided);
  for (const partner of partnersOf(undecided)) {
    const answer = canMatch(a, aNext, b, singledOut(b, bColours, partner), budget);
    if (answer !== false) return answer;
  }
  return false;
}

/** The rows, columns and digits that have a given. The rest can go anywhere. */
function usedParts({ givens }: Puzzle, side: number): number[] {
  const parts = new Set<number>();
  givens.forEach((digit, cell) => {
    if (digit)
      parts
        .add(Math.floor(cell / side))
        .add(side + (cell % side))
        .add(2 * side + digit - 1);
  });
  return [...parts];
}

/** Checks a pairing cell by cell, so that no answer rests on a hash. */
function isMatch(a: Puzzle, b: Puzzle, pairing: ReadonlyMap<number, number>): boolean {
  const side = a.box[0] * a.box[1];
  const sizes = groupSizes(a.box);
  const groupOf = (line: number): number => line - ((line % side) % sizes[line < side ? 0 : 1]);
  const lines = [...pairing].filter(([part]) => part < 2 * side);
  const keepsBands = lines.every(([one, oneImage]) =>
    lines.every(([two, twoImage]) => (groupOf(one) === groupOf(two)) === (groupOf(oneImage) === groupOf(twoImage))),
  );
  const imageOf = (part: number): number => (pairing.get(part) ?? 0) % side;
  const image: number[] = new Array(side * side).fill(0);
  a.givens.forEach((digit, cell) => {
    if (digit)
      image[imageOf(Math.floor(cell / side)) * side + imageOf(side + (cell % side))] =
        imageOf(2 * side + digit - 1) + 1;
  });
  const isOneToOne = new Set(pairing.values()).size === pairing.size;
  return isOneToOne && keepsBands && image.every((digit, cell) => digit === b.givens[cell]);
}
