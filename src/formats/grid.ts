/** A row of the grid a line, bare or with borders, labels and spaces. */
import { MAX_PLAY_SIDE } from "../engine/shape.ts";
import { readAligned } from "./aligned.ts";
import { drawnBox } from "./borders.ts";
import { type Cursor, isFlaw, type Match } from "./format.ts";
import type { Line } from "./lines.ts";
import { type Block, findBlock, isNear, isRegular, lengthOf, rowsIn } from "./rows.ts";
import {
  cellsIn,
  countLabels,
  isNextLinePuzzle,
  isWide,
  MIN_SIDE,
  type Row,
  resemblesGrid,
  sideOf,
  squaresOf,
} from "./square.ts";
import { hasFirstLabel, hasLabels, LEAD_IN, STYLES, type Style, UNBROKEN_RUN } from "./styles.ts";

const WORD = /[a-wyz]{3}|\bno\b/i;
/** Of grids with nothing between them, so many are looked at to choose a style, and so many are taken at a time. */
const TRIAL_GRIDS = 3;
const MAX_GRIDS = 1000;

/** A large grid with no symbol past 9 may be a smaller one with labels, two side by side, or 4×4 puzzles a line. */
function isLargeGrid(block: Block, rows: readonly Row[], { isCompact, isLabelled }: Style): boolean {
  const { side } = block;
  if (isCompact && side > MAX_PLAY_SIDE) return false;
  if (!isLabelled && hasLabels(block)) return rows.some((row) => isWide(row.slice(1)));
  if (rows.some(isWide) || side <= 12) return true;
  return !isCompact && (isRegular(block) || !Number.isInteger(Math.sqrt(side)));
}

/** A small grid is written in its own digits or in its first few letters, not in both; `o` may be its blank. */
function isSmallGrid(rows: readonly Row[], side: number): boolean {
  const texts = cellsIn(rows).map(({ text }) => text);
  if (texts.filter((text) => /^\d$/.test(text) && Number(text) > side).length > 2) return false;
  const lettered = rows.filter((row) => row.some(({ text }) => /^[a-np-wyz]$/i.test(text))).length;
  return 2 * lettered < rows.length || texts.every((text) => /^[-0._*?a-ix]$/i.test(text));
}

/** Whether a block could be meant as a grid, rather than as words or codes. */
function isPlausible(block: Block, style: Style, cursor: Cursor): boolean {
  const { side } = block;
  const rows = rowsIn(block).slice(0, side);
  if (style.isLabelled && !hasLabels(block)) return false;
  if (side === sideOf(cursor.box) || side === cursor.alphabet?.length) return true;
  const isAllLetters = !rows.some((row) => row.some(({ text }) => /^[-\d._*?x]/i.test(text)));
  if (isAllLetters && !isRegular(block)) return false;
  return side > 9 ? isLargeGrid(block, rows, style) : isSmallGrid(rows, side);
}

interface Attempt extends Block {
  readonly style: Style;
}

function attemptsFrom(from: number, cursor: Cursor): Attempt[] {
  const attempts: Attempt[] = [];
  const first = cursor.peek(0);
  const mayHaveLabels = from > 0 || (first !== undefined && hasFirstLabel(first));
  for (const style of STYLES) {
    if (style.isLabelled && !mayHaveLabels) continue;
    const block = findBlock(cursor, from, style.split, TRIAL_GRIDS);
    if (!block || (from === 0 && block.rows[0].offset > 0) || !isPlausible(block, style, cursor)) continue;
    attempts.push({ ...block, style });
    if (isRegular(block)) break;
  }
  return attempts;
}

function isRuler(cells: Row, side: number): boolean {
  return cells.length >= side && countLabels(cells.slice(-side).map(({ text }) => text)) === side;
}

/** Whether this line only looks like a row, and is a title or the column labels of the whole grid below it. */
function isHeading(line: Line, own: readonly Attempt[], cursor: Cursor): boolean {
  const isSound = own.some(isRegular);
  const rows = STYLES.slice(0, 2).map(({ split }) => split(line) ?? []);
  const mayBeRuler = rows.some(
    (cells) => cells.length >= MIN_SIDE && [0, 1].some((corner) => isRuler(cells, cells.length - corner)),
  );
  if (isSound && !mayBeRuler) return false;
  if (!isSound && mayBeRuler) return true;
  const below = attemptsFrom(1, cursor).find(isRegular);
  if (!below) return false;
  if (isSound) return below.rows.length === below.side && rows.some((cells) => isRuler(cells, below.side));
  const isNamed = ({ text }: Line): boolean => LEAD_IN.test(text) || WORD.test(text);
  return (
    (isNamed(line) && !isNamed(below.rows[0].cells[0].line)) ||
    !own.some(({ rows }) => rows[0].cells.length === below.side)
  );
}

function matchOf(trial: Attempt, cursor: Cursor): Match {
  const block =
    (trial.rows.length >= TRIAL_GRIDS * trial.side && findBlock(cursor, 0, trial.style.split, MAX_GRIDS)) || trial;
  const { rows, side } = block;
  const found = squaresOf(rowsIn(block), side).map((square, index) =>
    isFlaw(square) ? square : { ...square, box: drawnBox(rows.slice(index * side, (index + 1) * side)) },
  );
  return { found, length: lengthOf(block) };
}

/** Labels that count up are no accident, so they win a tie. */
function soundRows({ rows, side, style }: Attempt): number {
  return rows.filter(({ cells }) => cells.length === side).length + (style.isLabelled ? 0.5 : 0);
}

export function readGrid(line: Line, cursor: Cursor): Match | undefined {
  const least = Math.min(MIN_SIDE - 1, sideOf(cursor.box) ?? MIN_SIDE);
  if (UNBROKEN_RUN.test(line.text) || isNextLinePuzzle(STYLES[0].split(line), cursor)) return undefined;
  const attempts =
    line.text.length >= least && STYLES.some(({ split }) => (split(line)?.length ?? 0) >= least)
      ? attemptsFrom(0, cursor)
      : [];
  if (attempts.length > 0 && isHeading(line, attempts, cursor)) return undefined;
  const regular = attempts.find(isRegular);
  if (regular) return matchOf(regular, cursor);
  const aligned = readAligned(line, cursor);
  if (aligned) return aligned;
  const nearest = attempts
    .filter((block) => resemblesGrid(rowsIn(block), block.side) && isNear(block.rows[0].cells, block.side))
    .sort((a, b) => soundRows(b) - soundRows(a))[0];
  return nearest && matchOf(nearest, cursor);
}
