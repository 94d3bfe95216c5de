import { budgetOf } from "../budget.ts";
import { areEquivalent, fingerprintOf } from "../equivalence.ts";
import type { Puzzle } from "../puzzle.ts";
import type { Box } from "../shape.ts";

/** Smaller shapes have too few solution grids to give every puzzle its own: 4×4 has two, and 6×6 has 49. */
const OWN_GRID_FROM_SIDE = 8;

const COMPARISON_WORK = 5_000_000;

/** What two duplicates have in common, up to equivalence: the solution grid from side 8 up, else the givens. */
export function identityOf({ box, givens }: Puzzle, onlySolution: readonly number[] | undefined): Puzzle {
  return { box, givens: onlySolution && box[0] * box[1] >= OWN_GRID_FROM_SIDE ? onlySolution : givens };
}

/** The identities met so far, by fingerprint. Digits are kept one to a character, since there may be millions. */
export type Seen = Map<number, { readonly box: Box; readonly digits: string }[]>;

/**
 * Whether nothing equivalent has been seen, in which case this has now. Fingerprints only pick what to compare, and a
 * comparison that gives up counts as a difference, so a puzzle is never dropped on a guess.
 */
export function isFirstSeen(seen: Seen, identity: Puzzle): boolean {
  const fingerprint = fingerprintOf(identity, budgetOf());
  const alike = seen.get(fingerprint) ?? [];
  for (const { box, digits } of alike) {
    const givens = Array.from(digits, (character) => character.charCodeAt(0));
    if (areEquivalent(identity, { box, givens }, budgetOf(COMPARISON_WORK))) return false;
  }
  seen.set(fingerprint, alike.concat({ box: identity.box, digits: String.fromCharCode(...identity.givens) }));
  return true;
}
