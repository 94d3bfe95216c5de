import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as exported from "../../src/index.ts";
import { objectsOf, pencilmark } from "../cli/pencilmark.ts";
import { X_PUZZLE } from "../engine/variants.ts";
import { EASY, IMPOSSIBLE, TWO_WAYS } from "../puzzles.ts";

const library = { ...exported };
const { generate, readPuzzles, solve, writePuzzle } = library;
const PUZZLE = { box: EASY.box, givens: EASY.givens };
const LINE = EASY.givens.join("");

/** Each function that takes a puzzle, with any argument that it needs before its options. */
const TAKERS = {
  solve: [],
  countSolutions: [],
  grade: [],
  explain: [],
  hint: [],
  candidates: [],
  isSolutionOf: [EASY.solution],
  writePuzzle: ["line"],
};

describe.each(Object.entries(TAKERS))("%s", (name, rest) => {
  test("refuses a field that it does not know", () => {
    expect(() => library[name]({ ...PUZZLE, cages: [] }, ...rest)).toThrow(RangeError);
    expect(() => library[name]({ ...PUZZLE, cages: [] }, ...rest)).toThrow('"cages"');
  });

  test("reads a string as a puzzle", () => {
    expect(library[name](LINE, ...rest)).toEqual(library[name](PUZZLE, ...rest));
  });
});

test.each([
  ...["solve", "countSolutions", "grade", "explain", "hint"].map((name) => [name, [PUZZLE]]),
  ["writePuzzle", [PUZZLE, "line"]],
  ["readPuzzles", [LINE]],
  ["readEach", [LINE]],
  ["createReader", []],
  ["generate", []],
])("%s refuses a misspelt option, and lists the right ones", (name, first) => {
  const call = () => library[name](...first, { budjet: 5 });
  expect(call).toThrow(RangeError);
  expect(call).toThrow(/"budjet".*budget/);
});

test.each(["solve", "solve --method brute --budget 9", "grade", "explain", "hint", "convert", "dedupe"])(
  "what %s writes as JSON is a puzzle",
  (words) => {
    const clash = { ...PUZZLE, givens: PUZZLE.givens.with(1, 9) };
    const mistaken = { ...PUZZLE, entries: PUZZLE.givens.with(1, 1), title: "Mine", author: "Me" };
    const badSum = { ...TWO_WAYS, rules: [{ kind: "cage", cells: [2, 3], sum: 3 }] };
    const input = [PUZZLE, X_PUZZLE, TWO_WAYS, IMPOSSIBLE, clash, mistaken, badSum].map(({ path, ...puzzle }) =>
      JSON.stringify(puzzle),
    );
    const objects = objectsOf(pencilmark(`${words} --json`, input.join("\n")));
    expect(objects.length).toBeGreaterThan(5);
    for (const object of objects) {
      const { box, givens, rules } = object;
      expect(solve(object)).toEqual(solve({ box, givens, rules }));
    }
  },
);

test("what generate gives is a puzzle, alone or joined with a result or the API's fields", () => {
  const puzzle = generate({ box: [3, 2], variant: "killer", seed: 1 });
  const results = [solve, library.countSolutions, library.grade, library.explain, library.hint].map((call) =>
    call(puzzle),
  );
  for (const added of [{}, ...results, { date: "2027-01-01", variant: "killer" }]) {
    expect(solve({ ...puzzle, ...added }).solution).toEqual(puzzle.solution);
  }
});

describe("a string in place of a puzzle", () => {
  const read = (text) => JSON.parse(writePuzzle(text, "json").text);

  test("is read as readPuzzles reads it", async () => {
    const puzzles = [
      [2, 2],
      [3, 2],
      [2, 3],
      [4, 2],
      [3, 3],
      [4, 4],
    ].map((box) => generate({ box, level: "easy", seed: 1 }));
    const spellings = fc.tuple(
      fc.constantFrom(...puzzles),
      fc.constantFrom(..."0.x*_-"),
      fc.constantFrom("", " "),
      fc.constantFrom(undefined, "\n", "\r\n"),
    );
    await fc.assert(
      fc.property(spellings, ([{ box, givens }, blank, gap, lineBreak]) => {
        const side = box[0] * box[1];
        const cells = givens.map((digit) => (digit ? digit.toString(36).toUpperCase() : blank));
        const rows = Array.from({ length: side }, (_, row) => cells.slice(row * side, (row + 1) * side).join(gap));
        const text = `${rows.join(lineBreak ?? gap)}\n`;
        expect(read(text)).toEqual(readPuzzles(text)[0]);
        expect(read(text).givens).toEqual(givens);
      }),
      { seed: 1, numRuns: 200 },
    );
    expect(read("1x34:3xx2:x14x:43x1")).toEqual(readPuzzles("1x34:3xx2:x14x:43x1")[0]);
  });

  test.each([
    ["a title", `Sudoku X\n${LINE}`],
    ["a rule after the cells", `${LINE} diagonal`],
    ["two puzzles", `${LINE}\n${LINE}`],
    ["sixteen small puzzles", `${TWO_WAYS.givens.join("")}\n`.repeat(16)],
    ["a line of candidates", "123456789".repeat(81)],
    ["a missing cell", LINE.slice(1)],
    ["nothing", ""],
  ])("is refused if it has %s", (_, text) => {
    expect(() => solve(text)).toThrow(RangeError);
    expect(() => solve(text)).toThrow("readPuzzles");
  });

  test("has its wrong cell named", () => {
    expect(() => solve(`${LINE.slice(0, 80)}Q`)).toThrow("row 9, column 9");
  });
});
