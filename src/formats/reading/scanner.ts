/** Walks down a text that may arrive in pieces, and offers each line to the formats. */

import type { Box } from "../../engine/shape.ts";
import { MAX_ROW_LENGTH } from "../layout/block.ts";
import { type CellColumns, findCellColumns, readCellColumns } from "../layout/cell-columns.ts";
import { isUsualLine } from "../layout/one-line.ts";
import { findBoxNote } from "./boxes.ts";
import { FORMATS, type FormatId, NUMERIC_FORMATS, USUAL_LINE_FORMATS, VARIANT_FORMATS } from "./format-table.ts";
import { createLineSplitter } from "./line-splitter.ts";
import {
  type Claim,
  type Cursor,
  failAt,
  MAX_PUZZLE_LENGTH,
  MAX_PUZZLE_LINES,
  type Match,
  type Parsed,
  type PlacedFailure,
  startOf,
} from "./match.ts";
import { trackNearbyWords } from "./nearby-words.ts";
import { trackRepetition } from "./repetition.ts";
import { rulesStatedIn, trackStatedRules } from "./stated-rules.ts";
import { isEmptyLine, type Line } from "./text.ts";
import { trackUnreadCells } from "./unread-cells.ts";

/** What a format found, with the title and the box that the prose above it gave. */
export interface ScanResult {
  readonly found: Parsed;
  readonly format: FormatId;
  readonly title?: string;
  readonly box?: Box;
  /** What the words above the puzzle and on its own lines say about its rules. */
  readonly claims?: readonly Claim[];
  /** Set on a failure that withdraws the last puzzle, because a rule of it was stated below it. */
  readonly refusesLast?: boolean;
}

/** The scanner gives what the formats found, and after a puzzle what the words below it say about its rules. */
export type Scanned = ScanResult | { readonly claimsBelow: readonly Claim[] };

interface Scanner {
  push(text: string): Generator<Scanned>;
  end(): Generator<Scanned>;
  /** Whether the text so far ends with a puzzle on one line and its line break, or with empty lines below one. */
  endsWithOneLinePuzzle(): boolean;
}

/** What the user has chosen, in place of what would be detected. */
export interface Overrides extends Pick<Cursor, "box" | "alphabet"> {
  readonly format?: FormatId;
}

export const MAX_TITLE_LENGTH = 80;
/** A large text is scanned in slices of this length, so that only the lines of one slice are in memory at a time. */
const SLICE_LENGTH = 16_384;
/**
 * A format that is waiting on more lines than this is asked again only when they have doubled, which keeps reading
 * linear.
 */
const SHORT_WAIT = 256;

const ONLY_NUMBERS = /^[-\d., |+]+$/;
const ONLY_BRACKETS = /^[\s()[\]{}]*$/;
/** The labels that forums put above a block of code, which are copied along with it. */
const FORUM_LABEL =
  /^\W*(?:(?:code|quote|spoiler|select all|copy(?: code| to clipboard)?|expand|collapse)\b\W*){1,4}$/i;

function titleOf({ raw, text }: Line): string | undefined {
  if (text.length > MAX_TITLE_LENGTH || !/\p{L}{2}|#\d/u.test(text) || /[<=[{]|,.*,|;.*;/.test(text)) return undefined;
  if (FORUM_LABEL.test(text)) return undefined;
  return raw.replace(/^(?:#+ |c |\/\/|>)/, "");
}

/** A failure that no one format is responsible for. */
function unattributed(found: PlacedFailure): ScanResult {
  return { found, format: "line" };
}

function refusingLast(found: PlacedFailure): ScanResult {
  return { ...unattributed(found), refusesLast: true };
}

/** Whether a line is sure to start no puzzle, so that no format needs to see it. */
function isBare(line: Line, next: Line | undefined): boolean {
  // Tabs alone are an empty row of a spreadsheet.
  if (isEmptyLine(line)) return !line.text.includes("\t");
  // A few brackets may open a list or an object, unless only more brackets follow them.
  if (!ONLY_BRACKETS.test(line.text)) return false;
  return (
    line.text.length > MAX_ROW_LENGTH || (next !== undefined && !isEmptyLine(next) && ONLY_BRACKETS.test(next.text))
  );
}

export function createScanner({ format: chosen, box, alphabet }: Overrides): Scanner {
  const formats = FORMATS.filter(({ id }) => !chosen || id === chosen || VARIANT_FORMATS.includes(id));
  const among = (ids: readonly FormatId[]): typeof formats =>
    chosen ? formats : formats.filter(({ id }) => ids.includes(id));
  const numericFormats = among(NUMERIC_FORMATS);
  const usualLineFormats = among(USUAL_LINE_FORMATS);
  const splitter = createLineSplitter();
  const unreadCells = trackUnreadCells();
  const statedRules = trackStatedRules();
  const nearbyWords = trackNearbyWords();
  const repetition = trackRepetition();
  let lines: Line[] = [];
  let linesWanted = 0;
  let title: string | undefined;
  let notedBox: Box | undefined;
  let previousFormat: FormatId | undefined;
  let columns: CellColumns | undefined;
  let endOfOneLinePuzzle = 0;
  let endOfText = 0;

  function formatsFor(line: Line): typeof formats {
    if (isUsualLine(line)) return usualLineFormats;
    return ONLY_NUMBERS.test(line.text) ? numericFormats : formats;
  }

  function offer(line: Line, cursor: Cursor): [FormatId, Match] | undefined {
    const header = findCellColumns(line);
    columns = header ?? columns;
    const row = header ? { found: [], length: 1 } : columns && readCellColumns(line, columns);
    if (row) return ["line", row];
    for (const { id, read } of formatsFor(line)) {
      const match = read(line, cursor);
      if (!match) continue;
      // In program source, a list of cages on the next line belongs to the list of givens.
      const next = id === "list" ? cursor.peek(match.length) : undefined;
      return [id, next && rulesStatedIn(next.text).length > 0 ? { ...match, length: match.length + 1 } : match];
    }
    return undefined;
  }

  /** Notes what a line of prose says about the puzzles near it. */
  function* skip(line: Line): Generator<ScanResult> {
    repetition.skip(line);
    notedBox = findBoxNote(line.text) ?? notedBox;
    title = titleOf(line) ?? title;
    nearbyWords.skip(line);
    const lateRule = statedRules.skip(line);
    if (lateRule) yield refusingLast(lateRule);
    const unread = chosen ? undefined : unreadCells.skip(line);
    if (unread) yield unattributed(unread);
  }

  /** Gives what a format found in its lines, after what the prose above them says about the puzzle before. */
  function* take(format: FormatId, all: readonly Parsed[], own: readonly Line[]): Generator<Scanned> {
    const lateRule = statedRules.closeGap(own[0]);
    if (lateRule) yield refusingLast(lateRule);
    const claimsBelow = nearbyWords.closeGap(own[0]);
    if (claimsBelow.length > 0) yield { claimsBelow };
    const claims = nearbyWords.claimsFor(all, own, format === "json");
    for (const found of statedRules.review(all, own, format === "json")) {
      yield { found, format, title, box: notedBox, claims };
      title = notedBox = undefined;
      previousFormat = format;
    }
    if (own.length === 1) endOfOneLinePuzzle = own[0].end;
  }

  function* scan(isLast: boolean): Generator<Scanned> {
    let at = 0;
    let needsMoreText = false;
    /** The first line that a format asked for and was refused, because it lies past the limit. */
    let pastLimit: number | undefined;
    const peek = (offset: number): Line | undefined => {
      const line = lines[at + offset];
      if (!line && !isLast && pastLimit === undefined) needsMoreText = true;
      // To a format, a line that is too long looks like the end of the text, so that it gets its own turn and its own
      // fault.
      if (!line || line.isTooLong) return undefined;
      if (line.start - lines[at].end <= MAX_PUZZLE_LENGTH && offset < MAX_PUZZLE_LINES) return line;
      pastLimit ??= at + offset;
      return undefined;
    };
    while (at < lines.length) {
      const line = lines[at];
      if (line.isTooLong) {
        yield unattributed(failAt(startOf(line), { code: "line-too-long", limit: MAX_PUZZLE_LENGTH }));
        at++;
        continue;
      }
      if (repetition.isRepetition(line, lines[at + 1]) || isBare(line, lines[at + 1])) {
        at++;
        continue;
      }
      const cursor: Cursor = { peek, box: box ?? notedBox, alphabet, previousFormat, isChosen: chosen !== undefined };
      const taken = unreadCells.isContinuation(line) ? undefined : offer(line, cursor);
      // A format that looked past the last line so far may decide otherwise when it sees more.
      if (needsMoreText) break;
      if (pastLimit !== undefined) {
        yield unattributed(
          failAt(startOf(line), { code: "puzzle-too-long", limit: MAX_PUZZLE_LENGTH, lines: MAX_PUZZLE_LINES }),
        );
        repetition.overflow(lines.slice(at, pastLimit));
        at = pastLimit;
        pastLimit = undefined;
      } else if (taken) {
        const [format, match] = taken;
        unreadCells.restart();
        repetition.restart();
        if (match.found.length > 0) yield* take(format, match.found, lines.slice(at, at + match.length));
        at += match.length;
      } else {
        yield* skip(line);
        at++;
      }
    }
    lines = lines.slice(at);
    linesWanted = lines.length > SHORT_WAIT ? 2 * lines.length : 0;
  }

  return {
    *push(text) {
      const wantedBefore = linesWanted;
      for (let start = 0; start < text.length; start += SLICE_LENGTH) {
        for (const line of splitter.push(text.slice(start, start + SLICE_LENGTH))) lines.push(line);
        endOfText = lines.findLast((line) => !isEmptyLine(line))?.end ?? endOfText;
        // Slicing must not hold back a puzzle that this piece, taken whole, would have completed.
        const isLastSlice = start + SLICE_LENGTH >= text.length;
        if (lines.length >= (isLastSlice ? Math.min(wantedBefore, linesWanted) : linesWanted)) yield* scan(false);
      }
    },
    *end() {
      lines.push(...splitter.end());
      yield* scan(true);
      const failure = statedRules.closeGap();
      if (failure) yield refusingLast(failure);
      const claimsBelow = nearbyWords.closeGap();
      if (claimsBelow.length > 0) yield { claimsBelow };
    },
    endsWithOneLinePuzzle: () => endOfOneLinePuzzle === endOfText && splitter.isBetweenLines(),
  };
}
