/** The box that a drawn grid shows. */
import type { Box } from "../engine/shape.ts";
import type { PlacedRow } from "./rows.ts";

/** The step at which something recurs between `side` things, if it does so evenly and leaves some together. */
function periodOf(side: number, isBefore: (index: number) => boolean): number | undefined {
  const breaks = Array.from({ length: side - 1 }, (_, index) => isBefore(index + 1));
  const period = breaks.indexOf(true) + 1;
  const isEven =
    period > 1 && side % period === 0 && breaks.every((isBreak, index) => isBreak === ((index + 1) % period === 0));
  return isEven ? period : undefined;
}

/** Lines in one direction are enough where the box is in doubt anyway. Mere spacing must agree in both. */
export function drawnBox(rows: readonly PlacedRow[]): Box | undefined {
  const side = rows.length;
  const { cells } = rows[0];
  const between = (column: number): string => {
    const { line, index, text } = cells[column - 1];
    return line.text.slice(index + text.length, cells[column].index);
  };
  const barred = periodOf(side, (column) => /\S/.test(between(column)));
  const ruled = periodOf(side, (row) => rows[row].hasBorderAbove);
  const width = barred ?? periodOf(side, (column) => between(column).length > between(1).length);
  const height = ruled ?? periodOf(side, (row) => rows[row].hasGapAbove);
  if (width && height && width * height === side) return [width, height];
  if (Number.isInteger(Math.sqrt(side)) || (barred && ruled)) return undefined;
  if (barred) return [barred, side / barred];
  return ruled ? [side / ruled, ruled] : undefined;
}
