/**
 * Reports lines that hold nothing but cells and that no format could read. They are probably a damaged puzzle, which
 * must not be skipped in silence.
 */

import { failAt, type PlacedFailure, startOf } from "./match.ts";
import { isDateOrTime, type Line } from "./text.ts";

/** In the middle of prose, fewer cells than this may be just some numbers, and are not reported. */
const MANY_CELLS = 36;
/** Directly after a puzzle, a single unread row is reported, because it is probably a row too many. */
const ONE_ROW = 9;

const PROSE = /[^-\d\s.,;|_*+]/;

interface UnreadCellTracker {
  /** Call this for each line that no format takes. It gives one failure for each run of such lines. */
  skip(line: Line): PlacedFailure | undefined;
  /**
   * Whether a line continues a run that has already been reported. Such a line is not offered to the formats, which
   * could only misread a part of the damaged puzzle.
   */
  isContinuation(line: Line): boolean;
  /** Call when a format takes a line. */
  restart(): void;
}

export function trackUnreadCells(): UnreadCellTracker {
  let first: Line | undefined;
  let lastNumber = 0;
  let count = 0;
  let limit = MANY_CELLS;
  const reset = (cells: number): undefined => {
    first = undefined;
    count = 0;
    limit = cells;
  };
  return {
    isContinuation: ({ number, text }) =>
      count >= limit &&
      number === lastNumber + 1 &&
      !PROSE.test(text) &&
      Math.abs(text.length - (first?.text.length ?? 0)) <= text.length / 4,
    restart: () => reset(ONE_ROW),
    skip(line) {
      lastNumber = line.number;
      if (PROSE.test(line.text) || isDateOrTime(line)) return reset(MANY_CELLS);
      const isColumnLabels = line.text.replace(/\D/g, "").includes("12345678");
      if (!/\d/.test(line.text) || isColumnLabels || count >= limit) return undefined;
      first ??= line;
      count += line.text.replace(/[^\d._*,;]/g, "").length;
      if (count < limit) {
        limit = MANY_CELLS;
        return undefined;
      }
      return failAt(startOf(first), { code: "unread-cells" });
    },
  };
}
