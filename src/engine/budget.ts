import { describeValue, isRecord, wrongType } from "./values.ts";

/**
 * Searches are bounded by counted work, never by a clock: clocks stand still during CPU work on Workers, and a count
 * gives the same answer on every machine. One unit is about a microsecond of warm code, whichever search spends it.
 */
export interface Budget {
  readonly limit: number;
  spent: number;
}

/**
 * About a minute of work. A real 81×81 is solved in a thirtieth of it, and a 9×9 is graded in a hundredth, but a large
 * grid that is about half full could otherwise take years.
 */
export const DEFAULT_BUDGET = 60_000_000;

export function budgetOf(limit: number = Number.POSITIVE_INFINITY): Budget {
  if (typeof limit !== "number") throw new RangeError(badLimit(limit));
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

/** Gives a search no more than `limit` of what is left of the budget, so that nobody waits long for what is only advice. */
export function withPart<T>(budget: Budget, limit: number, search: (part: Budget) => T): T {
  // A budget that is overspent leaves nothing, and a search would refuse a limit below that.
  const part = budgetOf(Math.max(0, Math.min(limit, budget.limit - budget.spent)));
  const result = search(part);
  spend(budget, part.spent);
  return result;
}

/** What the library's callers pass: a limit, a Budget to charge in place, or nothing for the default. */
export function toBudget(option: number | Budget = DEFAULT_BUDGET): Budget {
  const budget = isRecord(option) ? (option as Budget) : budgetOf(option as number);
  if (typeof budget.limit !== "number" || !(budget.limit >= 0)) {
    throw new RangeError(
      isRecord(option) ? `${badLimit(budget.limit)}; make a shared one with budgetOf` : badLimit(option),
    );
  }
  if (typeof budget.spent !== "number" || Number.isNaN(budget.spent)) {
    throw wrongType("budget.spent", "a number", budget.spent);
  }
  return budget;
}

function badLimit(limit: unknown): string {
  return `a budget is an amount of work from 0 up, not ${describeValue(limit)}`;
}
