/** Reads a grid with one row on each line. The rows may be bare, or have borders, labels and spaces. */
import { isFailure } from "../../engine/failure.ts";
import { MAX_PLAY_SIDE } from "../../engine/shape.ts";
import { type Cursor, MAX_PUZZLE_LENGTH, MAX_PUZZLE_LINES, type Match, single } from "../reading/match.ts";
import { isDateOrTime, type Line } from "../reading/text.ts";
import { readAligned } from "./aligned-columns.ts";
import { type Block, drawnBox, findBlock, isDrawing, isNear, isRegular, lengthOf, rowsIn } from "./block.ts";
import {
  cellsIn,
  countLabels,
  hasSymbolPastNine,
  isNextLinePuzzle,
  MIN_SIDE,
  type Row,
  resemblesGrid,
  sideOf,
  squaresOf,
} from "./rows.ts";
import {
  CELL_SPLITTERS,
  type CellSplitter,
  hasFirstLabel,
  hasLabels,
  ROW_PREFIX,
  UNBROKEN_RUN,
} from "./split-cells.ts";

const WORD = /[a-wyz]{3}|\bno\b/i;
/**
 * When many grids follow one another with nothing between them, the way to cut their lines is chosen on `TRIAL_GRIDS`
 * of them, and then up to `MAX_GRIDS` are read at a time.
 */
const TRIAL_GRIDS = 3;
const MAX_GRIDS = 1024;

/**
 * Whether a block with a side above 9 is really one large grid. If it has no symbol past 9, it may be a smaller grid
 * with labels, two grids side by side, or a list with a 4×4 puzzle on each line.
 */
function isLargeGrid(block: Block, rows: readonly Row[], { isCompact, isLabelled }: CellSplitter): boolean {
  const { side } = block;
  if (isCompact && side > MAX_PLAY_SIDE) return false;
  if (!isLabelled && hasLabels(block)) return rows.some((row) => hasSymbolPastNine(row.slice(1)));
  if (rows.some(hasSymbolPastNine) || side <= 12) return true;
  return !isCompact && (isRegular(block) || !Number.isInteger(Math.sqrt(side)));
}

/**
 * Whether a block could be a grid of up to 9×9. Such a grid uses either its own digits or the first few letters, and
 * not both. The letter `o` may be its empty cell.
 */
function isSmallGrid(rows: readonly Row[], side: number): boolean {
  if (side === 9 && rows.every(([{ line }]) => /^[\d .|]*$/.test(line.text))) return true;
  const texts = cellsIn(rows).map(({ text }) => text);
  if (texts.filter((text) => /^\d$/.test(text) && Number(text) > side).length > 2) return false;
  const lettered = rows.filter((row) => row.some(({ text }) => /^[a-np-wyz]$/i.test(text))).length;
  return 2 * lettered < rows.length || texts.every((text) => /^[-0._*?a-ix]$/i.test(text));
}

/** Whether a block could be meant as a grid, rather than as words or codes. */
function isPlausible(block: Block, splitter: CellSplitter, cursor: Cursor): boolean {
  const { side } = block;
  const rows = rowsIn(block).slice(0, side);
  if (splitter.isLabelled && !hasLabels(block)) return false;
  if (side === sideOf(cursor.box) || side === cursor.alphabet?.length) return true;
  const isAllLetters = !rows.some((row) => row.some(({ text }) => /^[-\d._*?x]/i.test(text)));
  if (isAllLetters && !isRegular(block)) return false;
  return side > 9 ? isLargeGrid(block, rows, splitter) : isSmallGrid(rows, side);
}

interface Attempt extends Block {
  readonly splitter: CellSplitter;
}

function attemptsFrom(from: number, cursor: Cursor): Attempt[] {
  const attempts: Attempt[] = [];
  const first = cursor.peek(0);
  const mayHaveLabels = from > 0 || (first !== undefined && hasFirstLabel(first));
  for (const splitter of CELL_SPLITTERS) {
    if (splitter.isLabelled && !mayHaveLabels) continue;
    const block = findBlock(cursor, from, splitter.split, TRIAL_GRIDS);
    if (!block || (from === 0 && block.rows[0].offset > 0) || !isPlausible(block, splitter, cursor)) continue;
    attempts.push({ ...block, splitter });
    if (isRegular(block)) break;
  }
  return attempts;
}

function isColumnLabels(cells: Row, side: number): boolean {
  return cells.length >= side && countLabels(cells.slice(-side).map(({ text }) => text)) === side;
}

/** Whether this line only looks like a row, and is a title or the column labels of the whole grid below it. */
function isHeading(line: Line, own: readonly Attempt[], cursor: Cursor): boolean {
  const isWellFormed = own.some(isRegular);
  const rows = CELL_SPLITTERS.slice(0, 2).map(({ split }) => split(line) ?? []);
  const mayBeColumnLabels = rows.some(
    (cells) => cells.length >= MIN_SIDE && [0, 1].some((corner) => isColumnLabels(cells, cells.length - corner)),
  );
  if (isWellFormed && !mayBeColumnLabels) return false;
  if (!isWellFormed && mayBeColumnLabels) return true;
  const below = attemptsFrom(1, cursor).find(isRegular);
  if (!below) return false;
  if (isWellFormed) return below.rows.length === below.side && rows.some((cells) => isColumnLabels(cells, below.side));
  const isNamed = ({ text }: Line): boolean => ROW_PREFIX.test(text) || WORD.test(text);
  return (
    (isNamed(line) && !isNamed(below.rows[0].cells[0].line)) ||
    !own.some(({ rows }) => rows[0].cells.length === below.side)
  );
}

function matchOf(trial: Attempt, cursor: Cursor): Match {
  const linesPerGrid = lengthOf(trial) / TRIAL_GRIDS;
  const charactersPerGrid = linesPerGrid * (trial.rows[0].cells[0].line.raw.length + 1);
  const batch = Math.max(
    TRIAL_GRIDS,
    Math.floor(Math.min(MAX_GRIDS, MAX_PUZZLE_LENGTH / 2 / charactersPerGrid, MAX_PUZZLE_LINES / 2 / linesPerGrid)),
  );
  const block =
    (trial.rows.length >= TRIAL_GRIDS * trial.side && findBlock(cursor, 0, trial.splitter.split, batch)) || trial;
  const { rows, side } = block;
  const found = squaresOf(rowsIn(block), side).map((square, index) => {
    const box = !isFailure(square) && drawnBox(rows.slice(index * side, (index + 1) * side));
    return box ? { ...square, box } : square;
  });
  return { found, length: lengthOf(block) };
}

/**
 * Scores an attempt by its rows of the right length. Labels that count up are unlikely to be chance, so they win a tie.
 */
function countFullRows({ rows, side, splitter }: Attempt): number {
  return rows.filter(({ cells }) => cells.length === side).length + (splitter.isLabelled ? 0.5 : 0);
}

/** A row of nine with at least one digit. One that counts from its start might be column labels, and is left out. */
const USUAL_ROW = /^(?!0?123|\.{9})[\d.]{9}$/;

/** A short cut for the commonest grid: nine bare rows, and then an empty line or the title of the next. */
function readUsualGrid(cursor: Cursor): Match | undefined {
  const lines: Line[] = [];
  let cells = "";
  while (lines.length < 9) {
    const line = cursor.peek(lines.length);
    if (!line || !USUAL_ROW.test(line.text) || (line.text.includes("20") && isDateOrTime(line))) return undefined;
    lines.push(line);
    cells += line.text;
  }
  if (!/^(?:Grid \d+)?$/.test(cursor.peek(9)?.text ?? "")) return undefined;
  return single({ cells, placeOf: (cell) => ({ line: lines[Math.floor(cell / 9)], index: cell % 9 }) }, 9);
}

export function readGrid(line: Line, cursor: Cursor): Match | undefined {
  const usual = !cursor.box && readUsualGrid(cursor);
  if (usual) return usual;
  const least = Math.min(MIN_SIDE - 1, sideOf(cursor.box) ?? MIN_SIDE);
  if (UNBROKEN_RUN.test(line.text) || isNextLinePuzzle(CELL_SPLITTERS[0].split(line), cursor)) return undefined;
  const isBorder = /[+=]/.test(line.text) && isDrawing(line);
  const attempts =
    !isBorder && line.text.length >= least && CELL_SPLITTERS.some(({ split }) => (split(line)?.length ?? 0) >= least)
      ? attemptsFrom(0, cursor)
      : [];
  if (attempts.length > 0 && isHeading(line, attempts, cursor)) return undefined;
  const regular = attempts.find(isRegular);
  if (regular) return matchOf(regular, cursor);
  const aligned = readAligned(line, cursor);
  if (aligned) return aligned;
  const nearest = attempts
    .filter((block) => resemblesGrid(rowsIn(block), block.side) && isNear(block.rows[0].cells, block.side))
    .sort((a, b) => countFullRows(b) - countFullRows(a))[0];
  return nearest && matchOf(nearest, cursor);
}
