/**
 * Reads a string that holds one grid's cells and nothing else. The whole reader is six times the size of the solver, and
 * a program that imports only `solve` should not carry it. So this uses only its parts for cells, and takes no text that
 * could state a rule, a box or a second puzzle.
 */
import { toBudget } from "../engine/budget.ts";
import { isFailure, type OldFailure, oldFail } from "../engine/failure.ts";
import type { Puzzle } from "../engine/puzzle.ts";
import { MAX_PLAY_SIDE } from "../engine/shape.ts";
import { describeValue } from "../engine/values.ts";
import { readQuadrantGroups } from "../formats/readers/quadrants.ts";
import { isCell, readDigits } from "../formats/reading/alphabet.ts";
import { chooseBox, isSide } from "../formats/reading/boxes.ts";
import { type Parsed, rawGridOf } from "../formats/reading/match.ts";
import { charactersOf, type Line, lineOf, type Token, tokensOf } from "../formats/reading/text.ts";

const QUADRANTS = /^[\w.*-]{4}(?::[\w.*-]{4}){3}$/;
const CELLS_AND_SPACES = /^[\w.*?\s-]+$/;

/** This leaves room for the largest grid with wide spacing. */
const MAX_LENGTH = 10_000;

export function readBareGrid(text: string): Puzzle | OldFailure {
  const grid = text.length <= MAX_LENGTH ? findCells(text.trim()) : undefined;
  if (isFailure(grid)) return grid;
  const side = Math.sqrt(grid?.cells.length ?? 0);
  if (!grid || side > MAX_PLAY_SIDE || !isSide(side, undefined)) return notBare(text);
  const digits = readDigits(grid, side, undefined);
  if (isFailure(digits)) return digits;
  const { givens } = digits;
  // Sixteen lines of sixteen cells with no digit above 4 may be sixteen small puzzles.
  const mayBeSeveral = side === 16 && text.trim().includes("\n") && Math.max(...givens) <= 4;
  if (mayBeSeveral) return notBare(text);
  const chosen = chooseBox(side, givens, toBudget());
  return isFailure(chosen) ? chosen : { box: chosen.box, givens };
}

function findCells(text: string): Parsed | undefined {
  if (QUADRANTS.test(text)) return readQuadrantGroups({ text, line: lineOf(text, 1), index: 0 });
  if (!CELLS_AND_SPACES.test(text)) return undefined;
  const rows = text.split("\n").map((row, index) => cellsOf(lineOf(row.trim(), index + 1)));
  const cells = rows.flat();
  const isOneGrid = rows.length === 1 || rows.every((row) => row.length === rows.length);
  return isOneGrid && cells.every((cell) => isCell(cell.text)) ? rawGridOf(cells) : undefined;
}

function cellsOf(line: Line): Token[] {
  const words = tokensOf(line, /\S+/g);
  return words.length === 1 ? charactersOf(words) : words;
}

function notBare(text: string): OldFailure {
  return oldFail(
    `${describeValue(text)} is not the cells of one grid alone, such as 81 characters or 9 rows of 9; readPuzzles reads any other text`,
  );
}
