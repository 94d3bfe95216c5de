import type { Shape } from "../shape.ts";

/**
 * The rules of Sudoku as a list of needs, each to be met exactly once:
 *
 *   need 0 to cellCount − 1               a cell needs a digit; its options are its candidates
 *   cellCount + unit × side + digit − 1   a unit needs a digit; its options are the places for it, bit 0 the first cell
 *
 * Every candidate is an option of four needs: those of its cell, row, column and box.
 */
export interface Layout {
  /** At 3 × cell + (0 row, 1 column, 2 box): add a digit to get that unit's need for it. */
  readonly needsBefore: Int32Array;
  /** At the same index: the cell's bit among that unit's places. */
  readonly placeBits: Int32Array;
  /** At [unit][other]: the places of `unit` that also lie in `other`. */
  readonly overlaps: readonly Int32Array[];
  /** 1 to side. */
  readonly digits: readonly number[];
  readonly rows: readonly number[];
  readonly columns: readonly number[];
  readonly boxes: readonly number[];
  /** Columns, then rows. */
  readonly lines: readonly number[];
  /** Boxes, columns, rows: the order in which the rating scale looks at units. */
  readonly searchOrder: readonly number[];
}

const layouts = new WeakMap<Shape, Layout>();

export function layoutOf(shape: Shape): Layout {
  const layout = layouts.get(shape) ?? buildLayout(shape);
  layouts.set(shape, layout);
  return layout;
}

function buildLayout({ side, cellCount, units, unitsOf }: Shape): Layout {
  const needsBefore = new Int32Array(3 * cellCount);
  const placeBits = new Int32Array(3 * cellCount);
  const overlaps = units.map(() => new Int32Array(units.length));
  units.forEach((cells, unit) => {
    cells.forEach((cell, place) => {
      const index = 3 * cell + Math.floor(unit / side);
      needsBefore[index] = cellCount + unit * side - 1;
      placeBits[index] = 1 << place;
      for (const other of unitsOf[cell]) overlaps[unit][other] |= 1 << place;
    });
  });
  const [rows, columns, boxes] = [0, 1, 2].map((kind) => Array.from({ length: side }, (_, at) => kind * side + at));
  const lines = [...columns, ...rows];
  const digits = rows.map((row) => row + 1);
  return { needsBefore, placeBits, overlaps, digits, rows, columns, boxes, lines, searchOrder: [...boxes, ...lines] };
}
