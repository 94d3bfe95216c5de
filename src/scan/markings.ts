/** Looks for what a variant draws on its grid: cages, irregular regions, diagonals and windows. */
import type { Rule } from "../engine/rules/rules.ts";
import { windowsOf } from "../engine/rules/unit.ts";
import { shapeOf } from "../engine/shape.ts";
import { BOX } from "./choose.ts";
import { SIDE } from "./find-grids.ts";
import { type Plane, quantile } from "./plane.ts";
import { CELLS, pixelOf, pixelsIn, range, type Surface } from "./surface.ts";

/** Two cells that share a side. The second is to the right of the first, or below it. */
type Edge = readonly [number, number];

const EDGES = CELLS.flatMap((cell) => [cell + 1, cell + SIDE].map((next): Edge => [cell, next])).filter(
  ([cell, next]) => next < CELLS.length && (next - cell === SIDE || next % SIDE > 0),
);

/** The least difference in brightness that is taken for ink or shading, and not for grain. */
const FAINT = 0.02;

/** Where the stretches of a cell's side start. Each is long enough to hold a dash, and pencil marks leave some empty. */
const STRETCHES = [14, 22, 30, 38];

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function shareOf<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.filter(test).length / items.length;
}

/** Whether one line, dark or light, runs through all the stretches. Each gives its brightness at a distance from the line. */
function isLine(stretches: readonly ((offset: number) => number)[], reach: number): boolean {
  const flanks = stretches.flatMap((at) => [at(-reach) - at(0), at(reach) - at(0)]);
  return flanks.every((flank) => flank > FAINT) || flanks.every((flank) => flank < -FAINT);
}

/**
 * Whether outlines run just inside many sides of the cells. Cages outline about two thirds of them, and an app that draws
 * each cell as a tile outlines them all.
 */
export function hasCageOutlines({ turns }: Surface): boolean {
  const isOutlined = (grid: Plane, cell: number): boolean =>
    range(3, 10).some((depth) => {
      const stretches = STRETCHES.map(
        (x) => (offset: number) => meanOf(range(x, x + 8).map((along) => pixelOf(grid, cell, along, depth + offset))),
      );
      return isLine(stretches, 2);
    });
  const share = meanOf(turns.map((grid) => shareOf(CELLS, (cell) => isOutlined(grid, cell))));
  return share > 0.2 && share < 0.85;
}

/**
 * Whether many edges between cells are double lines. In a photograph the outlines of two cages can be plainer than the
 * grid's line between them, and then the grid is straightened along one of the outlines.
 */
export function hasDoubledLines({ turns: [grid] }: Surface): boolean {
  const isDoubled = (edge: Edge, first: number): boolean => {
    const across = profileOf(grid, edge, 15, range(first, first + 8));
    const lines = range(3, across.length - 4).filter((at) =>
      [at - 3, at + 3].every((flank) => across[flank] - across[at] > FAINT / 2),
    );
    return lines.some((at) => at - lines[0] >= 6);
  };
  const share = shareOf(EDGES, (edge) => STRETCHES.every((first) => isDoubled(edge, first)));
  return share > 0.25 && share < 0.85;
}

/** The brightness across an edge, to `reach` on each side, as a mean over some places along it. */
function profileOf(grid: Plane, [cell, next]: Edge, reach: number, places: readonly number[]): number[] {
  return range(-reach, reach).map((offset) =>
    meanOf(next - cell === SIDE ? pixelsIn(grid, next, places, [offset]) : pixelsIn(grid, next, [offset], places)),
  );
}

/** Whether many cells have small print in one corner, as the sums of cages are. Pencil marks use the other corners too. */
export function hasCageSums({ turns }: Surface): boolean {
  const contrasts = turns.map((grid) =>
    CELLS.map((cell) => {
      const pixels = pixelsIn(grid, cell, range(7, 16), range(7, 15));
      return quantile(pixels, 0.95) - quantile(pixels, 0.05);
    }),
  );
  // No killer has cages in fewer than a fifth of its cells' corners, so this is the contrast of a sum if there are any.
  const ofSum = Math.max(...contrasts.map((corners) => quantile(corners, 0.8)));
  const [most, next] = contrasts
    .map((corners) => shareOf(corners, (contrast) => contrast > 0.6 * ofSum))
    .sort((a, b) => b - a);
  return ofSum > 4 * FAINT && most < 0.65 && next < most / 3;
}

/** Whether thick lines, or colours, part the grid into regions of nine cells that are not boxes. */
export function hasIrregularRegions({ turns: [grid], papers }: Surface): boolean {
  const thickness = (edge: Edge): number => {
    const across = profileOf(grid, edge, 6, range(18, 42));
    // Only what is darker or lighter than the paper on both sides is line, so the rim of a highlight is none.
    const [low, high] = [across[0], across[across.length - 1]].sort((a, b) => a - b);
    return meanOf(across.map((value) => Math.max(0, (low - value) / (0.1 + low), (value - high) / (1.1 - high))));
  };
  const colourChange = ([cell, next]: Edge): number => Math.hypot(...differenceOf(papers[cell], papers[next]));
  return [thickness, colourChange].some((strengthOf) => countIrregularRegions(strengthOf) >= 3);
}

/** Joins cells across the weakest edges first. A region is nine cells that only a much stronger edge joins to more. */
function countIrregularRegions(strengthOf: (edge: Edge) => number): number {
  const groups = CELLS.map((cell) => ({ cells: [cell], strongest: 0 }));
  const edges = EDGES.map((edge) => ({ edge, strength: strengthOf(edge) })).sort((a, b) => a.strength - b.strength);
  let count = 0;
  for (const { edge, strength } of edges) {
    const pair = edge.map((cell) => groups[cell]);
    if (pair[0] === pair[1]) continue;
    count += pair.filter(({ cells, strongest }) => isIrregular(cells) && strength > 1.3 * strongest + FAINT).length;
    const joined = { cells: pair.flatMap(({ cells }) => cells), strongest: strength };
    for (const cell of joined.cells) groups[cell] = joined;
  }
  return count;
}

function isIrregular(cells: readonly number[]): boolean {
  const [columns, rows] = [cells.map((cell) => cell % SIDE), cells.map((cell) => Math.floor(cell / SIDE))];
  return cells.length === SIDE && new Set(columns).size * new Set(rows).size > SIDE;
}

function differenceOf(a: readonly number[], b: readonly number[]): number[] {
  return a.map((value, channel) => value - b[channel]);
}

/** The rules of X Sudoku and of Windoku, if the grid shows them. */
export function findExtraUnits(surface: Surface): Rule[] {
  const diagonals: Rule[] = [
    { kind: "diagonal", way: "down" },
    { kind: "diagonal", way: "up" },
  ];
  const windows = windowsOf(SIDE);
  return [
    ...(isShaded(surface, windows) ? windows : []),
    ...(isShaded(surface, diagonals) || hasDiagonalLines(surface) ? diagonals : []),
  ];
}

/** Whether the cells that a rule covers differ in colour from their neighbours, nearly all in the same way. */
function isShaded({ papers }: Surface, rules: readonly Rule[]): boolean {
  const covered = new Set(shapeOf({ box: BOX, rules }).extraUnits.flatMap(({ cells }) => [...cells]));
  const steps = EDGES.filter(([cell, next]) => covered.has(cell) !== covered.has(next)).map(([cell, next]) =>
    covered.has(cell) ? differenceOf(papers[cell], papers[next]) : differenceOf(papers[next], papers[cell]),
  );
  return [0, 1, 2].some((channel) =>
    [1, -1].some((sign) => shareOf(steps, (step) => sign * step[channel] > FAINT) > 0.7),
  );
}

/** Whether a line runs along both long diagonals. It is looked for in the corners of cells, which digits leave free. */
function hasDiagonalLines({ turns }: Surface): boolean {
  const isCrossed = (grid: Plane, cell: number): boolean =>
    range(-2, 2).some((shift) => {
      const stretch = (offset: number): number =>
        meanOf(range(9, 15).map((along) => pixelOf(grid, cell, along + shift + offset, along - shift - offset)));
      return isLine([stretch], 3);
    });
  return turns.every((grid) => shareOf(range(0, SIDE - 1), (step) => isCrossed(grid, step * (SIDE + 1))) > 0.6);
}
