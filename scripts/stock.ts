/**
 * Makes the starter stock of a newly listed shape: `npm run stock` for all that have no file, or `npm run stock -- NAME` for
 * one. It never replaces a file, because published dailies and links are functions of the stock.
 */
import { existsSync, writeFileSync } from "node:fs";
import { gridName, LISTINGS, offeredLevels } from "../src/bank/catalogue.ts";
import { byEffort, type Entry, isAmong, makeEntry } from "../src/bank/entry.ts";
import { disguisedVariant, FORMS } from "../src/bank/variant-disguise.ts";
import { budgetOf } from "../src/engine/budget.ts";
import { disguised } from "../src/engine/disguise.ts";
import { identityOf, isFirstSeen, type Seen } from "../src/engine/generate/duplicates.ts";
import { type Graded, makePuzzle } from "../src/engine/generate/make.ts";
import { rate } from "../src/engine/grade.ts";
import type { Level } from "../src/engine/level.ts";
import { hasRules } from "../src/engine/puzzle.ts";
import { below, type Random, seededRandom } from "../src/engine/random.ts";
import type { Variant } from "../src/engine/rules/variants.ts";
import { type Box, shapeOf } from "../src/engine/shape.ts";
import { listOf } from "../src/words/en/grammar.ts";

const DISGUISES_TRIED = 8;
const TRIES_PER_ENTRY = 100;

/** Where several steps are equally easy, the one taken depends on the layout, and now and then the rating does too. */
function keepsRatingInDisguise(puzzle: Graded, random: Random): boolean {
  const options = { ceiling: puzzle.rating, budget: budgetOf() };
  for (let tried = 0; tried < DISGUISES_TRIED; tried++) {
    const other = hasRules(puzzle) ? disguisedVariant(puzzle, below(random, FORMS), random) : disguised(puzzle, random);
    if (rate(shapeOf(other), other.givens, options)?.rating !== puzzle.rating) return false;
  }
  return true;
}

function makeLevel(box: Box, level: Level, count: number, seen: Seen, variant?: Variant): Entry[] {
  const name = gridName(box, variant);
  const random = seededRandom(`stock/${name}/${level}`);
  const budget = budgetOf();
  const entries: Entry[] = [];
  let made = 0;
  while (entries.length < count) {
    const puzzle = makePuzzle({ box, level, variant, symmetry: "rotational" }, random, budget);
    if (++made > count * TRIES_PER_ENTRY) throw new Error(`${name} has too few ${level} puzzles to stock ${count}`);
    if (!puzzle || !keepsRatingInDisguise(puzzle, random)) continue;
    const entry = makeEntry(puzzle);
    if (variant ? !isAmong(entry, entries) : isFirstSeen(seen, identityOf(puzzle, puzzle.solution)))
      entries.push(entry);
  }
  console.log(`${name} ${level}: kept ${count} of ${made}, at a mean work of ${Math.round(budget.spent / made)}`);
  return entries.sort(byEffort);
}

const names = LISTINGS.map(({ box, variant }) => gridName(box, variant));
const fileOf = (name: string): URL => new URL(`../src/bank/stock/${name}.txt`, import.meta.url);
const isStocked = (name: string): boolean => existsSync(fileOf(name));
const wanted = process.argv.length > 2 ? process.argv.slice(2) : names.filter((name) => !isStocked(name));
const unknown = wanted.find((name) => !names.includes(name));
if (unknown) {
  console.error(`"${unknown}" is not a stocked shape; choose from ${listOf(names)}`);
  process.exit(2);
}
const stocked = wanted.find(isStocked);
if (stocked) {
  console.error(`${stocked} already has a stock, which is never replaced: published dailies and links depend on it`);
  process.exit(2);
}
if (wanted.length === 0) console.log("Every listed shape has its stock, so there is nothing to make.");
for (const { box, variant, stock, evilStock = stock } of LISTINGS.filter((_, index) => wanted.includes(names[index]))) {
  const seen: Seen = new Map();
  const paragraphs = offeredLevels(box).map((level) =>
    makeLevel(box, level, level === "evil" ? evilStock : stock, seen, variant).join("\n"),
  );
  writeFileSync(fileOf(gridName(box, variant)), `${paragraphs.join("\n\n")}\n`, { flag: "wx" });
}
