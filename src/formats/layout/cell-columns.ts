/** A table with one puzzle a row and one column a cell, under a header such as `id,c0,c1,…,c80`. */
import { type Cause, failAt, type Match, rawGridOf, startOf } from "../reading/match.ts";
import type { Line } from "../reading/text.ts";
import { cellsByLabel } from "../reading/variant-rules.ts";
import { splitFields } from "./split-fields.ts";

/** Fewer numbered columns than 81 may be those of one large grid. */
const CELL_COUNTS = [81, 256];
const DELIMITERS = [",", ";", "\t"];

export interface CellColumns {
  readonly delimiter: string;
  /** How many columns the table has in all. */
  readonly width: number;
  /** The column of each cell, row by row. */
  readonly cells: readonly number[];
}

/** The number of cells that this many columns are meant to hold, allowing for a column or two lost or added. */
function intendedCount(count: number): number | undefined {
  return CELL_COUNTS.find((usual) => Math.abs(usual - count) <= 2);
}

/**
 * Where the cells are, if this line is such a header. They are the first set of columns whose names differ only in their
 * numbers, in the order of those numbers.
 */
export function findCellColumns(line: Line): CellColumns | undefined {
  // A header has a column numbered 78, 250 or r9c8, and this spares nearly every other line from being split.
  if (line.text.length < 2 * CELL_COUNTS[0] || !/(?<!\d)(?:78|250)\b|[89][_cC][89]\b/.test(line.text)) return undefined;
  for (const delimiter of DELIMITERS) {
    const names = splitFields(line, delimiter).map(({ text }) => text);
    const sets = cellsByLabel(names.map((name) => name.replace(/\d+/g, "#"))).values();
    const columns = [...sets].find(({ length }) => intendedCount(length) && length < names.length);
    if (!columns || new Set(columns.map((column) => names[column])).size < columns.length) continue;
    const cells = columns.toSorted((a, b) => names[a].localeCompare(names[b], "en", { numeric: true }));
    return { delimiter, width: names.length, cells };
  }
  return undefined;
}

export function readCellColumns(line: Line, { delimiter, width, cells }: CellColumns): Match | undefined {
  const fields = splitFields(line, delimiter);
  if (fields.length < cells.length / 2) return undefined;
  if (!/\d/.test(line.text)) return { found: [], length: 1 };
  const refuse = (cause: Cause): Match => ({ found: [failAt(startOf(line), cause)], length: 1 });
  const expected = intendedCount(cells.length) ?? 0;
  if (cells.length !== expected) return refuse({ code: "header-columns", count: cells.length, expected });
  if (fields.length !== width) return refuse({ code: "field-count", count: fields.length, expected: width });
  return { found: [rawGridOf(cells.map((column) => fields[column]))], length: 1 };
}
