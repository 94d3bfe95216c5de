import { describe, expect, test } from "vitest";
import { budgetOf } from "../../../src/engine/budget.ts";
import { shapeOf } from "../../../src/engine/shape.ts";
import { boardOf } from "../../../src/engine/techniques/logic-board.ts";
import { easiestStep } from "../../../src/engine/techniques/step.ts";
import { FAMILIES, isTechniqueId, TECHNIQUES } from "../../../src/engine/techniques/table.ts";
import { describeStep, describeWhere } from "../../../src/words/en/hints/tell.ts";
import { puzzleOf, sparse } from "../solve/grids.ts";

const shape = shapeOf({ box: [3, 3] });
const cellAt = (name) => 9 * (name[1] - 1) + (name[3] - 1);
const nameOf = ([cell, digit]) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}=${digit}`;

/**
 * An empty grid with some candidates taken away. "r1c2:34" leaves a cell only 3 and 4. "r1:25" leaves the 1 of row 1
 * only its second and fifth cells, and likewise "c" for a column and "b" for a box.
 */
function boardWith(limits) {
  const masks = Array(81).fill(511);
  for (const [where, kept] of limits.split(" ").map((limit) => limit.split(":"))) {
    if (where.length === 4) masks[cellAt(where)] = [...kept].reduce((mask, digit) => mask | (1 << (digit - 1)), 0);
    else {
      const unit = shape.units[9 * "rcb".indexOf(where[0]) + (where[1] - 1)];
      for (const [index, cell] of unit.entries()) if (!kept.includes(index + 1)) masks[cell] &= ~1;
    }
  }
  return boardOf(shape, Array(81).fill(0), masks);
}

const stepOn = (board) => easiestStep(board, { unique: true, budget: budgetOf() });

describe("textbook patterns get the scale's rating", () => {
  test.each([
    ["pointing", 2.6, "b1:12", "r1c4=1 r1c5=1 r1c6=1 r1c7=1 r1c8=1 r1c9=1"],
    ["claiming", 2.8, "r1:12", "r2c1=1 r2c2=1 r2c3=1 r3c1=1 r3c2=1 r3c3=1"],
    ["skyscraper", 4.0, "r1:14 r5:15", "r2c5=1 r3c5=1 r4c4=1 r6c4=1"],
    ["two-string-kite", 4.1, "r1:27 c1:27", "r7c7=1"],
    ["turbot-fish", 4.2, "b1:15 r5:27", "r1c7=1"],
    ["turbot-fish", 4.3, "b1:2347 r5:17", "r1c7=1"],
    ["xy-wing", 4.2, "r1c1:12 r1c5:13 r5c1:23", "r5c5=3"],
    ["xyz-wing", 4.4, "r1c1:123 r1c5:13 r2c2:23", "r1c2=3 r1c3=3"],
    ["three-strong-links", 5.4, "r1:14 r4:47 r7:27", "r2c2=1 r3c2=1 r8c1=1 r9c1=1"],
    ["wxyz-wing", 5.5, "r1c1:1234 r1c4:24 r1c7:23 r2c2:14", "r1c2=4 r1c3=4"],
    ["mixed-chain", 7.1, "r1c1:12 r5c5:12 r9:15", "r1c5=2 r5c1=2"],
  ])("%s, %d", (technique, rating, limits, removed) => {
    const step = stepOn(boardWith(limits));
    expect([step.technique, step.rating]).toEqual([technique, rating]);
    expect(step.eliminate.map(nameOf).sort().join(" ")).toBe(removed);
  });

  test("a board with no pattern has no step", () => {
    expect(stepOn(boardWith("r1c1:12"))).toBeUndefined();
  });
});

describe("sentences", () => {
  const { givens } = sparse(
    [3, 3],
    [
      [0, 0, 1],
      [0, 1, 2],
      [0, 2, 3],
      [2, 0, 5],
      [2, 2, 6],
      [1, 7, 4],
    ],
  );
  const step = stepOn(boardOf(shape, givens));

  test("a hidden single names the digit that blocks the other cells", () => {
    expect(describeStep(shape, step)).toBe(
      "The top-left box needs a 4. Row 2 already has one, in column 8, so only r3c2 is left.",
    );
    expect(describeStep(shape, step, String, "long")).toContain("so only row 3, column 2 is left.");
    expect(step.evidence.cells).toEqual([cellAt("r2c8")]);
  });

  test("the first rung gives only the area", () => {
    expect(describeWhere(shape, step)).toBe("Look at the top-left box.");
  });

  test("digits are shown as asked, with the right article", () => {
    const small = shapeOf({ box: [2, 2] });
    const last = stepOn(boardOf(small, puzzleOf([2, 2], ".234 .... .... ....").givens));
    expect(describeStep(small, last, (digit) => "ABCD"[digit - 1])).toBe(
      "Row 1 has one empty cell and lacks only an A, so r1c1 is A.",
    );
  });
});

describe("the table", () => {
  test("runs from easiest to hardest, which ceilings rely on", () => {
    const ratings = TECHNIQUES.map(({ rating }) => rating);
    expect(ratings).toEqual(ratings.toSorted((a, b) => a - b));
  });

  test("has distinct ids, and a technique for every family", () => {
    expect(new Set(TECHNIQUES.map(({ id }) => id)).size).toBe(TECHNIQUES.length);
    expect(new Set(TECHNIQUES.map(({ family }) => family))).toEqual(new Set(FAMILIES));
    expect(["x-wing", "constructor", ""].map(isTechniqueId)).toEqual([true, false, false]);
  });
});
