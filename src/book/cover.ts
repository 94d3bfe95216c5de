import { LEVELS } from "../engine/level.ts";
import type { Book } from "./book.ts";
import { drawGrid } from "./draw-grid.ts";
import { type Area, square } from "./layout.ts";
import { printedArea, typeSizesOf } from "./page-frame.ts";
import { type Pdf, setText } from "./typesetting.ts";

/** The first page: the title, the first puzzle as a picture, and a line that says what is inside. */
export function drawCover(pdf: Pdf, book: Book): void {
  const area = printedArea(book, 1);
  /** The part of the page between two shares of its height. */
  const band = (from: number, to: number): Area => ({
    x: area.x + 0.05 * area.width,
    y: area.y + from * area.height,
    width: 0.9 * area.width,
    height: (to - from) * area.height,
  });
  const { caption, small } = typeSizesOf(book);
  const unit = area.height / 100;
  const medium = { size: Math.max(caption, 2.4 * unit), across: 0.5 };
  setText(pdf, book.title, band(0.04, 0.27), { size: 6 * unit, weight: "bold", across: 0.5, down: 1 });
  setText(pdf, book.subtitle, band(0.285, 0.38), medium);

  const picture = band(0.4, 0.8);
  const [{ puzzle }] = book.puzzles;
  const grid = square(area.x + (area.width - picture.height) / 2, picture.y, picture.height);
  drawGrid(pdf, grid, { ...book, puzzle, digits: puzzle.givens });

  const levels = LEVELS.filter((level) => book.puzzles.some((each) => each.level === level));
  setText(
    pdf,
    book.words.summary(book.puzzles.length, levels[0], levels[levels.length - 1]),
    band(0.83, 0.885),
    medium,
  );
  if (book.isLargePrint) setText(pdf, book.words.largePrint, band(0.885, 0.94), { ...medium, weight: "bold" });
  if (book.isBranded) setText(pdf, book.words.madeWith, band(0.95, 1), { size: small, across: 0.5, down: 1 });
}
