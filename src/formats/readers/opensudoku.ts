/** OpenSudoku's XML: `<game data="…"/>` for each puzzle. */

import { type Cursor, failAt, type Match, type Parsed, type Place, rowsOf } from "../reading/match.ts";
import type { Line } from "../reading/text.ts";
import { parseMarkup } from "./markup.ts";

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
