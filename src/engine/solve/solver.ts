import type { Budget } from "../budget.ts";
import type { Shape } from "../shape.ts";

/**
 * Counts solutions up to `limit`, or until the budget is spent, and adds them to `solutions` if that is given. Unless
 * `barredDigit` is 0, the empty `barredCell` may not hold it. The arguments are not gathered in an object, so that a
 * call allocates nothing.
 */
export type Solver = (
  shape: Shape,
  digits: ArrayLike<number>,
  barredCell: number,
  barredDigit: number,
  limit: number,
  budget: Budget,
  solutions?: number[][],
) => number;
