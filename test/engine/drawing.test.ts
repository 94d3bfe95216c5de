import { expect, test } from "vitest";
import { circle, line, pathOf, shadeOver, square, text } from "../../src/engine/drawing.ts";
import { groundOf, linesOf } from "../../src/engine/grid-drawing.ts";
import { buildShape, shapeOf } from "../../src/engine/shape.ts";
import { drawSvg, makeSvg } from "../../src/formats/writers/svg.ts";
import { DOWN, regionsOf, UP } from "./variants.ts";

/** The path of each role in a grid, and its labels. */
function drawn(shape) {
  const layers = [groundOf(shape), ...linesOf(shape)];
  return Object.fromEntries(layers.map((layer) => [layer.role, layer.role === "labels" ? layer.parts : pathOf(layer)]));
}

test("an ordinary grid has straight borders and nothing more", () => {
  expect(drawn(shapeOf({ box: [3, 2] }))).toEqual({
    ground: "M0 0h600v600h-600v-600z",
    thick: "M300 0V600M0 200H600M0 400H600",
    thin: expect.any(String),
    cages: "",
    labels: [],
  });
});

test("diagonals run from corner to corner, in a file too", () => {
  const puzzle = { box: [2, 2], givens: new Array(16).fill(0), rules: [DOWN, UP] };
  expect(drawn(shapeOf(puzzle))["unit-lines"]).toBe("M0 0L400 400M400 0L0 400");
  expect(makeSvg(puzzle, {})).toContain('d="M0 0L400 400M400 0L0 400"');
});

test("borders follow regions", () => {
  const { thick } = drawn(buildShape([3, 1], [regionsOf("001 011 222")]));
  expect(thick).toBe("M100 100V200M200 0V100M100 100H200M0 200H300");
});

test("a cage is outlined inside its cells with its label in the first, and a window is shaded", () => {
  const rules = [
    { kind: "cage", cells: [5, 1, 4], sum: 7 },
    { kind: "unit", cells: [5, 6, 9, 10] },
  ];
  expect(drawn(shapeOf({ box: [2, 2], rules }))).toMatchObject({
    cages: "M123 8H192V192H8V108H108V32",
    labels: [{ x: 105, y: 16, text: "7" }],
    shades: "M100 100H300V300H100z",
  });
});

test.each([
  ["a row", [4, 5, 6, 7], "M0 100H400V200H0z"],
  ["cells that meet at a corner", [0, 5], "M0 0H100V100H0zM100 100H200V200H100z"],
  ["the end of one row and the start of the next", [3, 4], "M300 0H400V100H300zM0 100H100V200H0z"],
  ["a ring", [0, 1, 2, 4, 6, 8, 9, 10], "M0 0H300V300H0zM200 100H100V200H200z"],
])("the outline of %s", (_, cells, path) => {
  expect(pathOf({ role: "shades", parts: shadeOver(4, cells) })).toBe(path);
});

test.each([
  ["a line in the margin", line({ x: -50, y: -50 }, { x: 50, y: 50 }), "M-50 -50L50 50"],
  ["a circle", circle({ x: 50, y: 50 }, 10), "M40 50a10 10 0 0 1 20 0a10 10 0 0 1 -20 0z"],
  ["a square", square({ x: 50, y: 50 }, 20), "M40 40h20v20h-20v-20z"],
  ["an arrow that points down", { kind: "arrow", x: 50, y: 50, angle: Math.PI / 2 }, "M50 59L42 43H58z"],
])("the path of %s", (_, part, path) => {
  expect(pathOf({ role: "any", parts: [part] })).toBe(path);
});

test("in SVG a role is a class, text stays text, and an empty layer leaves nothing", () => {
  const drawing = [
    { role: "thin", parts: [] },
    { role: "labels", parts: [text({ x: 5, y: 16 }, "<b>")] },
  ];
  expect(drawSvg(drawing)).toBe('<g class="labels"><text x="5" y="16">&#60;b&#62;</text></g>');
});
