/** A straightened grid in full detail, for the measures that the network does not make. */
import { cutCell, paperOf } from "./cells.ts";
import { SIDE } from "./find-grids.ts";
import { CELL_PIXELS } from "./network.ts";
import { brightnessOf, type Plane, shrunk, turned, valueAt } from "./plane.ts";

export interface Surface {
  /** The brightness in each of the four turns, so that a test of a cell's top also serves for its other sides. */
  readonly turns: readonly Plane[];
  /** The red, green and blue of each cell's paper. */
  readonly papers: readonly number[][];
}

/** The side of a cell, in pixels. */
export const SIZE = 2 * CELL_PIXELS;

export const CELLS = range(0, SIDE * SIDE - 1);

export function surfaceOf(channels: readonly Plane[]): Surface {
  const brightness = brightnessOf(channels);
  const small = channels.map((channel) => shrunk(channel, 2));
  return {
    turns: [0, 1, 2, 3].map((quarters) => turned(brightness, quarters)),
    papers: CELLS.map((cell) => small.map((channel) => paperOf(cutCell(channel, cell)))),
  };
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** The brightness at a place that is measured in pixels from a cell's top left corner. */
export function pixelOf(grid: Plane, cell: number, x: number, y: number): number {
  return valueAt(grid, (cell % SIDE) * SIZE + x + 0.5, Math.floor(cell / SIDE) * SIZE + y + 0.5);
}

export function pixelsIn(grid: Plane, cell: number, xs: readonly number[], ys: readonly number[]): number[] {
  return ys.flatMap((y) => xs.map((x) => pixelOf(grid, cell, x, y)));
}
