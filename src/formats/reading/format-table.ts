import { readCsv } from "../layout/csv.ts";
import { readGrid } from "../layout/grid.ts";
import { readList } from "../layout/list.ts";
import { readLine } from "../layout/one-line.ts";
import { readPencilMarks } from "../layout/pencil-marks.ts";
import { readCoordinates } from "../readers/coordinates.ts";
import { readDimensions } from "../readers/dimensions.ts";
import { readHodoku } from "../readers/hodoku.ts";
import { readHtml } from "../readers/html.ts";
import { readJigsaw } from "../readers/jigsaw.ts";
import { readJson } from "../readers/json.ts";
import { readKiller } from "../readers/killer.ts";
import { readLink } from "../readers/link.ts";
import { readOpenSudoku } from "../readers/opensudoku.ts";
import { readQuadrants } from "../readers/quadrants.ts";
import { readSdk } from "../readers/sdk.ts";
import { readSolo } from "../readers/solo.ts";
import { readSudokuWiki } from "../readers/sudokuwiki.ts";
import { readTagged } from "../readers/tagged.ts";
import type { FormatReader } from "./match.ts";

interface Format {
  readonly id: string;

  readonly read: FormatReader;
}

/**
 * Every format that can be read, in the order in which they are tried. Formats with a clear signature come first, and
 * those that are recognised only by their layout come last.
 */
export const FORMATS = [
  { id: "json", read: readJson },
  { id: "killer", read: readKiller },
  { id: "jigsaw", read: readJigsaw },
  { id: "tagged", read: readTagged },
  { id: "coordinates", read: readCoordinates },
  { id: "dimensions", read: readDimensions },
  { id: "sdk", read: readSdk },
  { id: "opensudoku", read: readOpenSudoku },
  { id: "html", read: readHtml },
  { id: "hodoku", read: readHodoku },
  { id: "solo", read: readSolo },
  { id: "link", read: readLink },
  { id: "sudokuwiki", read: readSudokuWiki },
  { id: "quadrants", read: readQuadrants },
  { id: "list", read: readList },
  { id: "csv", read: readCsv },
  { id: "pencil-marks", read: readPencilMarks },
  { id: "grid", read: readGrid },
  { id: "line", read: readLine },
] as const satisfies readonly Format[];

/** These are tried even when the user names another format, which would read their givens and drop their rules. */
export const VARIANT_FORMATS: readonly FormatId[] = ["killer", "jigsaw"];

/** The formats that can start on a line of only digits, dots, commas, spaces and borders. Most lines of a large file are such. */
export const NUMERIC_FORMATS: readonly FormatId[] = [
  "killer",
  "jigsaw",
  "coordinates",
  "dimensions",
  "csv",
  "pencil-marks",
  "grid",
  "line",
];

/** The formats that can start on a line of 81 cells. Such a line may also be a ninth of a position with candidates. */
export const USUAL_LINE_FORMATS: readonly FormatId[] = ["pencil-marks", "line"];

export type FormatId = (typeof FORMATS)[number]["id"];

export function isFormatId(text: string): text is FormatId {
  return FORMATS.some(({ id }) => id === text);
}
