import { type Budget, spend } from "../budget.ts";
import type { Shape } from "../shape.ts";

/** How many cells the rule check reads in one unit of work. */
const READS_PER_WORK = 250;

export interface Enumeration {
  readonly solutions: number[][];
  readonly gaveUp: boolean;
  /** Assignments checked. */
  readonly tried: number;
}

/** How many ways there are to put a digit in every empty cell. */
export function countAssignments({ side }: Shape, givens: readonly number[]): bigint {
  return BigInt(side) ** BigInt(givens.filter((digit) => digit === 0).length);
}

/**
 * Tries every assignment of digits to the empty cells, in order, until `limit` of them keep the rules. It prunes
 * nothing on purpose: it is too plain to be wrong, which makes it the oracle for the other solvers.
 */
export function enumerate(shape: Shape, givens: readonly number[], limit: number, budget: Budget): Enumeration {
  const empties = [...givens.keys()].filter((cell) => givens[cell] === 0);
  const digits = givens.map((given) => given || 1);
  const solutions: number[][] = [];
  let tried = 0;
  let reads = 0;

  // Stamping each digit with the unit being read saves clearing the array between units.
  const seenIn = new Float64Array(shape.side + 1);
  let stamp = 0;
  const keepsRules = (): boolean => {
    for (const unit of shape.units) {
      stamp++;
      for (const cell of unit) {
        reads++;
        if (seenIn[digits[cell]] === stamp) return false;
        seenIn[digits[cell]] = stamp;
      }
    }
    return true;
  };

  // Counts up like an odometer, and is false once it has gone all the way round.
  const nextAssignment = (): boolean => {
    for (let index = empties.length - 1; index >= 0; index--) {
      if (digits[empties[index]]++ < shape.side) return true;
      digits[empties[index]] = 1;
    }
    return false;
  };

  do {
    for (; reads >= 0; reads -= READS_PER_WORK) if (!spend(budget, 1)) return { solutions, gaveUp: true, tried };
    tried++;
    if (keepsRules()) solutions.push([...digits]);
  } while (solutions.length < limit && nextAssignment());
  return { solutions, gaveUp: false, tried };
}
