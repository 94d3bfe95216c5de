import type { Rated } from "../grade.ts";
import { isLevel, LEVEL_CEILINGS, LEVEL_NAMES, LEVELS, type Level, levelOf } from "../level.ts";
import { listOf } from "../names.ts";
import { type Box, boxFault, MAX_PLAY_SIDE, makeBox } from "../shape.ts";
import { SYMMETRIES, type Symmetry } from "../symmetry.ts";
import { isTechniqueId, TECHNIQUES, type TechniqueId, techniqueOf } from "../techniques/table.ts";

/** What kind of puzzle to make. With no level, no technique and not `advanced`, any will do. */
export interface Order {
  readonly box: Box;
  readonly symmetry: Symmetry;
  readonly level?: Level;
  /** Needs something beyond naked and hidden pairs: an X-wing, or a rating of 3.6 or more. */
  readonly advanced?: boolean;
  /** Is solved with this technique. With nothing else asked, it is of the technique's own level. */
  readonly technique?: TechniqueId;
}

/** Above this, steps are trial and error rather than patterns that a person would enjoy finding. */
const PUBLISHED_CEILING = 7.5;
const ADVANCED_RATING = 3.6;

/** The levels that puzzles of a shape can have. Up to side 4, hidden singles finish every one. */
export function levelsAt([width, height]: Box): readonly Level[] {
  return width * height <= 4 ? ["easy"] : LEVELS;
}

/** The highest rating that can fill an order. */
export function ceilingOf({ level, advanced, technique }: Order): number {
  const needed = technique ? techniqueOf(technique).rating : 0;
  // Only asking for such a technique by name lifts the ceiling, and by enough for its longer chains.
  if (needed >= PUBLISHED_CEILING) return needed + 1;
  return Math.min(LEVEL_CEILINGS[level ?? (technique && !advanced ? levelOf(needed) : "evil")], PUBLISHED_CEILING);
}

/** Whether a puzzle within the order's ceiling is what was ordered. */
export function fills({ level, advanced, technique }: Order, { rating, techniques }: Rated): boolean {
  return (
    (!level || levelOf(rating) === level) &&
    (!advanced || rating >= ADVANCED_RATING || techniques.includes("x-wing")) &&
    (!technique || techniques.includes(technique))
  );
}

/** Why no puzzle can fill an order, or undefined when the search is worth starting. */
export function orderFault(order: Order): string | undefined {
  return wordFault(order) ?? boxFault(order.box, MAX_PLAY_SIDE) ?? shapeFault(order) ?? conflictFault(order);
}

function wordFault({ box, level, symmetry, technique }: Order): string | undefined {
  if (!Array.isArray(box) || box.length !== 2) return "a box is [width, height], like [3, 3]";
  if (level !== undefined && !isLevel(level)) return `"${level}" is not a level; choose ${listOf(LEVELS, "or")}`;
  if (!SYMMETRIES.includes(symmetry)) return `"${symmetry}" is not a symmetry; choose ${listOf(SYMMETRIES, "or")}`;
  if (technique === undefined || isTechniqueId(technique)) return undefined;
  const ids = TECHNIQUES.map(({ id }) => id);
  return `"${technique}" is not a technique; choose ${listOf(ids, "or")}`;
}

function shapeFault({ box, level, advanced, technique }: Order): string | undefined {
  const side = box[0] * box[1];
  const asked = [level, advanced ? "hard" : undefined, technique && levelOf(techniqueOf(technique).rating)] as const;
  if (asked.some((each) => each && !levelsAt(box).includes(each))) {
    return `every ${side}×${side} puzzle is Easy, because hidden singles finish them all; try a larger box, like 3x2`;
  }
  if (technique && techniqueOf(technique).family === "intersections" && box.includes(1)) {
    return `${technique} needs boxes that cross lines, and ${makeBox(box)} boxes are lines themselves`;
  }
  return undefined;
}

function conflictFault(order: Order): string | undefined {
  const { level, advanced, technique } = order;
  if (!level) return undefined;
  const limit = `${LEVEL_NAMES[level]} stops at ${LEVEL_CEILINGS[level]}`;
  const { rating } = techniqueOf(technique ?? "last-cell");
  if (rating > LEVEL_CEILINGS[level]) return `${technique} is rated ${rating.toFixed(1)}, but ${limit}`;
  if (advanced && techniqueOf("x-wing").rating > LEVEL_CEILINGS[level]) {
    return `advanced puzzles are Hard or Evil, but ${limit}`;
  }
  return undefined;
}
