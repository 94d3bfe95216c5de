/** A player's marks and colours in SVG, for paper and the replay. They are laid out as board.css lays them out. */
import type { Child } from "hono/jsx";
import { digitsOf } from "../../engine/digits.ts";
import { CELL, cornerOf, type Point, slotOf, slotSize } from "../../engine/geometry.ts";
import type { Puzzle } from "../../engine/puzzle.ts";
import { type Shape, shapeOf } from "../../engine/shape.ts";
import type { Symbols } from "../../engine/symbols.ts";
import { type Board, colourOf, notesOf } from "../../game/board.ts";

/** Corner marks fill the four corners in reading order. More than four share the top and bottom edges. */
export function cornerRows(mask: number): [top: number[], bottom: number[]] {
  const digits = digitsOf(mask);
  const inTopRow = Math.max(2, Math.ceil(digits.length / 2));
  return [digits.slice(0, inTopRow), digits.slice(inTopRow)];
}

/** A mark's centre, measured from the top-left corner of its cell, and its font size. */
interface PlacedMark extends Point {
  readonly digit: number;
  readonly size: number;
}

/** The distance from a cell's edge to the centre of a corner mark. */
const CORNER_INSET = 14;
/** How wide a figure is, as a share of its font size, with a little space beside it. */
const FIGURE_WIDTH = 0.68;

function placedCorners(mask: number, figures: number): PlacedMark[] {
  const rows = cornerRows(mask);
  const span = CELL - 2 * CORNER_INSET;
  const size = Math.min(24 / Math.sqrt(figures), CELL / (rows[0].length * figures * FIGURE_WIDTH));
  return rows.flatMap((row, line) =>
    row.map((digit, index) => {
      const x = CORNER_INSET + (span * index) / Math.max(1, row.length - 1);
      return { digit, size, x, y: CORNER_INSET + span * line };
    }),
  );
}

/** Places centre marks in their fixed slots. The slots move closer together to leave room for any corner marks. */
function placedInSlots(shape: Shape, mask: number, corners: number, figures: number): PlacedMark[] {
  const width = corners ? 0.56 : 1;
  const height = cornerRows(corners)[0].length > 2 ? 0.52 : 1;
  const slot = slotSize(shape);
  const size = slot * Math.min(0.72, height, width / (figures * FIGURE_WIDTH));
  return digitsOf(mask).map((digit) => {
    const { x, y } = slotOf(shape, [0, digit]);
    return { digit, size, x: CELL / 2 + (x - CELL / 2) * width, y: CELL / 2 + (y - CELL / 2) * height };
  });
}

/** Places centre marks side by side in the middle of the cell, on two lines if there are many. */
function placedCompactly(mask: number, figures: number): PlacedMark[] {
  const digits = digitsOf(mask);
  const across = digits.length * figures > 5 ? Math.ceil(digits.length / 2) : digits.length;
  const size = Math.min(24, (0.92 * CELL) / (across * figures * FIGURE_WIDTH));
  const lines = [digits.slice(0, across), digits.slice(across)].filter((line) => line.length);
  return lines.flatMap((line, row) =>
    line.map((digit, index) => ({
      digit,
      size,
      x: CELL / 2 + (index - (line.length - 1) / 2) * size * figures * FIGURE_WIDTH,
      y: CELL / 2 + (row - (lines.length - 1) / 2) * size,
    })),
  );
}

export interface Notation {
  readonly puzzle: Puzzle;
  readonly board: Board;
  readonly symbols: Symbols;
  readonly isCompact: boolean;
}

/** What lies under the digits: each cell's colours side by side, with a line in each colour's own dashes. */
export function CellColours({ puzzle, board }: Notation): Child {
  const shape = shapeOf(puzzle);
  return [...board.colours].flatMap((mask, cell) => {
    const { x, y } = cornerOf(shape, cell);
    return digitsOf(mask).map((colour, index, { length }) => {
      const width = Math.round(CELL / length);
      return (
        <g class={`tint k${colour}`}>
          <rect x={x + index * width} y={y} width={width} height={CELL} />
          <path d={`M${x + index * width} ${y + CELL - 4}h${width}`} />
        </g>
      );
    });
  });
}

export function PencilMarks({ puzzle, board, symbols, isCompact }: Notation): Child {
  const shape = shapeOf(puzzle);
  const figures = symbols(shape.side).length;
  const drawn = (cell: number, marks: readonly PlacedMark[]): Child[] => {
    const origin = cornerOf(shape, cell);
    return marks.map((mark) => {
      const [x, y, size] = [origin.x + mark.x, origin.y + mark.y, mark.size].map(Math.round);
      const colour = colourOf(board, cell, mark.digit);
      const half = Math.round(size * 0.6);
      return (
        <>
          {colour > 0 && (
            <rect
              class={`ink k${colour}`}
              x={x - half}
              y={y - half}
              width={2 * half}
              height={2 * half}
              rx={colour < 3 ? half : 0}
            />
          )}
          <text x={x} y={y} font-size={size}>
            {symbols(mark.digit)}
          </text>
        </>
      );
    });
  };
  const centre = (mask: number, cell: number): PlacedMark[] =>
    isCompact ? placedCompactly(mask, figures) : placedInSlots(shape, mask, board.corners[cell], figures);
  return (
    <>
      <g class="notes">{[...notesOf(puzzle, board)].map((mask, cell) => drawn(cell, centre(mask, cell)))}</g>
      <g class="corners">{[...board.corners].map((mask, cell) => drawn(cell, placedCorners(mask, figures)))}</g>
    </>
  );
}
