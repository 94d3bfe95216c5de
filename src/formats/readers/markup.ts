/** The formats that are made of tags. */

import { Parser } from "htmlparser2";
import { type Row, resemblesGrid, usualLength } from "../layout/rows.ts";
import { readSheet } from "../layout/spreadsheet.ts";
import { isCell } from "../reading/alphabet.ts";
import { type Cursor, failAt, type Match, type Parsed, type Place, rowsOf } from "../reading/match.ts";
import { type Line, lineOf, type Token } from "../reading/text.ts";

interface Listener {
  open(name: string, attributes: Readonly<Record<string, string>>, place: Place): void;
  close?(name: string): void;
  text?(text: string): void;
  /** This is called after each line, and parsing stops when it returns false. */
  wantsMore(line: Line): boolean;
}

/** Parsing stops at this depth of tags, because the parser's time grows with the square of the depth. */
const MAX_DEPTH = 200;

/** Gives how many lines it read. No entity that a document declares is ever expanded. */
function parseMarkup(cursor: Cursor, listener: Listener): number {
  let place: Place;
  let lineStart = 0;
  let depth = 0;
  const parser = new Parser(
    {
      onopentagname() {
        if (++depth > MAX_DEPTH) parser.pause();
      },
      onopentag: (name, attributes) =>
        listener.open(name, attributes, { ...place, index: Math.max(0, parser.startIndex - lineStart) }),
      onclosetag(name) {
        depth--;
        listener.close?.(name);
      },
      ontext: (text) => listener.text?.(text),
    },
    { recognizeSelfClosing: true },
  );
  let length = 0;
  for (let line = cursor.peek(0); line; line = cursor.peek(length)) {
    place = { line, index: 0 };
    parser.write(`${line.text}\n`);
    lineStart += line.text.length + 1;
    length++;
    if (depth > MAX_DEPTH || !listener.wantsMore(line)) break;
  }
  return length;
}

/**
 * Tables that are nested deeper than this only lay out a page. Reading stops there, and starts again at the inner ones.
 */
const MAX_NESTING = 4;

function isRow(row: Row): boolean {
  return row.length > 1 && row.filter(({ text }) => !isCell(text)).length <= row.length / 4;
}

/** A `<table>` from a web page's source, with digits as text or in input fields. */
export function readHtml(first: Line, cursor: Cursor): Match | undefined {
  if (!/<table\b/i.test(first.text)) return undefined;
  const found: Parsed[] = [];
  const tables: Token[][][] = [];
  let isInCell = false;
  const write = (text: string): void => {
    const row = tables.at(-1)?.at(-1);
    const cell = isInCell && row?.pop();
    if (cell) row?.push({ ...cell, text: cell.text + text });
  };
  const endTable = (): void => {
    const plain = (cell: Token): Token => ({ ...cell, text: lineOf(cell.text, 0).text.trim() });
    const rows = (tables.pop() ?? []).map((row) => row.map(plain)).filter(isRow);
    if (resemblesGrid(rows, usualLength(rows))) for (const grid of readSheet(rows, cursor.box)) found.push(grid);
  };
  const length = parseMarkup(cursor, {
    open(name, { value = "", type }, place) {
      if (name === "table") tables.push([]);
      else if (name === "tr") tables.at(-1)?.push([]);
      else if (name === "input" && type !== "hidden") write(value);
      else if (name === "td" || name === "th") {
        tables
          .at(-1)
          ?.at(-1)
          ?.push({ ...place, text: "" });
        isInCell = true;
      }
    },
    close(name) {
      if (name === "table") endTable();
      else if (name === "td" || name === "th") isInCell = false;
    },
    text: write,
    wantsMore: ({ text }) => (tables.length > 0 && tables.length <= MAX_NESTING) || /<table\b[^<>]*$/i.test(text),
  });
  endTable();
  return found.length > 0 ? { found, length } : undefined;
}

function readGivens(data: string, place: Place): Parsed {
  const cells = data.replace(/\s/g, "");
  if (cells.length === 81) return { cells, placeOf: () => place };
  return failAt(place, { code: "cell-count", holder: "game", count: cells.length, expected: 81 });
}

/**
 * The app's own export has a version, and then fields for each cell, each ended by a bar: its value, its notes, and
 * whether it is editable. A given is not editable. A fourth field, for a second kind of note, is allowed for.
 */
function readSavedGame(data: string, place: Place): Parsed {
  const fields = data
    .replace(/^\s*version: ?\d+\s*/, "")
    .replace(/\s/g, "")
    .replace(/\|$/, "")
    .split("|");
  const fieldsPerCell = fields.length / 81;
  if (fieldsPerCell !== 3 && fieldsPerCell !== 4) {
    return failAt(place, { code: "saved-game-fields", count: fields.length });
  }
  const saved = rowsOf(fields, fieldsPerCell).map((own) => ({ value: own[0], isGiven: own.at(-1) === "0" }));
  // The player's notes may be partial, so they are not taken as candidates.
  const entries = saved.map(({ value, isGiven }) => (!isGiven && /^\d$/.test(value) ? Number(value) : 0));
  const hasEntries = entries.some(Boolean);
  return {
    cells: saved.map(({ value, isGiven }) => (isGiven ? value : "0")),
    placeOf: () => place,
    progress: hasEntries ? { entries } : undefined,
    assumptions: hasEntries ? [{ code: "entries" }] : [],
  };
}

/** OpenSudoku's XML: `<game data="…"/>` for each puzzle. */
export function readOpenSudoku(first: Line, cursor: Cursor): Match | undefined {
  // An XML comment between games is consumed here, so that a game which was commented out is not read.
  const isComment = cursor.previousFormat === "opensudoku" && /^\s*<!--/.test(first.text);
  if (!isComment && !/<(?:\w+:)?game(?:\s|$)/.test(first.text)) return undefined;
  const found: Parsed[] = [];
  let isInComment = false;
  let isInTag = false;
  const length = parseMarkup(cursor, {
    open(name, { data = "" }, place) {
      if (!/(?:^|:)game$/.test(name)) return;
      found.push(data.includes("|") ? readSavedGame(data, place) : readGivens(data, place));
    },
    wantsMore({ text }) {
      const endsIn = (opening: string, closing: string, wasIn: boolean): boolean =>
        text.includes(opening) || text.includes(closing)
          ? text.lastIndexOf(opening) > text.lastIndexOf(closing)
          : wasIn;
      isInComment = endsIn("<!--", "-->", isInComment);
      isInTag = endsIn("<", ">", isInTag);
      return isInComment || isInTag;
    },
  });
  return { found, length };
}
