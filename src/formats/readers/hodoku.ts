/**
 * HoDoKu's library line, `:technique:digits:grid:deleted:…`. In the grid, `+5` is a digit that the player entered. Each
 * deleted candidate is written as its digit, row and column.
 */

import { allDigits, digitsOf } from "../../engine/digits.ts";
import { failAt, type Match, type Note, rawGridOf, single } from "../reading/match.ts";
import { type Line, tokensOf } from "../reading/text.ts";

const HEAD = /^\s*:\d{4}[\w-]{0,8}:[^:]{0,20}:/;

export function readHodoku(line: Line): Match | undefined {
  const start = HEAD.exec(line.text)?.[0].length;
  if (start === undefined) return undefined;
  const end = `${line.text.trimEnd()}:`.indexOf(":", start);
  const written = tokensOf(line, /\+\d|./g).filter(({ index }) => index >= start && index < end);
  if (written.length !== 81) {
    return single(
      failAt({ line, index: start }, { code: "cell-count", holder: "grid", count: written.length, expected: 81 }),
    );
  }
  const cells = written.map((cell) => (cell.text.length > 1 ? { ...cell, text: "" } : cell));
  const entries = written.map(({ text }) => (text.length > 1 ? Number(text[1]) : 0));
  const deleted: readonly string[] =
    line.text
      .slice(end + 1)
      .split(":")[0]
      .match(/[1-9]{3}/g) ?? [];
  const candidates = entries.map((_, cell) =>
    digitsOf(allDigits(9)).filter((digit) => !deleted.includes(`${digit}${Math.floor(cell / 9) + 1}${(cell % 9) + 1}`)),
  );
  const hasEntries = entries.some(Boolean);
  const assumptions: Note[] = hasEntries ? [{ code: "marked-entries" }] : [];
  const progress = hasEntries || deleted.length ? { entries, candidates } : undefined;
  return single({ ...rawGridOf(cells), progress, assumptions });
}
