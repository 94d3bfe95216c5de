import { listOf } from "../words/en/grammar.ts";
import type { Clash } from "./clashes.ts";
import { placeName } from "./rules/cell-list.ts";
import { type Box, extraGroup, isExtra, type Shape, unitKind } from "./shape.ts";

/** How a digit is shown to people. Large grids may use letters. */
export type Symbols = (digit: number) => string;

/** "row 3, column 2" */
export function cellName({ side }: Shape, cell: number): string {
  return placeName(side, cell);
}

const THIRDS_DOWN = ["top", "middle", "bottom"];
const THIRDS_ACROSS = ["left", "centre", "right"];

/** "row 3", "column 2", "the top-left box" or "the rising diagonal"; "box 7" where boxes are too many to name by place. */
export function unitName(shape: Shape, unit: number): string {
  if (isExtra(shape, unit)) return extraGroup(shape, unit).name;
  const kind = unitKind(shape, unit);
  const index = unit % shape.side;
  const [down, across] = shape.box;
  if (kind !== "box" || Math.max(down, across) > 3 || Math.min(down, across) < 2) return `${kind} ${index + 1}`;
  const vertical = THIRDS_DOWN[(Math.floor(index / across) * 2) / (down - 1)];
  const horizontal = THIRDS_ACROSS[((index % across) * 2) / (across - 1)];
  return vertical === "middle" && horizontal === "centre" ? "the centre box" : `the ${vertical}-${horizontal} box`;
}

/** "row 1 has 5 twice, at row 1, column 2 and row 1, column 7" */
export function describeClash(shape: Shape, { unit, digit, cells }: Clash, symbols: Symbols = String): string {
  const times = cells.length === 2 ? "twice" : `${cells.length} times`;
  const places = listOf(cells.map((cell) => cellName(shape, cell)));
  return `${unitName(shape, unit)} has ${symbols(digit)} ${times}, at ${places}`;
}

/** "9×9" */
export function sizeName([width, height]: Box): string {
  return `${width * height}×${width * height}`;
}
