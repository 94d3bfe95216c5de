import { budgetOf } from "../budget.ts";
import { orThrow } from "../failure.ts";
import { seededRandom } from "../random.ts";
import { checkOptions, describeValue, wrongType } from "../values.ts";
import { type Generated, makePuzzle } from "./make.ts";
import { checkOrder, type Order } from "./order.ts";

export interface GenerateOptions extends Partial<Order> {
  /** The same seed and options give the same puzzle. Without one, every call gives a new puzzle. */
  readonly seed?: number | string;
  /** The most work to spend, in units of about a microsecond. */
  readonly budget?: number;
}

/**
 * This is about half a minute of work. It is enough for the rarer techniques, and it ends the search for one that a
 * shape never needs.
 */
const DEFAULT_BUDGET = 30_000_000;

/** Up to side 5 some levels never turn up, and there are so few puzzles to try that a few seconds of work show it. */
const TINY_BUDGET = 2_000_000;

/**
 * A new puzzle with one solution, which logic can finish: by default a 9×9 of any level, with rotationally symmetric
 * givens. Throws a RangeError that gives the reason when an option is malformed or no such puzzle can exist, and an
 * Error when the budget ends.
 */
export function generate(options: GenerateOptions = {}): Generated {
  const puzzle = puzzleInSeries(checkSeries(options), 0);
  if (!puzzle)
    throw new Error(
      "gave up: such puzzles are rare at this shape, or do not exist; pass a larger budget to look longer",
    );
  return puzzle;
}

function checkSeries(options: GenerateOptions): Series {
  const { box = [3, 3], symmetry = "rotational", seed = Math.random(), budget, ...wishes } = checkOptions(options);
  const { level, advanced, technique, variant } = wishes;
  const order = orThrow(checkOrder({ box, symmetry, level, advanced, technique, variant }));
  if (!["number", "string", "bigint"].includes(typeof seed)) throw wrongType("seed", "a number or a string", seed);
  if (budget !== undefined && !(typeof budget === "number" && budget >= 0)) {
    throw new RangeError(`a budget is an amount of work from 0 up, not ${describeValue(budget)}`);
  }
  return { order, seed, budget };
}

/** An endless series of puzzles. Each depends only on its index, so they can be made in any order, on any thread. */
export interface Series {
  readonly order: Order;
  readonly seed: number | string;
  /** The work allowed for each puzzle. */
  readonly budget?: number;
}

export function puzzleInSeries({ order, seed, budget }: Series, index: number): Generated | undefined {
  const limit = budget ?? (order.box[0] * order.box[1] > 5 ? DEFAULT_BUDGET : TINY_BUDGET);
  return makePuzzle(order, seededRandom(`${seed}/${index}`), budgetOf(limit));
}
