/** Draws a puzzle in ASCII with its rules, which a plain grid cannot show. */

import { hasRules } from "../engine/puzzle.ts";
import { type Ruleset, type Shape, shapeOf } from "../engine/shape.ts";
import { drawAsciiGrid } from "../formats/writers/ascii-grid.ts";
import { describeRules } from "../words/en/rule-kinds.ts";

/** Any further rules in a sentence, and then the grid. */
export function drawPuzzle(puzzle: Ruleset, digits: readonly number[]): string {
  return (hasRules(puzzle) ? `${describeRules(puzzle.rules)}\n` : "") + drawGrid(puzzle, digits);
}

/** Regions and cages have walls, and a puzzle with both is drawn twice. A shaded cell has a `*`. */
export function drawGrid(puzzle: Ruleset, digits: readonly number[]): string {
  if (!puzzle.rules?.some(({ kind }) => kind !== "diagonal")) return drawAsciiGrid(puzzle.box, digits);
  const shape = shapeOf(puzzle);
  const { cages, units, unitsOf, groupsOf, hasRegions, extraUnits } = shape;
  const shaded = new Set(extraUnits.flatMap(({ cells, kind }) => (kind === "diagonal" ? [] : cells)));
  const texts = digits.map((digit, cell) => `${digit || "."}${shaded.has(cell) ? "*" : " "}`);
  const cageOf = (cell: number): number => groupsOf[cell][unitsOf[cell].length] ?? -1;
  const labelOf = (cell: number): string => {
    const cage = cages[cageOf(cell) - units.length];
    return (cage?.cells[0] === cell && cage.label) || "";
  };
  const drawings: string[] = [];
  if (hasRegions || !cages.length)
    drawings.push(
      drawWalls(
        shape,
        texts,
        (cell) => unitsOf[cell][2],
        () => "",
      ),
    );
  if (cages.length) drawings.push(drawWalls(shape, texts, cageOf, labelOf));
  return drawings.join("");
}

const CELL_WIDTH = 3;

/** Walls stand between cells of different pieces. A cell's label is written on the wall above it. */
function drawWalls(
  { side }: Shape,
  texts: readonly string[],
  pieceOf: (cell: number) => number,
  labelOf: (cell: number) => string,
): string {
  let drawing = "";
  for (let row = 0; row <= side; row++) {
    let [wall, inside] = ["", ""];
    for (let column = 0; column < side; column++) {
      const cell = row * side + column;
      const isOpenAbove = row > 0 && row < side && pieceOf(cell) === pieceOf(cell - side);
      wall += `+${(row < side ? labelOf(cell) : "").padEnd(CELL_WIDTH, isOpenAbove ? " " : "-")}`;
      if (row === side) continue;
      inside += (column > 0 && pieceOf(cell) === pieceOf(cell - 1) ? " " : "|") + texts[cell].padStart(CELL_WIDTH);
    }
    drawing += row < side ? `${wall}+\n${inside}|\n` : `${wall}+\n`;
  }
  return drawing;
}
