/** Lines of nothing but cells that no format takes are a puzzle gone wrong, and must not be lost in silence. */
import { type Flaw, startOf } from "./format.ts";
import { isDateOrTime, type Line } from "./lines.ts";

/** Among prose, it takes this many cells to be more than a few numbers. */
const MANY_CELLS = 36;
/** Straight after a puzzle, one row is enough. */
const ONE_ROW = 9;

const PROSE = /[^-\d\s.,;|_*+]/;

interface StrayWatch {
  /** Call for each line that no format takes. Gives one flaw for each stretch of stray cells. */
  passOver(line: Line): Flaw | undefined;
  /** Whether a line is more of a stretch that has had its flaw. Formats would only find a wrong part of it. */
  swallows(line: Line): boolean;
  /** Call when a format takes a line. */
  restart(): void;
}

export function watchStrays(): StrayWatch {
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
    swallows: ({ number, text }) =>
      count >= limit &&
      number === lastNumber + 1 &&
      !PROSE.test(text) &&
      Math.abs(text.length - (first?.text.length ?? 0)) <= text.length / 4,
    restart: () => reset(ONE_ROW),
    passOver(line) {
      lastNumber = line.number;
      if (PROSE.test(line.text) || isDateOrTime(line)) return reset(MANY_CELLS);
      const isRuler = line.text.replace(/\D/g, "").includes("12345678");
      if (!/\d/.test(line.text) || isRuler || count >= limit) return undefined;
      first ??= line;
      count += line.text.replace(/[^\d._*,;]/g, "").length;
      if (count < limit) {
        limit = MANY_CELLS;
        return undefined;
      }
      return { place: startOf(first), message: "the cells from here on make no grid; count the rows and their cells" };
    },
  };
}
