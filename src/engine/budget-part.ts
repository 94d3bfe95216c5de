import { type Budget, budgetOf, spend } from "./budget.ts";

/** Gives a search no more than `limit` of what is left of the budget, so that nobody waits long for what is only advice. */
export function withPart<T>(budget: Budget, limit: number, search: (part: Budget) => T): T {
  const part = budgetOf(Math.min(limit, budget.limit - budget.spent));
  const result = search(part);
  spend(budget, part.spent);
  return result;
}
