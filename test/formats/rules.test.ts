import { describe, expect, test } from "vitest";
import { WRITERS } from "../../src/formats/write.ts";
import { createReader, writePuzzle } from "../../src/library/formats.ts";
import { chunks, LINE, lines, outcomes, PUZZLE, patterned, REGIONS, ROWS, results, solvedGrid } from "./samples.ts";

const CAGES = [{ cells: [1, 2], sum: 11 }];
const DIAGONALS = [
  { kind: "diagonal", way: "down" },
  { kind: "diagonal", way: "up" },
];
const grid = chunks(PUZZLE.givens, 9);
const refusal = (rule) => [expect.stringMatching(new RegExp(`would not be applied: ${rule}`))];

describe.each([
  ["with box and givens", (added, indent?) => JSON.stringify({ ...PUZZLE, ...added }, null, indent)],
  ["with the rule first", (added, indent?) => JSON.stringify({ ...added, ...PUZZLE }, null, indent)],
  ["with rows", (added, indent?) => JSON.stringify({ grid, name: "One", ...added }, null, indent)],
  ["around a list of puzzles", (added, indent?) => JSON.stringify({ puzzles: [PUZZLE], ...added }, null, indent)],
])("JSON %s", (_, write) => {
  test.each([
    [{ cages: CAGES }, "killer cages"],
    [{ killerCages: CAGES }, "killer cages"],
    [{ regions: REGIONS.join("") }, "jigsaw regions"],
    [{ regions: [...REGIONS.join("")].map(Number) }, "jigsaw regions"],
    [{ diagonals: true }, "diagonals"],
    [{ variant: "x" }, "diagonals"],
    [{ variant: "fortress" }, 'variant "fortress"'],
    [{ type: "Killer Sudoku" }, "killer cages"],
    [{ anti_knight: true }, "anti-knight"],
    [{ rules: ["antiking"] }, "anti-king"],
    [{ rules: "Corners are prime" }, 'rules "Corners are prime"'],
    [{ constraints: { thermos: [[1, 2]] } }, "thermometers"],
    [{ options: { windoku: true } }, "extra regions"],
  ])("is refused for %j", (added, rule) => {
    expect(outcomes(write(added))).toEqual(refusal(rule));
    expect(outcomes(write(added, 2))).toEqual(refusal(rule));
  });

  test.each([
    { cages: [] },
    { diagonal: false },
    { rules: null },
    { rules: [] },
    { variant: "classic" },
    { region: "Wales" },
  ])("is read with %j, which states no rule", (added) => {
    expect(outcomes(write(added))).toEqual([PUZZLE]);
  });
});

test("a field of JSON that is not known is named in a note", () => {
  expect(results(JSON.stringify({ ...PUZZLE, fortress: [3], rating: 2.5 }))).toMatchObject([
    { puzzle: PUZZLE, assumptions: ['Ignored "fortress" in the JSON, and any rule stated there.'] },
  ]);
});

test.each([
  ["program source", lines(`board = ${JSON.stringify(grid)}`, "cages = [(11, [1, 2])]"), "killer cages"],
  ["a header", lines("# Variant: thermo", ROWS), "thermometers"],
  ["a section of an .sdk file", lines("[Cages]", "[Puzzle]", ROWS), "killer cages"],
  ["XML", `<game data="${PUZZLE.givens.join("")}"><cage sum="11"/></game>`, "killer cages"],
])("%s is refused by the name of its rule", (_, text, rule) => {
  expect(outcomes(text)).toEqual(refusal(rule));
});

test("naming the format does not let a rule through", () => {
  expect(outcomes(JSON.stringify({ grid, cages: CAGES }), { format: "list" })).toEqual(refusal("killer cages"));
});

test.each([
  [lines(ROWS, "diagonals: true"), "diagonals"],
  [lines(LINE, "Variant: killer", ""), "killer cages"],
  [lines(LINE, "", "Set on Monday.", "", "Variant: anti-knight"), "anti-knight"],
  [lines(ROWS, "", "cages:"), "killer cages"],
  [lines(JSON.stringify(PUZZLE), "cages = [(11, [1, 2])]"), "killer cages"],
  [lines(patterned([3, 3]).givens.join(""), "Solution", solvedGrid([3, 3]).join(""), "windoku: yes"), "extra regions"],
])("%#: a rule that follows its puzzle refuses it", (text, rule) => {
  expect(outcomes(text)).toEqual(refusal(rule));
});

test("a rule between two puzzles refuses the one that it touches, or else both", () => {
  const [refused] = refusal("killer cages");
  expect(outcomes(lines(LINE, "Variant: killer", "", LINE))).toEqual([refused, PUZZLE]);
  expect(outcomes(lines(LINE, "", "Variant: killer", LINE))).toEqual([PUZZLE, refused]);
  expect(outcomes(lines(LINE, "Variant: killer", LINE))).toEqual([refused, refused]);
  expect(outcomes(lines(LINE, "", "Variant: killer", "", LINE))).toEqual([refused, refused]);
});

test("a piece that ends with its puzzle gives it out, and a rule that comes later says so", () => {
  const reader = createReader();
  expect([...reader.push(`${LINE}\n`)]).toMatchObject([{ puzzle: PUZZLE }]);
  expect([...reader.push("diagonals: true"), ...reader.end()]).toMatchObject([
    { fault: { message: expect.stringContaining("already been given out") } },
  ]);
});

test("prose that looks like a field states no rule", () => {
  expect(results(lines("Symmetry: diagonal", "Arrows: move", LINE))).toMatchObject([{ assumptions: [] }]);
});

describe("a puzzle with diagonals", () => {
  const puzzle = { ...PUZZLE, rules: DIAGONALS };

  test("keeps its rules through JSON, and when its box is named", () => {
    const { text } = writePuzzle(puzzle, "json");
    expect(JSON.parse(text)).toEqual(puzzle);
    expect(results(text, { box: [3, 3] })).toMatchObject([{ puzzle, assumptions: [] }]);
  });

  test("is drawn with them", () => {
    expect(writePuzzle(puzzle, "svg").text.length).toBeGreaterThan(writePuzzle(PUZZLE, "svg").text.length);
  });

  test.each(WRITERS.map(({ id }) => id).filter((id) => !["json", "fpuzzles", "svg"].includes(id)))(
    "is refused by the %s writer",
    (id) => {
      expect(writePuzzle(puzzle, id)).toEqual({
        refusal: expect.stringContaining("cannot hold this puzzle's diagonal rule"),
      });
    },
  );

  test.each([
    [{ ...PUZZLE, rules: [{ kind: "thermometer", cells: [1, 2] }] }, '"thermometer"'],
    [{ ...PUZZLE, rules: [{ kind: "diagonal", way: "left" }] }, '"left"'],
    [{ givens: PUZZLE.givens, rules: DIAGONALS }, 'needs a "box"'],
  ])("%#: rules that cannot be applied are refused", (object, words) => {
    expect(outcomes(JSON.stringify(object))).toEqual([expect.stringContaining(words)]);
  });
});
