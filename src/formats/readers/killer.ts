/** The three ways to write a killer on one line. None of them has givens. */

import { isFailure } from "../../engine/failure.ts";
import { checkBox, MAX_PLAY_SIDE } from "../../engine/shape.ts";
import { failAt, type Match, type Parsed, type Place, single } from "../reading/match.ts";
import type { Line } from "../reading/text.ts";
import { BOTH_DIAGONALS, emptyGrid, labelPieces, withCages, withRules } from "../reading/variant-rules.ts";

/** The box, then `d` if the diagonals count, then `:k:` and a number for each cell. */
const LONG_FORM = /\b(\d{1,2})x(\d{1,2}):([a-z]*):k:(\S*)/i;
/** Each cell is a cage's sum, or points to a neighbour in the same cage. A wrong length is matched to be reported. */
const SHORT_FORM = /(?<![^\s";:=])[\da-zA-Z<>^`',.]{70,90}(?![^\s";])/;
/** SudokuWiki gives 81 colours and then 81 sums of two figures. */
const COLOURED_FORM = /(?<!\d)([1-9]{81}),(\d{150,170})(?!\d)/;

const SHORT_SUMS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
const POINTERS: Record<string, readonly [down: number, across: number]> = {
  "<": [0, -1],
  ">": [0, 1],
  "^": [-1, 0],
  v: [1, 0],
  "`": [-1, -1],
  "'": [-1, 1],
  ",": [1, -1],
  ".": [1, 1],
};
/** A text with fewer of `<`, `>` and `^` than this is not taken for the short form. */
const FEWEST_POINTERS = 8;

/** Each number is 256 times the sum of the cell's cage, plus the cage's own number. The sum 0 means no cage. */
function readLongForm([, width, height, flags, body]: RegExpExecArray, place: Place): Parsed {
  const box = checkBox([Number(width), Number(height)], MAX_PLAY_SIDE);
  if (isFailure(box)) return failAt(place, box);
  if (!/^d?$/i.test(flags)) return failAt(place, { code: "killer-flag", text: flags });
  const fields = body.replace(/:?[.,;"')\]]*$/, "").split(":");
  const cellCount = (box[0] * box[1]) ** 2;
  const wrong = fields.find((field) => !/^\d{1,6}$/.test(field));
  if (wrong !== undefined) return failAt(place, { code: "killer-number", text: wrong });
  if (fields.length !== cellCount)
    return failAt(place, { code: "cell-count", holder: "killer", count: fields.length, expected: cellCount });
  const numbers = fields.map(Number);
  const labels = numbers.map((number, cell) => (number < 256 ? cell : numbers.indexOf(number)));
  const sums = numbers.map((number, cell) => (labels[cell] === cell ? Math.floor(number / 256) : 0));
  const grid = withCages({ ...emptyGrid(cellCount, place), box }, labels, sums, place);
  return withRules(grid, flags ? BOTH_DIAGONALS : [], place);
}

function readShortForm(text: string, place: Place): Parsed {
  if (text.length !== 81)
    return failAt(place, { code: "cell-count", holder: "killer", count: text.length, expected: 81 });
  const refuse = (cell: number, code: "pointer-unknown" | "pointer-loop" | "pointer-outside"): Parsed =>
    failAt({ ...place, index: place.index + cell }, { code, side: 9, cell, text: text[cell] });
  const labels: number[] = [];
  for (let first = 0; first < 81; first++) {
    let cell = first;
    for (let steps = 0; !SHORT_SUMS.includes(text[cell]); steps++) {
      const pointer = POINTERS[text[cell]];
      if (!pointer) return refuse(cell, "pointer-unknown");
      if (steps > 81) return refuse(cell, "pointer-loop");
      const [row, column] = [Math.floor(cell / 9) + pointer[0], (cell % 9) + pointer[1]];
      if (Math.min(row, column) < 0 || Math.max(row, column) > 8) return refuse(cell, "pointer-outside");
      cell = 9 * row + column;
    }
    labels.push(cell);
  }
  const sums = Array.from(text, (character) => Math.max(0, SHORT_SUMS.indexOf(character)));
  return withCages(emptyGrid(81, place), labels, sums, place);
}

/** Reads SudokuWiki's form, in which cells of one colour that touch are a cage. Undefined if the text has none. */
export function readColouredKiller(text: string, place: Place): Parsed | undefined {
  const [, colours, figures] = (text.length > 230 && COLOURED_FORM.exec(text)) || [];
  if (!figures) return undefined;
  if (figures.length !== 162) return failAt(place, { code: "killer-figures", count: figures.length });
  const labels = labelPieces(9, (first, second) => colours[first] === colours[second]);
  const sums = labels.map((_, cell) => Number(figures.slice(2 * cell, 2 * cell + 2)));
  return withCages(emptyGrid(81, place), labels, sums, place);
}

function killerOn(line: Line): Parsed | undefined {
  const { text, raw, margin } = line;
  const long = text.includes(":k:") && LONG_FORM.exec(text);
  if (long) return readLongForm(long, { line, index: long.index });
  // The plain text has lost any `>` or backquote at its ends, which are pointers here.
  const short = /[<>^]/.test(raw) && SHORT_FORM.exec(raw);
  if (short && (short[0].match(/[<>^]/g)?.length ?? 0) >= FEWEST_POINTERS && /[\dA-Z].*[\dA-Z]/.test(short[0])) {
    return readShortForm(short[0], { line, index: short.index - margin });
  }
  // In a link, the name of the page may add more rules.
  return text.includes("bd=") ? undefined : readColouredKiller(text, { line, index: 0 });
}

export function readKiller(line: Line): Match | undefined {
  const found = line.raw.length >= 40 ? killerOn(line) : undefined;
  return found && single(found);
}
