import { readDimensions } from "./dimensions.ts";
import type { FormatReader } from "./format.ts";
import { readLine } from "./line.ts";
import { readQuadrants } from "./quadrants.ts";
import { readTagged } from "./tagged.ts";

interface Format {
  readonly id: string;
  readonly name: string;
  readonly read: FormatReader;
}

/** Every format that can be read, in the order they are tried: the unmistakable first, the loosest last. */
export const FORMATS = [
  { id: "tagged", name: "Tagged: <GRID> and <ANSWER>", read: readTagged },
  { id: "quadrants", name: "Quadrants, box by box (4×4)", read: readQuadrants },
  { id: "dimensions", name: "Box width, box height, then numbers", read: readDimensions },
  { id: "line", name: "One puzzle a line", read: readLine },
] as const satisfies readonly Format[];

export type FormatId = (typeof FORMATS)[number]["id"];

export function isFormatId(text: string): text is FormatId {
  return FORMATS.some(({ id }) => id === text);
}

export function formatName(format: FormatId): string {
  return FORMATS.find(({ id }) => id === format)?.name ?? format;
}
