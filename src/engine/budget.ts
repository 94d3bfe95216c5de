/**
 * Searches are bounded by counted work, never by a clock: clocks stand still during CPU work on Workers, and a count
 * gives the same answer on every machine. One unit is about a microsecond of warm code, whichever search spends it.
 */
export interface Budget {
  readonly limit: number;
  spent: number;
}

export function budgetOf(limit: number = Number.POSITIVE_INFINITY): Budget {
  return { limit, spent: 0 };
}

/** Counts some work, and tells whether the search may go on. */
export function spend(budget: Budget, work: number): boolean {
  budget.spent += work;
  return budget.spent <= budget.limit;
}

export function isSpent(budget: Budget): boolean {
  return budget.spent > budget.limit;
}

/** What the library's callers pass: a limit, a Budget to charge in place, or nothing for no limit. */
export function toBudget(option?: number | Budget): Budget {
  const budget = typeof option === "object" ? option : budgetOf(option);
  if (typeof budget.limit === "number" && budget.limit >= 0) return budget;
  throw new RangeError(`a budget is an amount of work from 0 up, not ${budget.limit}`);
}
