/** What surrounds the grids on a page: margins, the running head, the line for a name, and the foot. */
import { type Book, PAPERS } from "./book.ts";
import { type Area, MM } from "./layout.ts";
import { grey, LEADING, type Pdf, setText } from "./typesetting.ts";

/** Home printers and print-on-demand presses can all print this near the edge. */
const MARGIN = 12 * MM;
const AROUND_GRIDS = 3 * MM;

interface TypeSizes {
  readonly caption: number;
  /** For the running head, the rules and the foot. */
  readonly small: number;
}

export function typeSizesOf({ isLargePrint }: Book): TypeSizes {
  return isLargePrint ? { caption: 18, small: 16 } : { caption: 10, small: 8.5 };
}

/** The part of a page that is inside its margins. */
export function printedArea({ paper, binding }: Book, page: number): Area {
  const { width, height } = PAPERS[paper];
  const x = MARGIN + (page % 2 === 1 ? binding * MM : 0);
  return { x, y: MARGIN, width: width - 2 * MARGIN - binding * MM, height: height - 2 * MARGIN };
}

export interface Frame {
  readonly head: string;
  readonly hasNameLine: boolean;
}

function headHeight(book: Book, { head, hasNameLine }: Frame): number {
  // A name is written by hand, so its line needs more room above it than type does.
  const line = typeSizesOf(book).caption * LEADING;
  return hasNameLine ? Math.max(line, 8 * MM) : head ? line : 0;
}

/** The part of a page that lies between its head and its foot. */
export function bodyOf(book: Book, page: number, frame: Frame): Area {
  const area = printedArea(book, page);
  const head = headHeight(book, frame);
  const above = head && head + AROUND_GRIDS;
  const below = typeSizesOf(book).small * LEADING + AROUND_GRIDS;
  return { ...area, y: area.y + above, height: area.height - above - below };
}

export function drawFrame(pdf: Pdf, book: Book, page: number, frame: Frame, note: string): void {
  const area = printedArea(book, page);
  const { caption, small } = typeSizesOf(book);
  const head = { ...area, height: headHeight(book, frame) };
  const titleWidth = frame.hasNameLine ? 0.48 * area.width : area.width;
  const across = frame.hasNameLine ? 0 : 0.5;
  setText(pdf, frame.head, { ...head, width: titleWidth }, { size: caption, across, down: 1 });
  if (frame.hasNameLine)
    drawNameLine(pdf, book.words.name, { ...head, x: area.x + area.width / 2, width: area.width / 2 }, caption);

  // In a bound book the number is at the outer edge, where a thumb finds it.
  const isNumberLeft = book.binding > 0 && page % 2 === 0;
  const height = small * LEADING;
  const foot = { ...area, y: area.y + area.height - height, height };
  const numberWidth = 3 * small;
  const beside = { ...foot, x: foot.x + (isNumberLeft ? numberWidth : 0), width: foot.width - numberWidth };
  setText(pdf, note, beside, { size: small, across: isNumberLeft ? 1 : 0, down: 0.5 });
  setText(pdf, String(page), foot, { size: small, weight: "bold", across: isNumberLeft ? 0 : 1 });
}

function drawNameLine(pdf: Pdf, label: string, area: Area, size: number): void {
  setText(pdf, label, area, { size, down: 1 });
  const y = area.y + area.height - 0.2 * size;
  pdf.moveTo(area.x + pdf.widthOfString(`${label}  `), y).lineTo(area.x + area.width, y);
  pdf.lineWidth(0.5).stroke(grey(100));
}
