/**
 * Lists the techniques of every puzzle in the stock, for the filter of /puzzles: `npm run technique-index`. The stock and
 * the ratings are frozen, so it needs to be run again only when the choice of hints has changed.
 */
import { readFileSync, writeFileSync } from "node:fs";
import { OFFERED_BOXES } from "../src/bank/catalogue.ts";
import { parseEntry } from "../src/bank/entry.ts";
import { budgetOf } from "../src/engine/budget.ts";
import type { Graded } from "../src/engine/generate/make.ts";
import { rate } from "../src/engine/grade.ts";
import { LEVELS } from "../src/engine/level.ts";
import { makeBox, shapeOf } from "../src/engine/shape.ts";
import { solveByLogic } from "../src/engine/solve-by-logic.ts";
import { boardOf } from "../src/engine/techniques/logic-board.ts";
import { applyStep } from "../src/engine/techniques/step.ts";
import { BASICS, RATING_ORDER, TECHNIQUES, type TechniqueId, techniqueOf } from "../src/engine/techniques/table.ts";
import { teachingStep } from "../src/engine/techniques/teaching.ts";

const budget = budgetOf();
const ANY_SINGLE = techniqueOf("naked-single").rating;

/** The techniques that hints use on a puzzle, but that no rating does. Singles are filled in without asking. */
function hintedTechniques(puzzle: Graded): TechniqueId[] {
  const board = boardOf(shapeOf(puzzle), puzzle.givens);
  const used: TechniqueId[] = [];
  for (;;) {
    solveByLogic(board, ANY_SINGLE, budget);
    const step = board.emptyCells ? teachingStep(board, { unique: true, budget }) : undefined;
    if (!step) return used.filter((id) => !RATING_ORDER.includes(techniqueOf(id)));
    used.push(step.technique);
    applyStep(board, step);
  }
}

/** Following the hints costs ten times as much as rating, and one puzzle in this many gives plenty to choose from. */
const HINTED_EVERY = 4;

function techniquesOf(puzzle: Graded, place: number): TechniqueId[] {
  const rated = rate(shapeOf(puzzle), puzzle.givens, { ceiling: puzzle.rating, budget })?.techniques ?? [];
  const isAdvanced = makeBox(puzzle.box) === "3x3" && rated.some((id) => !BASICS.includes(techniqueOf(id)));
  return isAdvanced && place % HINTED_EVERY === 0 ? [...rated, ...hintedTechniques(puzzle)] : rated;
}

const lines: string[] = [];
for (const box of OFFERED_BOXES) {
  const text = readFileSync(new URL(`../src/bank/stock/${makeBox(box)}.txt`, import.meta.url), "utf8");
  for (const [index, paragraph] of text.trimEnd().split("\n\n").entries()) {
    const used = paragraph
      .split("\n")
      .map((entry, place) => techniquesOf(parseEntry(box, LEVELS[index], entry), place));
    for (const { id } of TECHNIQUES) {
      const bits = used.map((ids) => Number(ids.includes(id))).join("");
      const hex = bits.replace(/.{1,4}/g, (four) => Number.parseInt(four.padEnd(4, "0"), 2).toString(16));
      if (bits.includes("1")) lines.push(`${makeBox(box)} ${LEVELS[index]} ${id} ${hex}`);
    }
  }
  writeFileSync(new URL("../src/bank/technique-index.txt", import.meta.url), `${lines.join("\n")}\n`);
  console.log(`Indexed ${makeBox(box)}.`);
}
