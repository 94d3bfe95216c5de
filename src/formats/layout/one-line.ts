/** One puzzle a line, perhaps beside a name, a hash, a rating or its solution. */

import { isFailure } from "../../engine/failure.ts";
import { MAX_PLAY_SIDE } from "../../engine/shape.ts";
import { isBlank, isCell } from "../reading/alphabet.ts";
import { findBoxNote, isSide } from "../reading/boxes.ts";
import {
  type Cursor,
  failAt,
  type Match,
  type Parsed,
  type PlacedFailure,
  type RawGrid,
  rawGridOf,
  rawGridOfRun,
  single,
  startOf,
} from "../reading/match.ts";
import { charactersOf, type Line, type Token, tokensOf } from "../reading/text.ts";
import { isRegionMap } from "../reading/variant-rules.ts";
import { splitFields } from "./csv.ts";

const RUN = /[^\s,;:|"'=&#/\\()[\]{}<>]+/g;
/** `#12` in front of a puzzle is its number, and does not make the line a comment. */
const COMMENT = /^\s*(?:#(?!\d{1,9}[.:)]?[\s,;])|\/\/|c\s)/;
/** A run of cells this long is meant as a puzzle, even when it is not one. */
const SUSPECT_LENGTH = 24;
const USUAL_COUNTS = [16, 36, 81, 144, 256, 625];

function countPlain(text: string): number {
  return /^[\d.]+$/.test(text) ? text.length : text.length - text.replace(/[-\d._*?xo]/gi, "").length;
}

/** Whether a run of characters is cells, and not a word, a hash, a horizontal line or a time stamp. */
function isCells({ text }: Token, cursor: Cursor): boolean {
  if (!/[a-np-z\d]/i.test(text) && !(/^\.+$/.test(text) && isWhole(text.length, cursor))) return false;
  if (/^\d{4}-\d\d-\d\d/.test(text)) return false;
  if (countPlain(text) >= 0.9 * text.length) return true;
  const hasBlanks = /[._*]/.test(text) || /00.*00.*00/.test(text.slice(0, 81));
  if (cursor.alphabet) return text.length >= cursor.alphabet.length ** 2 / 2;
  return text.length > 72 && /^[\w.*?-]+$/.test(text) && (hasBlanks || Number.isInteger(Math.sqrt(text.length)));
}

/**
 * Removes a full stop, stars or a name that touch a run of 81 digits. This is safe only if the digits include zeros,
 * which shows that the marks around them are not empty cells.
 */
function withoutDecoration(run: Token): Token {
  const match = run.text.length > 81 ? /^(\D*)(\d{81})\D*$/.exec(run.text) : null;
  return match?.[2].includes("0") ? { ...run, text: match[2], index: run.index + match[1].length } : run;
}

function isWhole(count: number, { box }: Cursor): boolean {
  return isSide(Math.sqrt(count), box);
}

function wrongCellCount(place: PlacedFailure["place"], count: number, { box }: Cursor): PlacedFailure {
  const nearest = USUAL_COUNTS.reduce((best, usual) =>
    Math.abs(usual - count) < Math.abs(best - count) ? usual : best,
  );
  const expected = box ? (box[0] * box[1]) ** 2 : count > 40 && count < 120 ? 81 : nearest;
  return failAt(place, { code: "cell-count", holder: "line", count, expected });
}

/**
 * Reads the runs on a line in which each character is a cell. A full grid beside a puzzle is its solution, and a much
 * shorter run is its name, so both are skipped.
 */
function readRuns(runs: readonly Token[], cursor: Cursor): Parsed[] {
  const fits = ({ text }: Token): boolean => isWhole(text.length, cursor) && text.length <= MAX_PLAY_SIDE ** 2;
  const longest = runs.reduce((most, { text }) => Math.max(most, text.length), 0);
  const likely = runs.filter((run) => {
    const { text } = run;
    if (text.length >= SUSPECT_LENGTH) return 2 * text.length > longest || /[._*]/.test(text);
    // Short runs are often just numbers.
    if (fits(run)) return longest < SUSPECT_LENGTH && (!/[5-9]/.test(text) || cursor.previousFormat === "line");
    return text.length > 12 && longest < SUSPECT_LENGTH && /^[0-4.]+$/.test(text) && /[1-4]/.test(text);
  });
  const open = likely.length > 1 ? likely.filter(({ text }) => /[-0._*?x]/i.test(text)) : likely;
  const dotted = open.length > 1 ? open.filter(({ text }) => /[._*]/.test(text) || text.length <= 81) : open;
  const puzzles = [dotted, open, likely.slice(0, 1)].find(({ length }) => length > 0) ?? [];
  return puzzles.map((run) => (fits(run) ? rawGridOfRun(run) : wrongCellCount(run, run.text.length, cursor)));
}

/** A line that is all one puzzle, with commas or spaces between its cells, or between equal groups of them. */
function readSeparated(line: Line, cursor: Cursor): Parsed | undefined {
  const label = /^(?:[^:=]{1,60}[:=]|\s*(?:#\d{1,9}[.)]?|\d{1,9}\))(?=\s))/.exec(line.text)?.[0].length ?? 0;
  // A drawn grid may have lost its line breaks, and Markdown escapes its underscores.
  const hasCorners = line.text.includes("+");
  const isBorder = ({ text }: Token): boolean => /^[-+=]+$/.test(text) && hasCorners;
  const words = tokensOf(line, /[^\s,;|/"']+/g)
    .filter((word) => word.index >= label && !isBorder(word))
    .map((word) => (word.text.includes("\\") ? { ...word, text: word.text.replaceAll("\\", "") } : word));
  const fields = [",", ";", "\t"]
    .map((mark) => (line.text.includes(mark) ? splitFields(line, mark) : []))
    .find(({ length }) => length >= 16);
  const spaced = words.length > 1 && words.every(({ text }) => text.length === words[0].text.length);
  const grouped = spaced && words[0].text.length > 2 ? charactersOf(words) : words;
  const cells = fields?.every(({ text }) => isCell(text)) ? fields : grouped;
  const plain = cells.filter(({ text }) => isBlank(text) || /^\d/.test(text));
  if (!cells.every(({ text }) => isCell(text)) || plain.length < cells.length / 2) return undefined;
  if (!cells.some(({ text }) => /^[\d.]/.test(text))) return undefined;
  const side = Math.sqrt(cells.length);
  if (isWhole(cells.length, cursor) && (side > 4 || cells.every(({ text }) => !(Number(text) > side)))) {
    return rawGridOf(cells);
  }
  // A comma at the end of the line makes one more empty field, which is not a cell.
  if (cells === fields && words.length === cells.length - 1 && isWhole(words.length, cursor)) return rawGridOf(words);
  return cells.length >= SUSPECT_LENGTH ? wrongCellCount(cells[0], cells.length, cursor) : undefined;
}

/** Joins 81 cells that an editor or a mail program wrapped at a fixed width. */
function readWrapped(first: Token, cursor: Cursor): Match | undefined {
  const width = first.text.length;
  if (width < 20 || width >= 81 || isWhole(width, cursor) || first.line.text.trim() !== first.text) return undefined;
  const cells = charactersOf([first]);
  let length = 1;
  while (cells.length < 81) {
    const line = cursor.peek(length++);
    const [run, ...rest] = line ? tokensOf(line, /\S+/g) : [];
    if (rest.length > 0 || run?.text.length !== Math.min(width, 81 - cells.length)) return undefined;
    if (countPlain(run.text) < run.text.length) return undefined;
    cells.push(...charactersOf([run]));
  }
  const after = cursor.peek(length)?.text.trim();
  if (after && after.length < width && /^[\d.]+$/.test(after)) return undefined;
  return single({ ...rawGridOf(cells), assumptions: [{ code: "lines-joined", count: length }] }, length);
}

/** A 9×9 puzzle alone or before its solution. Files of millions are written like this, so it has a short cut. */
const USUAL_LINE = /^(?=[1-9]*[0.])[\d.]{81}(?:,[1-9]{81})?$/;

/** Whether a line has the usual form, and what stands after the puzzle is not a map of its regions. */
export function isUsualLine({ text }: Line): boolean {
  return USUAL_LINE.test(text) && !isRegionMap(text.slice(82));
}

export function readLine(line: Line, outer: Cursor): Match | undefined {
  if (USUAL_LINE.test(line.text)) {
    return single(rawGridOfRun({ text: line.text.slice(0, 81), line, index: 0 }));
  }
  const box = findBoxNote(line.text);
  const cursor = box ? { ...outer, box } : outer;
  const shortest = Math.min(13, cursor.box ? (cursor.box[0] * cursor.box[1]) ** 2 : 13);
  if (line.text.length < Math.min(shortest, 8) || COMMENT.test(line.text)) return undefined;

  if (line.text.length === 81 && /^[1-9 ]+$/.test(line.text) && /\d\d/.test(line.text) && line.text.includes("  ")) {
    const cells = line.text.replaceAll(" ", ".");
    return single({
      ...rawGridOfRun({ text: cells, line, index: 0 }),
      assumptions: [{ code: "spaces-in-line" }],
    });
  }
  const all = tokensOf(line, RUN);
  const runs = all.filter((run) => run.text.length >= shortest && isCells(run, cursor)).map(withoutDecoration);
  const found = readRuns(runs, cursor);
  if (found.length > 0 && found.every((grid): grid is RawGrid => !isFailure(grid)))
    return { found: found.map((grid) => ({ ...grid, box })), length: 1 };

  const separated = readSeparated(line, cursor);
  if (separated && !isFailure(separated)) return single(separated);
  const wrapped = runs.length === 1 && readWrapped(runs[0], cursor);
  if (wrapped) return wrapped;
  if (found.length > 0) return { found, length: 1 };
  if (separated) return single(separated);
  const rounded = all.find(({ text }) => /^(?:\d\.)?\d+E\+(?:[67]\d|80)$/i.test(text));
  if (rounded) return single(failAt(rounded, { code: "rounded" }));
  // A line with this many cells in uneven groups is a damaged puzzle, and must not be skipped as prose.
  const count = all.reduce((sum, { text }) => sum + countPlain(text), 0);
  const isBroken = count >= 60 && /^(?:[\w ]{1,30}:)?[-\d._*x\s|/]+$/i.test(line.text) && /[1-9]/.test(line.text);
  return isBroken ? single(failAt(startOf(line), { code: "uneven-groups", count })) : undefined;
}
