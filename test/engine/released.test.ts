/**
 * Ratings are promises, so the table in released/ is never made again. Release 1.0.0 generated the
 * puzzles, by level, shape and technique, and graded them. A digest is the start of the SHA-256 of a walkthrough's steps.
 */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { LEVELS } from "../../src/engine/level.ts";
import { parseCode } from "../../src/engine/puzzle.ts";
import { parseBox } from "../../src/engine/shape.ts";
import { RATING_ORDER } from "../../src/engine/techniques/table.ts";
import { explain, grade } from "../../src/index.ts";

function rowsOf(file) {
  const [, ...lines] = readFileSync(new URL(`released/${file}`, import.meta.url), "utf8")
    .trimEnd()
    .split("\n");
  return lines.map((line) => line.split("\t"));
}

function digestOf(steps) {
  const effects = steps.map(({ technique, rating, place, eliminate }) => [technique, rating, place, eliminate]);
  return createHash("sha256").update(JSON.stringify(effects)).digest("hex").slice(0, 12);
}

describe("puzzles keep the rating, level, effort and steps that they were released with", () => {
  test.each(LEVELS)("%s", (level) => {
    const rows = rowsOf("ratings.tsv").filter((row) => row[3] === level);
    expect(rows.length).toBeGreaterThan(40);
    for (const row of rows) {
      const [box, givens] = row;
      const puzzle = parseCode(parseBox(box, 25), givens);
      const graded = grade(puzzle);
      const { steps } = explain(puzzle);
      const found = [graded.rating, graded.level, graded.effort, graded.techniques.join(" "), steps.length];
      expect([box, givens, ...found.map(String), digestOf(steps)]).toEqual(row);
    }
  });
});

test("the rating order has the 39 released techniques for ordinary puzzles", () => {
  expect(RATING_ORDER.filter(({ needs }) => !needs)).toHaveLength(39);
});
