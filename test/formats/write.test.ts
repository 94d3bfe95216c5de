import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkWriter, WRITERS } from "../../src/formats/write.ts";
import { makeTagged } from "../../src/formats/writers/plain-text.ts";
import { writePuzzle } from "../../src/library/formats.ts";
import { outcomes, patterned, puzzleOf, results, solvedGrid } from "./samples.ts";

const SMALL_BOXES = [1, 2, 3, 4, 5].flatMap((width) => [1, 2, 3, 4, 5].map((height) => [width, height]));
const BOXES = [...SMALL_BOXES, [2, 8], [9, 1], [1, 16], [6, 6], [9, 9], [10, 10]];
const TEXT_WRITERS = WRITERS.filter(({ id }) => id !== "svg");
const SMALL = puzzleOf(["12.3", "...4", "..2.", ".1.."], [2, 2]);

describe.each(TEXT_WRITERS)("$id", ({ id, separator }) => {
  const boxes = BOXES.filter((box) => !checkWriter(id, { box }));

  test.each(boxes)("reads back at %ix%i: empty, nearly empty, part full and full", (...box) => {
    const full = solvedGrid(box);
    const few = (limit) => full.map((digit) => (digit <= limit ? digit : 0));
    for (const givens of [few(0), few(1), patterned(box).givens, full]) {
      expect(outcomes(writePuzzle({ box, givens }, id).text)).toEqual([{ box, givens }]);
    }
  });

  test("reads back a file of puzzles of mixed shapes", async () => {
    const puzzle = fc
      .tuple(
        fc.constantFrom(...boxes.filter(([width, height]) => width * height <= 16)),
        fc.nat(),
        fc.integer({ min: 2, max: 30 }),
      )
      .map(([box, seed, odds]) => ({
        box,
        givens: solvedGrid(box).map((digit, cell) =>
          cell && (seed + cell * cell * 7 + (cell >> 1)) % odds === 0 ? digit : 0,
        ),
      }));
    await fc.assert(
      fc.property(fc.array(puzzle, { minLength: 1, maxLength: 5 }), (puzzles) => {
        expect(outcomes(puzzles.map((one) => writePuzzle(one, id).text).join(separator))).toEqual(puzzles);
      }),
      { seed: 3, numRuns: 100 },
    );
  });
});

test.each([
  ["line", "12.3...4..2..1..\n"],
  ["grid", "+-----+-----+\n| 1 2 | . 3 |\n| . . | . 4 |\n+-----+-----+\n| . . | 2 . |\n| . 1 | . . |\n+-----+-----+\n"],
  ["dimensions", "2\n2\n1 2 0 3\n0 0 0 4\n0 0 2 0\n0 1 0 0\n"],
  ["quadrants", "12xx:x3x4:xxx1:2xxx\n"],
  ["csv", "1,2,0,3\n0,0,0,4\n0,0,2,0\n0,1,0,0\n"],
  ["json", '{"box":[2,2],"givens":[1,2,0,3,0,0,0,4,0,0,2,0,0,1,0,0]}\n'],
])("%s is written exactly so", (format, text) => {
  expect(writePuzzle(SMALL, format)).toEqual({ text });
});

test("the tagged text has its labels, a mask and the answer", () => {
  const solution = solvedGrid([3, 3]);
  const puzzle = { box: [3, 3], givens: solution.map((digit, cell) => (cell % 10 ? 0 : digit)) };
  const text = makeTagged({ title: "Daily\n<GRID>", author: "A", copyright: "B", difficulty: 2, puzzle, solution });
  expect(text.split("\n").slice(0, 11).join("|")).toBe(
    "puzzle=<TITLE>|Daily GRID|<AUTHOR>|A|<COPYRIGHT>|B|<DIFFICULTY>|2|<GRID>|o........|.o.......",
  );
  expect(text.split("\n").slice(17, 21)).toEqual(["........o", "<ANSWER>", "123456789", "456789123"]);
});

test.each(["tagged", "sdk"])("%s keeps a title, whatever it holds", (format) => {
  const puzzle = patterned([3, 3]);
  const title = "No. 123456789 box=3x2";
  expect(results(writePuzzle(puzzle, format, { title }).text)).toMatchObject([{ puzzle, title }]);
});

test("a picture has a text for each given, and its title stays text", () => {
  const { text } = writePuzzle(SMALL, "svg", { title: "<script>&" });
  expect([...text.matchAll(/<text x="(\d+)" y="(\d+)"[^>]*>(\d)/g)].map((match) => match.slice(1).join())).toEqual([
    "50,50,1",
    "150,50,2",
    "350,50,3",
    "350,150,4",
    "250,250,2",
    "150,350,1",
  ]);
  expect(text).toContain("<title>&#60;script&#62;&#38;</title>");
});

test.each([
  ["quadrants", patterned([3, 3]), "holds only 2x2 boxes, not 3x3"],
  ["sdk", patterned([9, 1]), "holds only 3x3 boxes, not 9x1"],
  ["line", patterned([6, 6]), "holds a side of up to 25, not 36"],
  ["tagged", { box: [3, 3], givens: Array(81).fill(1) }, "this puzzle has none"],
  ["csv", { box: [2, 2], givens: [1] }, "has 16 cells, not 1"],
])("%s refuses what it cannot hold", (format, puzzle, refusal) => {
  expect(writePuzzle(puzzle, format)).toEqual({ refusal: expect.stringContaining(refusal) });
});
