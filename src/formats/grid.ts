/** A row of the grid a line, bare or with borders, labels and spaces. */
import { MAX_PLAY_SIDE } from "../engine/shape.ts";
import { readAligned } from "./aligned.ts";
import { isCell } from "./alphabet.ts";
import { drawnBox } from "./borders.ts";
import { type Cursor, isFlaw, type Match } from "./format.ts";
import { charactersOf, isDateOrTime, type Line, type Token, tokensOf } from "./lines.ts";
import { type Block, cellsOf, findBlock, isNear, isRegular, lengthOf, remembered, type Split } from "./rows.ts";
import { countLabels, isWide, MIN_SIDE, type Row, resemblesGrid, sideOf, squaresOf } from "./square.ts";

/** `Ann:`, `Row 3:` or `board =` before a row. */
const LEAD_IN = /^\s*[a-z]{2}[\w ]{0,30}[:=]/i;
const TRAILING_COMMENT = /(?:^|\s)(?:#|\/\/|<-)|[,;]\s*$/;
const BETWEEN_BARS = /(?:\d[eE]\+0|[^\s|!:+[\]\\/])+/g;
/** Rows where commas or dashes only part the cells: `530-070-000`, `530,070,000`, `5,3,0 | 0,7,0 | 0,0,0`. */
const PUNCTUATED =
  /^\s*(?:\d{3}(?:-\d{3}){2}|\d(?:-\d){8}|[\d.]{3}(?:, ?[\d.]{3}){2}|[\d.](?:(?:, ?| ?\| ?| {1,3})[\d.]){8})\s*$/;
const UNBROKEN_RUN = /[^\s|]{37}/;
const FIRST_LABEL = /^[\s|]*(?:row ?|r)?(?:0?[01a]|[-*.])[\s.:)|]/i;
const WORD = /[a-wyz]{3}/i;
/** Of grids with nothing between them, so many are looked at to choose a style, and so many are taken at a time. */
const TRIAL_GRIDS = 3;
const MAX_GRIDS = 1000;

/** What stands between the bars and spaces of a line. */
export function wordsOf(line: Line): Token[] {
  const { text } = line;
  if (UNBROKEN_RUN.test(text) || isDateOrTime(line)) return [];
  const start = LEAD_IN.exec(text)?.[0].length ?? 0;
  const end = TRAILING_COMMENT.exec(text)?.index ?? text.length;
  return tokensOf(line, PUNCTUATED.test(text) ? /[\d.]+/g : BETWEEN_BARS)
    .filter(({ index }) => index >= start && index < end)
    .map((word) => ({ ...word, text: word.text.slice(0, end - word.index) }));
}

/** Tells a row, perhaps with a slip in it, from prose. */
function asRow(cells: Row): Row | undefined {
  const strange = cells
    .map(({ text }) => text)
    .filter((text) => !/^[-\d._*?xX]/.test(text) && (text.length === 1 || !isCell(text)));
  if (strange.filter((text) => /[,;"]/.test(text)).length > 1) return undefined;
  const kinds = new Set(strange).size;
  const isLettered = /^(?:[A-Z]*|[a-z]*)$/.test(strange.join("")) && kinds >= strange.length - 1;
  const isMostlyPlain = kinds <= 2 && (strange.length < cells.length / 2 || kinds === 1);
  return cells.length > 0 && (isLettered || isMostlyPlain) ? cells : undefined;
}

const byCharacter = (words: Row): Row | undefined => asRow(words.flatMap(charactersOf));
const byWord = (words: Row): Row | undefined =>
  words.filter(({ text }) => !isCell(text) && !/^u?\d{1,9}$/.test(text)).length <= words.length / 6
    ? asRow(words)
    : undefined;

function withoutLabels(words: Row): Row {
  const rest = words.slice(/^row$/i.test(words[0]?.text) ? 2 : 1);
  // A label may be repeated on the right, outside the frame.
  return /\|\s*\w+\s*$/.test(words[0]?.line.text) && rest.at(-1)?.text === words[0].text ? rest.slice(0, -1) : rest;
}

interface Style {
  readonly split: Split;
  readonly isCompact: boolean;
  readonly isLabelled: boolean;
}

const wordsIn = remembered(wordsOf);

/** A cell is a character or a word, and rows may have labels. Each way is tried until the rows make a square. */
const STYLES: readonly Style[] = [false, true].flatMap((isLabelled) =>
  [byCharacter, byWord].map((cut) => ({
    split: remembered((line) => {
      const words = wordsIn(line) ?? [];
      return cut(isLabelled ? withoutLabels(words) : words);
    }),
    isCompact: cut === byCharacter,
    isLabelled,
  })),
);

function hasLabels({ rows, side }: Block): boolean {
  const labels = rows
    .slice(0, side)
    .map(({ cells }) => wordsIn(cells[0].line)?.find(({ text }) => !/^row$/i.test(text))?.text ?? "");
  const isBulleted =
    labels.every((label) => /^[-*]$/.test(label)) || rows.every(({ cells }) => /^\s*•\s/.test(cells[0].line.raw));
  return isBulleted || countLabels(labels) === labels.length;
}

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
  const texts = rows.flat().map(({ text }) => text);
  if (texts.filter((text) => /^\d$/.test(text) && Number(text) > side).length > 2) return false;
  const lettered = rows.filter((row) => row.some(({ text }) => /^[a-np-wyz]$/i.test(text))).length;
  return 2 * lettered < rows.length || texts.every((text) => /^[-0._*?a-ix]$/i.test(text));
}

/** Whether a block could be meant as a grid, rather than as words or codes. */
function isPlausible(block: Block, style: Style, cursor: Cursor): boolean {
  const { side } = block;
  const rows = cellsOf(block).slice(0, side);
  if (style.isLabelled && !hasLabels(block)) return false;
  if (side === sideOf(cursor.box) || side === cursor.alphabet?.length) return true;
  const isAllLetters = !rows.flat().some(({ text }) => /^[-\d._*?x]/i.test(text));
  if (isAllLetters && !isRegular(block)) return false;
  return side > 9 ? isLargeGrid(block, rows, style) : isSmallGrid(rows, side);
}

interface Attempt extends Block {
  readonly style: Style;
}

function attemptsFrom(from: number, cursor: Cursor): Attempt[] {
  const attempts: Attempt[] = [];
  for (const style of STYLES) {
    if (style.isLabelled && from === 0 && !FIRST_LABEL.test(cursor.peek(0)?.text ?? "")) continue;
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
  const found = squaresOf(cellsOf(block), side).map((square, index) =>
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
  if (UNBROKEN_RUN.test(line.text)) return undefined;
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
    .filter((block) => resemblesGrid(cellsOf(block), block.side) && isNear(block.rows[0].cells, block.side))
    .sort((a, b) => soundRows(b) - soundRows(a))[0];
  return nearest && matchOf(nearest, cursor);
}
