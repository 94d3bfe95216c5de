/** Finds the entries of an app that prints them in the colour of the givens, but lighter, thinner or on other paper. */

import { quantile } from "./plane.ts";
import { pixelsIn, range, SIZE, type Surface } from "./surface.ts";

/** No 9×9 puzzle with fewer givens has one solution. */
export const LEAST_GIVENS = 17;

/** The part of a cell that a digit may fill, clear of the lines. */
const INSIDE = range(8, SIZE - 9);

/** The most that the colours of two cells differ if they are meant to be the same: about one level of 255. */
const EVEN_PAPER = 0.005;

/** Each measure is greater for givens. Two styles differ in it by at least `step`. */
interface Measure {
  readonly step: number;
  of(cell: number): number;
}

/** For each way in which the digits in `filled` fall into two styles, the cells of the plainer style. */
export function findPlainerDigits({ turns: [grid], papers }: Surface, filled: readonly number[]): number[][] {
  const paperIn = (cell: number): number => quantile(pixelsIn(grid, cell, INSIDE, INSIDE), 0.5);
  const inkIn = (cell: number): { ink: number[]; peak: number; room: number } => {
    const paper = paperIn(cell);
    const pixels = pixelsIn(grid, cell, INSIDE, INSIDE);
    const ink = pixels.map((value) => Math.abs(value - paper));
    const peak = quantile(ink, 0.99);
    return { ink, peak, room: 0.1 + (paper - quantile(pixels, 0.01) >= peak / 2 ? paper : 1 - paper) };
  };
  const strength = (cell: number): number => {
    const { peak, room } = inkIn(cell);
    return Math.log(peak / room);
  };
  // The area of a stroke over the length of its outline goes with its width, whatever the digit.
  const weight = (cell: number): number => {
    const { ink } = inkIn(cell);
    const slope = (at: number, step: number): number => (ink[at + step] ?? 0) - ink[at];
    const outline = ink.reduce((sum, _, at) => sum + Math.hypot(slope(at, 1), slope(at, INSIDE.length)), 0);
    return Math.log(ink.reduce((sum, value) => sum + value, 0) / outline);
  };
  const empty = papers.filter((_, cell) => !filled.includes(cell));
  const blank = [0, 1, 2].map((channel) =>
    quantile(
      empty.map((paper) => paper[channel]),
      0.5,
    ),
  );
  const shade = (cell: number): number => distanceBetween(papers[cell], blank);
  // Light and focus vary over a photograph as much as styles differ, so only a screenshot's even paper will do.
  const isEven = papers.some(
    (paper) => papers.filter((other) => distanceBetween(paper, other) < EVEN_PAPER).length >= papers.length / 4,
  );
  if (!isEven) return [];
  const measures: Measure[] = [
    { step: 0.12, of: strength },
    { step: 0.15, of: weight },
    { step: 0.05, of: shade },
  ];
  return measures.map((measure) => belowGap(filled, measure)).filter((cells) => cells.length > 0);
}

function distanceBetween(a: readonly number[], b: readonly number[]): number {
  return Math.hypot(...a.map((value, channel) => value - b[channel]));
}

/** The cells below a gap in a measure, which must be wide beside the scatter of the likely givens above it. */
function belowGap(cells: readonly number[], { step, of }: Measure): number[] {
  const sorted = cells.map((cell) => ({ cell, value: of(cell) })).sort((a, b) => b.value - a.value);
  const values = sorted.map(({ value }) => value);
  const gap = values.findIndex((value, at) => {
    if (at < LEAST_GIVENS) return false;
    const above = values.slice(0, at);
    return (
      values[at - 1] - value > step / 2 &&
      quantile(above, 0.5) - value > Math.max(step, 3 * (quantile(above, 0.75) - quantile(above, 0.25)))
    );
  });
  return gap < 0 ? [] : sorted.slice(gap).map(({ cell }) => cell);
}
