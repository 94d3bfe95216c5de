/** A table with one puzzle a row and one column a cell, under a header such as `id,c0,c1,…,c80`. */
import { failAt, type Match, rawGridOf, startOf } from "../reading/match.ts";
import type { Line } from "../reading/text.ts";
import { splitFields } from "./split-fields.ts";

/** Fewer numbered columns than 81 may be those of one large grid. */
const CELL_COUNTS = [81, 256];
const DELIMITERS = [",", ";", "\t"];

export interface CellColumns {
  readonly delimiter: string;
  /** How many columns the table has in all. */
  readonly width: number;
  readonly first: number;
  readonly count: number;
}

/** Where the cells are, if this line is such a header. They are the first run of columns that differ only in a number. */
export function findCellColumns(line: Line): CellColumns | undefined {
  // Only a header has a column numbered 80, 255 or r9c9, and this spares every other line from being split.
  if (line.text.length < 2 * CELL_COUNTS[0] || !/(?<!\d)(?:80|255)\b|9\D{1,4}9|8_8/.test(line.text)) return undefined;
  for (const delimiter of DELIMITERS) {
    const names = splitFields(line, delimiter).map(({ text }) => text);
    if (new Set(names).size < names.length) continue;
    const stems = names.map((name) => name.replace(/\d+/g, "#"));
    for (let first = 0, end = 0; first < names.length; first = end) {
      while (stems[end] === stems[first]) end++;
      const count = end - first;
      if (CELL_COUNTS.includes(count) && count < names.length) return { delimiter, width: names.length, first, count };
    }
  }
  return undefined;
}

export function readCellColumns(line: Line, { delimiter, width, first, count }: CellColumns): Match | undefined {
  const fields = splitFields(line, delimiter);
  if (fields.length < count / 2) return undefined;
  if (fields.every(({ text }) => !text)) return { found: [], length: 1 };
  const found =
    fields.length === width
      ? rawGridOf(fields.slice(first, first + count))
      : failAt(startOf(line), `this row has ${fields.length} fields, but its header has ${width}`);
  return { found: [found], length: 1 };
}
