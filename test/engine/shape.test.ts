import { describe, expect, test } from "vitest";
import { findCandidates } from "../../src/engine/candidates.ts";
import { findClashes } from "../../src/engine/clashes.ts";
import { digitsOf } from "../../src/engine/digits.ts";
import { sentenceOf } from "../../src/engine/failure.ts";
import { levelOf } from "../../src/engine/level.ts";
import { checkPuzzle, makeCode, parseCode } from "../../src/engine/puzzle.ts";
import { seededRandom, shuffled } from "../../src/engine/random.ts";
import { parseBox, shapeOf } from "../../src/engine/shape.ts";
import { describeClash, unitName } from "../../src/words/en/names.ts";
import { puzzleFaults } from "../../src/words/en/rules.ts";

const digits = (text) => [...text.replaceAll(" ", "")].map(Number);

describe("shapes", () => {
  test("3x2 boxes are three cells wide and two high", () => {
    const { units } = shapeOf({ box: [3, 2] });
    expect(units[12]).toEqual([0, 1, 2, 6, 7, 8]);
    expect(units[17]).toEqual([27, 28, 29, 33, 34, 35]);
  });

  test.each([
    [[1, 1], 0],
    [[1, 5], 8],
    [[2, 2], 7],
    [[2, 3], 12],
    [[3, 3], 20],
  ])("with %j boxes each cell has %i peers", (box, count) => {
    expect(new Set(shapeOf({ box }).peers.map((peers) => peers.length))).toEqual(new Set([count]));
  });

  test("a box is read as width by height, and a bad one gives its reason", () => {
    expect(parseBox("4×3", 25)).toEqual([4, 3]);
    expect(sentenceOf(puzzleFaults, parseBox("6x5", 25))).toContain("the limit is 25");
    expect(sentenceOf(puzzleFaults, parseBox("0x3", 25))).toContain("from 1");
    expect(sentenceOf(puzzleFaults, parseBox("nine", 25))).toContain("like 3x3");
  });

  test.each([
    [[3, 3], 18, "the top-left box"],
    [[3, 3], 22, "the centre box"],
    [[3, 2], 15, "the middle-right box"],
    [[2, 3], 16, "the bottom-centre box"],
    [[4, 4], 38, "box 7"],
    [[3, 3], 10, "column 2"],
  ])("with %j boxes unit %i is %s", (box, unit, name) => {
    expect(unitName(shapeOf({ box }), unit)).toBe(name);
  });
});

describe("rules", () => {
  const shape = shapeOf({ box: [2, 2] });

  test("a digit twice in a row and a box breaks both", () => {
    expect(findClashes(shape, digits("1100 0000 0000 0000")).map((clash) => describeClash(shape, clash))).toEqual([
      "row 1 has 1 twice, at row 1, column 1 and row 1, column 2",
      "the top-left box has 1 twice, at row 1, column 1 and row 1, column 2",
    ]);
  });

  test("candidates are what row, column and box leave", () => {
    const candidates = findCandidates(shape, digits("0010 0200 0000 3000"));
    expect([0, 2, 3].map((cell) => digitsOf(candidates[cell]))).toEqual([[4], [], [2, 3, 4]]);
  });
});

describe("puzzles", () => {
  test("a code uses letters from 10 and names a bad character", () => {
    expect(makeCode([0, 9, 10, 25])).toBe("09AP");
    expect(parseCode([2, 1], "1..2")).toEqual({ box: [2, 1], givens: [1, 0, 0, 2] });
    expect(sentenceOf(puzzleFaults, parseCode([2, 1], "1030"))).toContain('character 3 is "3"');
    expect(sentenceOf(puzzleFaults, parseCode([2, 1], "100"))).toContain("4 cells, not 3");
  });

  test("a digit past the side is named by its place", () => {
    expect(sentenceOf(puzzleFaults, checkPuzzle({ box: [2, 1], givens: [0, 0, 3, 0] }, 25))).toContain(
      "row 2, column 1 holds 3",
    );
  });

  test("levels end at 1.5, 2.8 and 4.4", () => {
    expect([1.5, 1.7, 2.8, 3, 4.4, 4.5].map(levelOf)).toEqual(["easy", "medium", "medium", "hard", "hard", "evil"]);
  });

  test("a seed fixes a shuffle, and another seed changes it", () => {
    const order = (seed) => shuffled(seededRandom(seed), "abcdefghijkl").join("");
    expect(order(1)).toBe(order("1"));
    expect(order(1)).not.toBe(order(2));
    expect([...order(1)].sort().join("")).toBe("abcdefghijkl");
  });
});
