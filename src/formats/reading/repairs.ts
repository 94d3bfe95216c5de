/**
 * Ways to rewrite a text in which no puzzle was found. Each of them would spoil some other text: a comment, for
 * example, may hold a puzzle that is not meant to be read. So they are a last resort, and the user is told which one
 * was used.
 */

import type { Note } from "./match.ts";

interface Repair {
  readonly rewrite: (text: string) => string;
  readonly assumption: Note;
}

function spacesFor(text: string): string {
  return " ".repeat(text.length);
}

/** Treats `#` as an empty cell if it follows a digit at least three times, which a comment or a title would not do. */
function dotsForHashes(text: string): string {
  const isBlank = (text.match(/[1-9] ?#/g)?.length ?? 0) >= 3;
  return isBlank ? text.replace(/^[ \t|#1-9A-P]+$/gm, (row) => row.replaceAll("#", ".")) : text;
}

/** Rows of `tabular`, `array` and `\setrow` become CSV. */
function csvOfLatex(text: string): string {
  if (!/\\(?:\\|begin\b|setrow\b)/.test(text)) return text;
  return text
    .replace(/\\(?:text|math)[a-z]{2}\{(\w*)\}/g, "$1")
    .replace(/\\setrow ?\{([^{}]*)\}/g, "$1")
    .replace(/\\(?:begin|end)\b.*|\\(?:hline|cdot|quad|square|\\)|[~$]/g, "")
    .replaceAll("&", ",");
}

/**
 * Joins a list with one cell on each line into one line. Its line breaks move to the end, so that later lines keep
 * their numbers.
 */
function withColumnsJoined(text: string): string {
  return `${text}\n`.replace(/^(?: {0,8}(?:\d\d?|[._]),? ?\n){16,}/gm, (column) => {
    const cells = column.trim().split(/[\s,]+/);
    return cells.join(" ") + "\n".repeat(cells.length);
  });
}

const COMMENT_MARK = /^[ \t]*(?:#+|\/\/[/!]?|;+|%+|--|(?:\d+ )?(?:REM|DATA))(?=[ \t])/gm;
/** R prints `[,1]` above each column and `[1,]` before each row. */
const MATRIX_LABEL = /\[(?:,\d+|\d+,)\]/g;
const EMPHASIS =
  /<\/?(?:[biu]|em|strong|span|font)\b[^<>]{0,200}>|\[\/?(?:[biu]|color)(?:=[#\w]+)?\]|\p{Cc}\[[\d;]*m/giu;

function withoutEmphasis(text: string): string {
  return text
    .replace(EMPHASIS, "")
    .replace(/(?<![^\s|])\*\*([\w.]+)\*\*(?![^\s|])/g, "$1")
    .replaceAll("&nbsp;", " ");
}

/** Unwraps cells that are written like Rust's `Some(5)`, or typed as boxes, like `[5][ ][3]`. */
function withCellsUnwrapped(text: string): string {
  return text.replace(/Some\((\d+)\)/g, "$1").replace(/\[ ?([\w.]?) ?\]/g, (_, cell: string) => `${cell || "."} `);
}

/**
 * Undoes a `\n` that was written out, the quoted-printable encoding of mail, and the marks that continue a line in C,
 * Fortran and MATLAB.
 */
function withPlainLineEnds(text: string): string {
  return text
    .replace(/(?:\\r)?\\n/g, "\n")
    .replace(/(?<=[\d.])=\n/g, "")
    .replace(/(?:=20|\\|(?<=[,;/] ?)(?:&|\.\.\.))$/gm, "");
}

const DIGIT_NAMES = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

/** Chat programs copy an emoji as its name. */
function withEmojiAsCells(text: string): string {
  return text.replace(/:([a-z_]{3,30}):/g, (whole, name: string) => {
    if (DIGIT_NAMES.includes(name)) return String(DIGIT_NAMES.indexOf(name));
    return /square|circle/.test(name) ? "." : whole;
  });
}

/** Moves 9×9 grids that stand side by side, separated by wide gaps or by an arrow, to one below another. */
function withGridsStacked(text: string): string {
  const rows = text
    .split("\n")
    .map((line) => line.trim().split(/ +[-=]+> +| {3,}|\t+/))
    .filter((parts) => parts.length > 1 && parts.every((part) => /^[\d._]{9}$/.test(part.replace(/[ |]/g, ""))));
  const isWhole = rows.length === 9 && rows.every(({ length }) => length === rows[0].length);
  // The rest of the text is dropped, so it must hold no other cells.
  if (!isWhole || text.match(/^.*(?:[\d._][ |]*){9}/gm)?.length !== 9) return text;
  return rows[0].map((_, grid) => rows.map((parts) => parts[grid]).join("\n")).join("\n\n");
}

const FRAME = /[|+\u2500-\u257f]/;
/** The top of a frame: two corners and the border between them. */
const TOP_BORDER = /[+\u250c-\u250f\u2552-\u2554\u256d][-=+\u2500-\u257f]{7,300}/;
/** Nine cells, with at most a bar or two spaces between one and the next. */
const NINE_CELLS = /(?<![^\s|])(?:\| ?)?[\d._*x](?:(?: ?\| ?| {0,2})[\d._*x]){8}(?: ?\|)?(?!\S)/;

/** Keeps what lies between two columns. It leaves the line alone if the rest of it could be another grid. */
function cropped(line: string, left: number, right: number): string {
  const outside = line.slice(0, left) + line.slice(right);
  const couldBeGrid = outside.replace(/[^\d._]/g, "").length >= 9 && !/\p{L}{3}/u.test(outside);
  const hasBars = outside.replace(/[^|│┃║]/g, "").length > 2;
  return couldBeGrid || hasBars
    ? line
    : spacesFor(line.slice(0, left)) + line.slice(left, right).padEnd(line.length - left);
}

/** A terminal game prints its keys beside its frame. The frame's top border says which columns belong to the grid. */
function withoutTextBesideFrames(text: string): string {
  let columns: readonly [left: number, right: number] | undefined;
  const lines = text.split("\n").map((line) => {
    if (!columns || !FRAME.test(line[columns[0]] ?? "")) {
      const border = TOP_BORDER.exec(line);
      columns = border ? [border.index, border.index + border[0].length] : undefined;
    }
    // A row that is longer than its frame has a cell too many, which must not be cut off.
    return columns && FRAME.test(line[columns[1] - 1] ?? "") ? cropped(line, ...columns) : line;
  });
  // If no word was removed, the frame was damaged or had labels, and cropping it could only hide a fault.
  const countWords = (whole: string): number => whole.match(/\p{L}{2,}/gu)?.length ?? 0;
  const repaired = lines.join("\n");
  return countWords(repaired) < countWords(text) ? repaired : text;
}

const BORDER_BETWEEN_BANDS = /(?<!\S)[+|]?-{3,}(?:[+|]-{3,})+[+|]?(?!\S)/;

/**
 * Without a frame, it is easy to cut a damaged row down to nine wrong cells. So all the rows must occupy the same
 * columns, and only words are removed, which must stand at least two spaces away from the cells.
 */
function withoutTextBesideRows(text: string): string {
  const lines = text.split("\n");
  const rows = lines.map((line) => NINE_CELLS.exec(line));
  const spans = new Set(rows.flatMap((row) => (row ? `${row.index} ${row[0].length}` : [])));
  if (spans.size !== 1) return text;
  const croppedLines = lines.map((line, index) => {
    const row = rows[index] ?? BORDER_BETWEEN_BANDS.exec(line);
    if (!row) return line;
    const end = row.index + row[0].length;
    const [before, after] = [line.slice(0, row.index), line.slice(end)];
    const areWords = [before, after].every((side) => !side.trim() || /\p{L}{2}/u.test(side));
    return areWords && !/\S ?$/.test(before) && !/^ ?\S/.test(after) ? cropped(line, row.index, end) : line;
  });
  return croppedLines.join("\n");
}

/** The repairs, in the order in which they are tried. Each expects a text whose lines end in `\n`. */
export const REPAIRS: readonly Repair[] = [
  { rewrite: dotsForHashes, assumption: { code: "blank", text: "#" } },
  { rewrite: csvOfLatex, assumption: { code: "latex" } },
  { rewrite: (text) => text.replace(COMMENT_MARK, spacesFor), assumption: { code: "comment" } },
  { rewrite: withColumnsJoined, assumption: { code: "cell-a-line" } },
  { rewrite: withoutEmphasis, assumption: { code: "emphasis" } },
  { rewrite: withCellsUnwrapped, assumption: { code: "brackets" } },
  { rewrite: withPlainLineEnds, assumption: { code: "line-ends" } },
  { rewrite: withEmojiAsCells, assumption: { code: "emoji" } },
  { rewrite: (text) => text.replace(MATRIX_LABEL, spacesFor), assumption: { code: "matrix-labels" } },
  { rewrite: withGridsStacked, assumption: { code: "side-by-side" } },
  { rewrite: withoutTextBesideFrames, assumption: { code: "text-beside" } },
  { rewrite: withoutTextBesideRows, assumption: { code: "text-beside" } },
];
