/** How far to dig a solved grid, and in what way, for each kind of order. */
import { LEVEL_CEILINGS, levelOf } from "../level.ts";
import type { Random } from "../random.ts";
import { needsNoGuess } from "../solve/kernel/kernel.ts";
import { suitsKernel } from "../solve/search.ts";
import { type LogicSolve, solveWithinCeiling } from "../solve-by-logic.ts";
import { type Dig, hiddenSinglesRefill, type Orbit, remove, singlesRefill, staysUnique, toggle } from "./dig.ts";
import { ceilingOf, meetsOrder, type Order } from "./order.ts";

/** Above this side, digging until no given can go is slow, and mostly ends beyond the reach of logic. */
const LARGEST_MINIMAL_SIDE = 9;

/** Digs an ordinary puzzle, and rates it if it is within the order's ceiling. */
export function digToOrder(dig: Dig, orbits: Orbit[], order: Order, random: Random): LogicSolve | undefined {
  const ceiling = ceilingOf(order);
  if (ceiling <= LEVEL_CEILINGS.easy) {
    digEasy(dig, orbits, random);
    return rateDig(dig, ceiling);
  }
  const rated = digBeyondEasy(dig, orbits, order);
  if (!rated || levelOf(rated.rating) !== "easy" || !meetsOrder(order, rated)) return rated;
  // The puzzle is rated Easy, but it has too few givens to feel easy, so some are put back.
  const fewest = easyGivens(dig, random);
  for (const orbit of orbits.toReversed()) {
    if (!dig.givens[orbit[0]] && dig.givenCount < fewest) toggle(dig, orbit);
  }
  return rateDig(dig, ceiling);
}

export function digBeyondEasy(dig: Dig, orbits: Orbit[], order: Order): LogicSolve | undefined {
  return dig.shape.side > LARGEST_MINIMAL_SIDE
    ? digUntilHardEnough(dig, orbits, order)
    : digUntilMinimal(dig, orbits, order);
}

/**
 * Rates the puzzle as dug so far, if logic finishes it within the ceiling. The steps are kept, since finding them is
 * most of the work.
 */
function rateDig({ shape, givens, budget }: Dig, ceiling: number): LogicSolve | undefined {
  return solveWithinCeiling(shape, givens, ceiling, budget);
}

function digEasy(dig: Dig, orbits: Orbit[], random: Random): void {
  const fewest = easyGivens(dig, random);
  for (const orbit of orbits) {
    if (dig.givenCount - orbit.length >= fewest) remove(dig, orbit, hiddenSinglesRefill);
  }
}

/**
 * Picks the fewest givens that this Easy puzzle may have: 34 to 39 at 9×9, and the same share at other sizes. Up to
 * side 4 it is anything from none to half of the cells.
 */
function easyGivens({ shape }: Dig, random: Random): number {
  const [least, most] = shape.side > 4 ? [34 / 81, 39 / 81] : [0, 1 / 2];
  return Math.round(shape.cellCount * (least + (most - least) * random()));
}

/** Takes out every orbit that the solution's uniqueness allows. */
function digUntilMinimal(dig: Dig, orbits: Orbit[], order: Order): LogicSolve | undefined {
  for (const orbit of orbits) remove(dig, orbit, staysUnique);
  // Most such puzzles are at most Medium, and the kernel tells that far sooner than a rating does.
  const mustBeHard = order.advanced || order.level === "hard" || order.level === "evil";
  if (mustBeHard && suitsKernel(dig.shape) && needsNoGuess(dig.givens)) return undefined;
  return rateDig(dig, ceilingOf(order));
}

/**
 * Takes out every orbit that singles can put back. Then it takes out one more at a time, staying within the ceiling,
 * until the puzzle is hard enough.
 */
function digUntilHardEnough(dig: Dig, orbits: Orbit[], order: Order): LogicSolve | undefined {
  const ceiling = ceilingOf(order);
  const kept = orbits.filter((orbit) => !remove(dig, orbit, singlesRefill));
  let rated = rateDig(dig, ceiling);
  for (const orbit of kept) {
    if (!rated || meetsOrder(order, rated)) break;
    if (!remove(dig, orbit, staysUnique)) continue;
    const harder = rateDig(dig, ceiling);
    if (harder) rated = harder;
    else toggle(dig, orbit);
  }
  return rated;
}
