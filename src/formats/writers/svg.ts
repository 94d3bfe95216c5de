/** Draws a grid in SVG, both for the site's pages and as a file. A file is black on white, and is never read back. */
import { digitsOf } from "../../engine/digits.ts";
import { CELL, centreOf, geometryOf, type Point, slotOf, slotSize } from "../../engine/geometry.ts";
import type { Puzzle } from "../../engine/puzzle.ts";
import { type Shape, shapeOf } from "../../engine/shape.ts";
import type { Symbols } from "../../engine/symbols.ts";
import { describeRules } from "../../words/en/rule-kinds.ts";

/** The parts of a drawing that look different from each other. On a page, each is a class. */
type Layer =
  "ground" | "lines" | "shades" | "unit-lines" | "thin" | "thick" | "cages" | "labels" | "givens" | "entries" | "notes";

/** How a drawing looks: its scale, the attributes of each layer, and those of each piece of text. */
export interface Look {
  /** The width of a cell, in the drawing's own units. */
  readonly cell: number;
  layer(layer: Layer): string;
  readonly text: string;
}

/** A page leaves the looks to its stylesheet, so that they follow the theme. */
export const PAGE_LOOK: Look = { cell: CELL, layer: (layer) => `class="${layer}"`, text: "" };

/** In pixels. */
const FILE_CELL = 40;
const MARGIN = 4;

/** A file carries its looks as attributes, which more drawing programs understand than do stylesheets. */
function fileLook({ side }: Shape): Look {
  const digits = `font-size="${side > 9 ? 20 : 26}" text-anchor="middle"`;
  const layers: Record<Layer, string> = {
    ground: 'fill="#fff" stroke="#000" stroke-width="3"',
    lines: 'fill="none"',
    shades: 'fill="#e4e4e4"',
    "unit-lines": 'stroke="#bbb" stroke-width="2"',
    thin: 'stroke="#888"',
    thick: 'stroke="#000" stroke-width="3" stroke-linecap="square"',
    cages: 'stroke="#000" stroke-width=".8" stroke-dasharray="3 2"',
    labels: 'fill="#000" font-size="9"',
    givens: digits,
    entries: digits,
    notes: 'text-anchor="middle"',
  };
  return { cell: FILE_CELL, layer: (layer) => layers[layer], text: ' dy=".35em"' };
}

/** The height of a cage's label, in the units of the geometry. Both looks set a font of about this size. */
const LABEL_HEIGHT = 22;

function scaled(length: number, look: Look): number {
  return (length * look.cell) / CELL;
}

function scaledPath(data: string, look: Look): string {
  return look.cell === CELL ? data : data.replace(/\d+/g, (length) => String(scaled(Number(length), look)));
}

function escaped(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ").replace(/[<>&]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function drawText({ x, y }: Point, text: string, look: Look): string {
  return `<text x="${scaled(x, look)}" y="${scaled(y, look)}"${look.text}>${escaped(text)}</text>`;
}

/** The inside of an empty grid: its lines and borders, and whatever its rules add. */
export function drawLines(shape: Shape, look: Look): string {
  const { shades, unitLines, cellLines, borders, cages, labels } = geometryOf(shape);
  const path = (layer: Layer, data: string): string =>
    data && `<path ${look.layer(layer)} d="${scaledPath(data, look)}"></path>`;
  const texts = labels.map(({ x, y, text }) => drawText({ x, y: y + LABEL_HEIGHT / 2 }, text, look)).join("");
  return (
    path("shades", shades) +
    path("unit-lines", unitLines) +
    path("thin", cellLines) +
    path("thick", borders) +
    path("cages", cages) +
    (texts && `<g ${look.layer("labels")}>${texts}</g>`)
  );
}

export interface Contents {
  readonly symbols: Symbols;
  readonly givens: readonly number[];
  /** The givens with any entries; by default the givens alone. */
  readonly digits?: ArrayLike<number>;
  /** A mask of pencil marks for each cell. */
  readonly notes?: ArrayLike<number>;
}

/** A whole grid with what is written in it, to go inside an `svg` element. */
export function drawGrid(shape: Shape, { symbols, givens, digits = givens, notes }: Contents, look: Look): string {
  const size = scaled(geometryOf(shape).size, look);
  const written: Record<"givens" | "entries" | "notes", string> = { givens: "", entries: "", notes: "" };
  for (let cell = 0; cell < shape.cellCount; cell++) {
    if (digits[cell]) {
      written[givens[cell] ? "givens" : "entries"] += drawText(centreOf(shape, cell), symbols(digits[cell]), look);
    }
    for (const digit of notes ? digitsOf(notes[cell]) : []) {
      written.notes += drawText(slotOf(shape, [cell, digit]), symbols(digit), look);
    }
  }
  const noteSize = Math.round((0.72 * look.cell * slotSize(shape)) / CELL);
  return (
    `<rect ${look.layer("ground")} width="${size}" height="${size}"></rect>` +
    `<g ${look.layer("lines")}>${drawLines(shape, look)}</g>` +
    `<g ${look.layer("givens")}>${written.givens}</g>` +
    `<g ${look.layer("entries")}>${written.entries}</g>` +
    (notes ? `<g ${look.layer("notes")} font-size="${noteSize}">${written.notes}</g>` : "")
  );
}

/** A picture of a puzzle, as a file of its own. */
export function makeSvg(puzzle: Puzzle, { title = "Sudoku" }: { title?: string }): string {
  const shape = shapeOf(puzzle);
  const outer = shape.side * FILE_CELL + 2 * MARGIN;
  const rules = describeRules(puzzle.rules);
  const lines = [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="${outer}" height="${outer}" viewBox="${-MARGIN} ${-MARGIN} ${outer} ${outer}" font-family="sans-serif">`,
    `<title>${escaped(title)}</title>${rules && `<desc>${escaped(rules)}</desc>`}`,
    `<rect x="${-MARGIN}" y="${-MARGIN}" width="${outer}" height="${outer}" fill="#fff"/>`,
    drawGrid(shape, { symbols: String, givens: puzzle.givens }, fileLook(shape)),
    "</svg>",
  ];
  return `${lines.join("\n")}\n`;
}
