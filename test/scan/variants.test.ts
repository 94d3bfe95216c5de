import { describe, expect, test } from "vitest";
import { makeRuleset, shapeOf } from "../../src/engine/shape.ts";
import { solve } from "../../src/engine/solve/solve.ts";
import { makeSvg } from "../../src/formats/writers/svg.ts";
import { scan } from "../../src/scan/scan.ts";
import { describeRefusal, describeScanNote } from "../../src/words/en/scanning.ts";
import { EASY, emptyCells, HARD } from "../puzzles.ts";
import { DARK, drawPuzzle, imageOf, LIGHT, photograph, pixelsOf } from "./pictures.ts";
import { drawCrossed, drawJigsaw, drawKiller, drawShaded, JIGSAW, KILLER, WINDOKU, X } from "./variant-pictures.ts";

const scanSvg = async (svg) => scan(await pixelsOf(imageOf(svg)));
const regions = JIGSAW.givens.map((_, cell) => shapeOf(JIGSAW).unitsOf[cell][2]);
const extraCells = (puzzle) => shapeOf(puzzle).extraUnits.flatMap(({ cells }) => [...cells]);

/** Right digits for every so many empty cells. */
function entriesOf(puzzle, every) {
  const { solution } = solve(puzzle);
  const cells = emptyCells(puzzle).filter((_, index) => index % every === 0);
  return Object.fromEntries(cells.map((cell) => [cell, solution[cell]]));
}

describe("a variant", () => {
  test.each([
    ["killer", "as we write it", makeSvg(KILLER, {})],
    ["killer", "with no givens", drawKiller({ ...KILLER, givens: Array(81).fill(0) }, "solid")],
    ["killer", "played to the end", drawKiller(KILLER, "dashed", { colours: DARK, entries: entriesOf(KILLER, 1) })],
    ["killer", "in tints", drawKiller(KILLER, "tinted")],
    ["jigsaw", "as we write it", makeSvg(JIGSAW, {})],
    ["jigsaw", "half played", drawJigsaw(JIGSAW, regions, "lined", { colours: DARK, entries: entriesOf(JIGSAW, 2) })],
    ["jigsaw", "in tints", drawJigsaw(JIGSAW, regions, "tinted")],
  ])("is refused if it is a %s, %s", async (name, _, svg) => {
    expect(describeRefusal(await scanSvg(svg))).toContain(`looks like a ${name}`);
  });

  test.each([
    ["killer", drawKiller(KILLER, "dashed")],
    ["jigsaw", drawJigsaw(JIGSAW, regions, "lined")],
  ])("is refused in a photograph of a %s", async (name, svg) => {
    expect(describeRefusal(scan(await photograph(svg)))).toContain(`looks like a ${name}`);
  });

  test.each([
    ["X as we write it", X, makeSvg(X, {})],
    ["X, shaded", X, drawShaded(X, extraCells(X))],
    ["X, half played", X, drawCrossed(X, { colours: DARK, entries: entriesOf(X, 2) })],
    ["Windoku as we write it", WINDOKU, makeSvg(WINDOKU, {})],
  ])("is read with its rule: %s", async (_, puzzle, svg) => {
    const result = await scanSvg(svg);
    expect([result.givens, makeRuleset(result)]).toEqual([puzzle.givens, makeRuleset(puzzle)]);
  });

  test("is not seen in the decoration of an ordinary puzzle", async () => {
    const marks = Object.fromEntries(emptyCells(HARD).map((cell) => [cell, [1]]));
    const result = await scanSvg(drawShaded(HARD, extraCells(X), { marks }));
    expect([result.givens, result.rules]).toEqual([HARD.givens, undefined]);
  });
});

describe("entries in the hue of the givens", () => {
  const colours = { ...LIGHT, entry: LIGHT.ink };

  test.each([
    ["greyer", { colours: { ...DARK, entry: "#b0b0b4" } }],
    ["thinner", { colours, givenWeight: "bold" }],
    ["on plainer cells", { colours, fills: EASY.givens.map((given) => given && "#e2e2e2") }],
  ])("are left out and put in doubt if they are %s", async (_, options) => {
    const entries = entriesOf(EASY, 8);
    expect(await scanSvg(drawPuzzle(EASY, { ...options, entries }))).toMatchObject({
      givens: EASY.givens,
      doubtful: Object.keys(entries).map(Number),
      notes: [expect.objectContaining({ code: "left-out" })],
    });
  });

  test("put every digit in doubt if they are just like the givens, and too many", async () => {
    const entries = entriesOf(EASY, 2);
    const { doubtful, notes } = await scanSvg(drawPuzzle(EASY, { colours, entries }));
    expect(doubtful).toEqual(expect.arrayContaining(Object.keys(entries).map(Number)));
    expect(notes.map(describeScanNote)).toEqual([expect.stringContaining("cannot be told apart")]);
  });
});

test("coloured entries are not taken for givens because the givens are few", async () => {
  const givens = HARD.givens.map((given, cell) => (cell < 27 ? given : 0));
  const entries = entriesOf(HARD, 2);
  const { doubtful } = await scanSvg(drawPuzzle({ ...HARD, givens }, { entries }));
  expect(doubtful).toEqual(expect.arrayContaining(Object.keys(entries).map(Number)));
});
