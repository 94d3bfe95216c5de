import { describe, expect, test } from "vitest";
import { OFFERED_BOXES, offeredLevels } from "../../src/bank/catalogue.ts";
import {
  apiPick,
  stockCount,
  stockEntries,
  stockPick,
  stockPuzzle,
  stockSeries,
  stockText,
} from "../../src/bank/stock.ts";
import { budgetOf } from "../../src/engine/budget.ts";
import { findCandidates } from "../../src/engine/candidates.ts";
import { bit } from "../../src/engine/digits.ts";
import { fingerprintOf } from "../../src/engine/equivalence.ts";
import { identityOf, isFirstSeen } from "../../src/engine/generate/duplicates.ts";
import { grade } from "../../src/engine/grade.ts";
import { hasValidChecksum } from "../../src/engine/hash.ts";
import { LEVELS, levelOf } from "../../src/engine/level.ts";
import { nextStep } from "../../src/engine/next-step.ts";
import { makeCode } from "../../src/engine/puzzle.ts";
import { shapeOf } from "../../src/engine/shape.ts";
import { solve } from "../../src/engine/solve/solve.ts";
import { isRotationallySymmetric } from "../engine/scramble.ts";

const upTo = (count) => [...Array(count).keys()];
const SHELVES = OFFERED_BOXES.flatMap((box) => offeredLevels(box).map((level) => [box, level]));

/** Takes hints until there are no more, and gives the board they leave. */
function followHints({ box, givens }) {
  const shape = shapeOf({ box });
  const digits = [...givens];
  const ruledOut = givens.map(() => 0);
  for (;;) {
    const candidates = findCandidates(shape, digits).map((mask, cell) => mask & ~ruledOut[cell]);
    const next = nextStep(shape, digits, candidates, { unique: true, budget: budgetOf() });
    if (next.kind !== "step") return digits;
    for (const [cell, digit] of next.step.place) digits[cell] = digit;
    for (const [cell, digit] of next.step.eliminate) ruledOut[cell] |= bit(digit);
  }
}

async function sha256(text) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return [...new Uint8Array(digest, 0, 8)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

test("the site offers the levels that exist, and 1,000 of each at 9×9", () => {
  expect([offeredLevels([2, 2]), offeredLevels([5, 5]), offeredLevels([5, 2])]).toEqual([["easy"], LEVELS, []]);
  expect(LEVELS.map((level) => stockCount([3, 3], level))).toEqual([1000, 1000, 1000, 1000]);
  expect(Math.min(...SHELVES.map(([box, level]) => stockCount(box, level)))).toBeGreaterThanOrEqual(24);
});

test.each(OFFERED_BOXES)("every %ix%i entry has one solution and symmetric givens, and repeats no other", (...box) => {
  const seen = new Map();
  for (const level of offeredLevels(box)) {
    const puzzles = upTo(stockCount(box, level)).map((index) => stockPuzzle(box, level, index));
    const faulty = stockEntries(box, level).filter((entry, index) => {
      const puzzle = puzzles[index];
      const { status, solution } = solve(puzzle);
      const identity = identityOf(puzzle, solution);
      const isFiled =
        levelOf(puzzle.rating) === level &&
        puzzle.rating <= 7.5 &&
        puzzle.effort >= puzzles[Math.max(0, index - 1)].effort;
      return !(
        status === "unique" &&
        isRotationallySymmetric(puzzle) &&
        isFiled &&
        hasValidChecksum(entry) &&
        entry.includes(`#${fingerprintOf(identity, budgetOf()).toString(36)} `) &&
        isFirstSeen(seen, identity)
      );
    });
    expect(faulty).toEqual([]);
  }
});

test("every Easy 9×9 has at least 34 givens", () => {
  const counts = upTo(1000).map((number) => stockPick("easy", number).givens.filter(Boolean).length);
  expect(Math.min(...counts)).toBeGreaterThanOrEqual(34);
});

test.each(SHELVES)("a sample with %j boxes at %s keeps its level in disguise, and hints finish it", (box, level) => {
  const side = box[0] * box[1];
  for (const puzzle of stockSeries(box, level, "sample", side === 9 ? 20 : side < 9 ? 5 : 1)) {
    expect(grade(puzzle)).toMatchObject({ status: "graded", level });
    expect(followHints(puzzle)).toEqual(solve(puzzle).solution);
  }
});

describe("picks", () => {
  const countDifferent = (puzzles) => {
    const seen = new Map();
    return puzzles.filter((puzzle) => isFirstSeen(seen, identityOf(puzzle, solve(puzzle).solution))).length;
  };

  test("1,000 numbers in a row give 1,000 different puzzles, and the next is the first in a new disguise", () => {
    const picks = upTo(1001).map((offset) => stockPick("medium", 998_999 + offset));
    expect(countDifferent(picks)).toBe(1000);
    expect(picks[1000].givens).not.toEqual(picks[0].givens);
    expect(picks.every(isRotationallySymmetric)).toBe(true);
  });

  test("a series has no repeats, and a longer one starts with the shorter", () => {
    const series = stockSeries([2, 2], "easy", "class 4", 60);
    expect(countDifferent(series)).toBe(60);
    expect(stockSeries([2, 2], "easy", "class 4", 6)).toEqual(series.slice(0, 6));
    expect(stockSeries([2, 2], "easy", "class 5", 6)).not.toEqual(series.slice(0, 6));
  });
});

// A failure here means that past dailies, API answers or printed sheets would change. See docs/stored-formats.md.
describe("what has been published stays the same", () => {
  test("the stock", async () => {
    const hashes = await Promise.all(
      OFFERED_BOXES.map(async (box) => `${box.join("x")} ${await sha256(stockText(box))}`),
    );
    expect(hashes).toEqual([
      "2x2 9dc5b4b19f1c773d",
      "3x2 273bb7d07a249730",
      "4x2 8e25834ccee56bd4",
      "3x3 1f282d2880e23e17",
      "4x3 d8c84f24729e8c78",
      "4x4 c786130d438b143f",
      "5x5 df19a85c84c6b690",
    ]);
  });

  test("the picks", () => {
    const picks = [
      stockPick("easy", 0),
      stockPick("medium", 123_456),
      stockPick("hard", 358),
      stockPick("evil", 999_999),
    ];
    expect(picks.map(({ givens }) => makeCode(givens))).toEqual([
      "213005000080400060600800509306210805052706140107083602905002008030009050000600937",
      "006000054200800030001050009000908020008603400090507000800070500060004002370000900",
      "650780001000063000000900040020100600096508420005006090060007000000350000900041085",
      "086009000004000605900650800000071300090040010008320000009067003705000100000400920",
    ]);
  });

  test("the API's picks", async () => {
    const picks = [apiPick("easy", 0), apiPick("medium", 123_456), apiPick("hard", 368), apiPick("evil", 999_999)];
    expect(await sha256(picks.map(({ givens }) => makeCode(givens)).join())).toEqual("60f6be3155ccdb4c");
  });

  test("the series", async () => {
    const puzzles = SHELVES.flatMap(([box, level]) => stockSeries(box, level, 2026, 3));
    expect(await sha256(puzzles.map(({ givens }) => makeCode(givens)).join())).toEqual("f7fd407fc7d29ce5");
  });
});
