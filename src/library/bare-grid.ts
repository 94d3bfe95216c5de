/**
 * Reads a string that holds one grid's cells and nothing else. The whole reader is six times the size of the solver, and
 * a program that imports only `solve` should not carry it. So this uses only its parts for cells, and takes no text that
 * could state a rule, a box or a second puzzle.
 */

import { toBudget } from "../engine/budget.ts";
import { type Failure, fail, isFailure } from "../engine/failure.ts";
import type { Puzzle } from "../engine/puzzle.ts";
import { MAX_PLAY_SIDE } from "../engine/shape.ts";
import { readQuadrantGroups } from "../formats/readers/quadrants.ts";
import { isCell, readDigits } from "../formats/reading/alphabet.ts";
import { chooseBox, isSide } from "../formats/reading/boxes.ts";
import { type RawGrid, rawGridOf } from "../formats/reading/match.ts";
import { charactersOf, type Line, plainLine, type Token, tokensOf } from "../formats/reading/text.ts";
import type { cellFaults } from "../words/en/cells.ts";

const QUADRANTS = /^[\w.*-]{4}(?::[\w.*-]{4}){3}$/;
const CELLS_AND_SPACES = /^[\w.*?\s-]+$/;

/** This leaves room for the largest grid with wide spacing. */
const MAX_LENGTH = 10_000;

export function readBareGrid(text: string): Puzzle | Failure<typeof cellFaults> {
  const grid = text.length <= MAX_LENGTH ? findCells(text.trim()) : undefined;
  if (isFailure(grid)) return grid;
  const side = Math.sqrt(grid?.cells.length ?? 0);
  if (!grid || side > MAX_PLAY_SIDE || !isSide(side, undefined)) return fail({ code: "not-bare", text });
  const digits = readDigits(grid, side, undefined);
  if (isFailure(digits)) return digits;
  const { givens } = digits;
  // Sixteen lines of sixteen cells with no digit above 4 may be sixteen small puzzles.
  const mayBeSeveral = side === 16 && text.trim().includes("\n") && Math.max(...givens) <= 4;
  if (mayBeSeveral) return fail({ code: "not-bare", text });
  const chosen = chooseBox(side, givens, toBudget());
  return isFailure(chosen) ? chosen : { box: chosen.box, givens };
}

function findCells(text: string): RawGrid | Failure<typeof cellFaults> | undefined {
  if (QUADRANTS.test(text)) return readQuadrantGroups({ text, line: plainLine(text, 1), index: 0 });
  if (!CELLS_AND_SPACES.test(text)) return undefined;
  const rows = text.split("\n").map((row, index) => cellsOf(plainLine(row.trim(), index + 1)));
  const cells = rows.flat();
  const isOneGrid = rows.length === 1 || rows.every((row) => row.length === rows.length);
  return isOneGrid && cells.every((cell) => isCell(cell.text)) ? rawGridOf(cells) : undefined;
}

function cellsOf(line: Line): Token[] {
  const words = tokensOf(line, /\S+/g);
  return words.length === 1 ? charactersOf(words) : words;
}
