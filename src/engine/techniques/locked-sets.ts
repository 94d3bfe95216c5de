import { type Budget, spend } from "../budget.ts";
import { countDigits } from "../digits.ts";

/** Some needs that between them have only as many options as they are needs, and so use them all up. */
export interface LockedSet {
  /** A mask over the list of needs that was searched. */
  readonly members: number;
  /** The union of their options. */
  readonly options: number;
}

const WORK_PER_TRY = 0.012;

/** The one search behind naked subsets, hidden subsets and fish: they differ only in which needs they list. */
export function lockedSets(
  count: number,
  optionsAt: (index: number) => number,
  size: number,
  budget: Budget,
): LockedSet[] {
  let usable = 0;
  for (let index = 0; index < count; index++) {
    const options = optionsAt(index);
    if (options & (options - 1) && countDigits(options) <= size) usable |= 1 << index;
  }
  const found: LockedSet[] = [];
  let tries = count;
  // Sets come in order of their last member, as on the rating scale.
  const extend = (pool: number, members: number, options: number, missing: number): void => {
    for (let rest = pool; rest; rest &= rest - 1) {
      const member = rest & -rest;
      const union = options | optionsAt(31 - Math.clz32(member));
      const width = countDigits(union);
      tries++;
      if (width > size) continue;
      if (missing > 1) extend(pool & (member - 1), members | member, union, missing - 1);
      else if (width === size) found.push({ members: members | member, options: union });
    }
  };
  if (countDigits(usable) >= size) extend(usable, 0, 0, size);
  spend(budget, tries * WORK_PER_TRY);
  return found;
}
