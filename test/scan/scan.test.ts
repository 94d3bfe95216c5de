import { describe, expect, test } from "vitest";
import { isFailure } from "../../src/engine/failure.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { solve } from "../../src/engine/solve/solve.ts";
import { scan } from "../../src/scan/scan.ts";
import { describeRefusal } from "../../src/words/en/scanning.ts";
import { EASY, emptyCells, HARD } from "../puzzles.ts";
import { DARK, drawPuzzle, imageOf, imageOfPixels, LIGHT, photograph, pixelsOf } from "./pictures.ts";

const scanDrawing = async (puzzle, options) => scan(await pixelsOf(imageOf(drawPuzzle(puzzle, options))));
const forCells = (cells, valueFor) => Object.fromEntries(cells.map((cell) => [cell, valueFor(cell)]));

const { solution } = solve(EASY);
const filled = [...EASY.givens.keys()].filter((cell) => EASY.givens[cell]);
const played = emptyCells(EASY).filter((_, index) => index % 4 === 0);

describe("a screenshot", () => {
  test.each([
    ["light", LIGHT, ["#e2ebf3", "#ffe100", "#1c3f94"], "#ffffff"],
    ["dark", DARK, ["#262b33", "#5c4a12", "#cfe3ff"], "#000000"],
  ])("in a %s theme is read through highlights and pencil marks", async (_, colours, [row, same, selected], ink) => {
    const fills = {
      ...forCells([36, 37, 38, 39, 40, 41, 42, 43, 44], () => row),
      ...forCells(filled.slice(0, 4), () => same),
      [filled[20]]: selected,
    };
    const marks = forCells(
      emptyCells(EASY),
      (cell) => [[5], [1, 2, 7], [2, 5, 8], [1, 2, 3, 4, 5, 6, 7, 8, 9], []][cell % 5],
    );
    const result = await scanDrawing(EASY, { colours, fills, marks, inks: { [filled[20]]: ink } });
    expect(result.givens).toEqual(EASY.givens);
    expect(result.doubtful.filter((cell) => !fills[cell] && !marks[cell]?.length)).toEqual([]);
    expect(result.doubtful.length).toBeLessThan(6);
  });

  test.each([
    ["light", LIGHT],
    ["dark", DARK],
  ])("in a %s theme has its entries left out and put in doubt", async (_, colours) => {
    const result = await scanDrawing(EASY, { colours, entries: forCells(played, (cell) => solution[cell]) });
    expect(result).toMatchObject({ givens: EASY.givens, doubtful: played });
  });

  test("with more entries than givens still gives the givens", async () => {
    const result = await scanDrawing(EASY, { entries: forCells(emptyCells(EASY), (cell) => solution[cell]) });
    expect(result.givens).toEqual(EASY.givens);
  });

  test("that is cropped to the very edge of the grid is read", async () => {
    const image = imageOf(drawPuzzle(EASY)).extract({ left: 62, top: 122, width: 446, height: 446 });
    expect(scan(await pixelsOf(image)).givens).toEqual(EASY.givens);
  });
});

describe("a photograph", () => {
  test.each([0, 90, 180, 270, 33])("of a bent page in shadow is read when turned by %i degrees", async (angle) => {
    const page = imageOfPixels(await photograph(drawPuzzle(HARD, { font: "serif" })));
    expect(scan(await pixelsOf(page.rotate(angle, { background: "#444" }))).givens).toEqual(HARD.givens);
  });

  test("of red digits is read", async () => {
    const result = scan(await photograph(drawPuzzle(EASY, { colours: { ...LIGHT, ink: "#e0404a" } })));
    expect(result).toMatchObject({ givens: EASY.givens, doubtful: [] });
  });

  test("gives a straightened picture in which the givens are dark and the empty cells plain", async () => {
    const page = imageOfPixels(await photograph(drawPuzzle(EASY))).rotate(90);
    const { data, width } = scan(await pixelsOf(page)).picture;
    const size = width / 9;
    const hasInk = EASY.givens.map((_, cell) => {
      const [left, middle] = [(cell % 9) * size, (Math.floor(cell / 9) + 0.5) * size];
      const row = Array.from({ length: size / 2 }, (_, x) => data[4 * (middle * width + left + size / 4 + x)]);
      return Math.min(...row) < 0.65 * Math.max(...row);
    });
    expect(hasInk).toEqual(EASY.givens.map(Boolean));
  });

  test("with correct handwriting in the ink of the givens has all of it in doubt", async () => {
    const result = scan(await photograph(drawPuzzle(EASY, { written: forCells(played, (cell) => solution[cell]) })));
    expect(result.doubtful).toEqual(expect.arrayContaining(played));
    expect(filled.map((cell) => result.givens[cell])).toEqual(filled.map((cell) => EASY.givens[cell]));
  });

  test("with a given under a patch of glare has that cell in doubt", async () => {
    const cell = filled[12];
    const [cx, cy] = [85 + 50 * (cell % 9), 145 + 50 * Math.floor(cell / 9)];
    const svg = drawPuzzle(EASY).replace("</svg>", `<circle cx="${cx}" cy="${cy}" r="36" fill="white"/></svg>`);
    expect(scan(await photograph(svg)).doubtful).toContain(cell);
  });

  test("of a misprint keeps the misprint, and puts the clash in doubt", async () => {
    const [first] = filled;
    const other = emptyCells(EASY).find((cell) => Math.floor(cell / 9) === Math.floor(first / 9));
    const givens = EASY.givens.with(other, EASY.givens[first]);
    const result = await scanDrawing({ ...EASY, givens });
    expect(result).toMatchObject({ givens, doubtful: expect.arrayContaining([first, other]) });
  });
});

describe("what is refused", () => {
  test.each([
    [2, 2],
    [3, 2],
    [4, 2],
    [5, 2],
    [4, 3],
    [4, 4],
  ])("a grid of %i×%i boxes, by its size", async (width, height) => {
    const side = width * height;
    const digitAt = (cell) =>
      1 + (((cell % side) + width * Math.floor(cell / side) + Math.floor(cell / side / height)) % side);
    const givens = Array.from({ length: side * side }, (_, cell) => ((cell * 7) % 11 < 4 ? digitAt(cell) : 0));
    expect(describeRefusal(await scanDrawing({ box: [width, height], givens }))).toContain(
      `seems to be ${side}×${side}`,
    );
  });

  test("a grid that is partly out of the picture", async () => {
    const image = imageOf(drawPuzzle(EASY)).extract({ left: 0, top: 0, width: 415, height: 630 });
    expect(describeRefusal(scan(await pixelsOf(image)))).toMatch(/7×9.*show the whole grid/);
  });

  test("an empty grid", async () => {
    expect(describeRefusal(await scanDrawing({ ...EASY, givens: Array(81).fill(0) }))).toMatch(/too few digits/);
  });

  test("a mirrored puzzle, unless it is in doubt", async () => {
    const result = scan(await pixelsOf(imageOf(drawPuzzle(EASY)).flop()));
    expect(isFailure(result) || result.doubtful.length > 0).toBe(true);
  });

  const random = seededRandom("noise");
  test.each([
    ["blank", () => 255],
    ["clear", () => 0],
    ["noisy", () => 256 * random()],
  ])("a %s picture", (_, byte) => {
    const data = Uint8Array.from({ length: 4 * 300 * 200 }, byte);
    expect(describeRefusal(scan({ width: 300, height: 200, data }))).toMatch(/no Sudoku grid/);
  });

  test("a picture of one pixel", () => {
    expect(describeRefusal(scan({ width: 1, height: 1, data: new Uint8Array(4) }))).toMatch(/1×1 pixels.*too small/);
  });
});
