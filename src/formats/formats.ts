import { readCsv } from "./csv.ts";
import { readDimensions } from "./dimensions.ts";
import type { FormatReader } from "./format.ts";
import { readGrid } from "./grid.ts";
import { readHodoku } from "./hodoku.ts";
import { readHtml } from "./html.ts";
import { readJson } from "./json.ts";
import { readLine } from "./line.ts";
import { readLink } from "./link.ts";
import { readList } from "./list.ts";
import { readOpenSudoku } from "./opensudoku.ts";
import { readPencilMarks } from "./pencil-marks.ts";
import { readQuadrants } from "./quadrants.ts";
import { readSdk } from "./sdk.ts";
import { readSolo } from "./solo.ts";
import { readTagged } from "./tagged.ts";

interface Format {
  readonly id: string;
  readonly name: string;
  readonly read: FormatReader;
}

/** Every format that can be read, in the order they are tried: the unmistakable first, the loosest last. */
export const FORMATS = [
  { id: "tagged", name: "Tagged: <GRID> and <ANSWER>", read: readTagged },
  { id: "dimensions", name: "Box width, box height, then numbers", read: readDimensions },
  { id: "sdk", name: "SadMan or SudoCue .sdk", read: readSdk },
  { id: "opensudoku", name: "OpenSudoku XML", read: readOpenSudoku },
  { id: "html", name: "HTML table", read: readHtml },
  { id: "json", name: "JSON with box and givens", read: readJson },
  { id: "hodoku", name: "HoDoKu library line", read: readHodoku },
  { id: "solo", name: "Solo game ID", read: readSolo },
  { id: "link", name: "Link", read: readLink },
  { id: "quadrants", name: "Quadrants, box by box (4×4)", read: readQuadrants },
  { id: "list", name: "List in JSON or program source", read: readList },
  { id: "csv", name: "CSV, spreadsheet or Markdown table", read: readCsv },
  { id: "pencil-marks", name: "Pencil marks or .sdx", read: readPencilMarks },
  { id: "grid", name: "Grid, one row a line", read: readGrid },
  { id: "line", name: "One puzzle a line", read: readLine },
] as const satisfies readonly Format[];

export type FormatId = (typeof FORMATS)[number]["id"];

export function isFormatId(text: string): text is FormatId {
  return FORMATS.some(({ id }) => id === text);
}

export function formatName(format: FormatId): string {
  return FORMATS.find(({ id }) => id === format)?.name ?? format;
}
