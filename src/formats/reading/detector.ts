/** Decides what each line of a text starts, by offering it to the formats. It knows nothing of how the text arrives. */

import { isFailure } from "../../engine/failure.ts";
import type { Box } from "../../engine/shape.ts";
import { MAX_ROW_LENGTH } from "../layout/block.ts";
import { type CellColumns, findCellColumns, readCellColumns } from "../layout/csv.ts";
import { isUsualLine } from "../layout/one-line.ts";
import { findBoxNote } from "./boxes.ts";
import { FORMATS, type FormatId } from "./format-table.ts";
import type { Claim, Credits, Cursor, Match, Parsed, PlacedFailure } from "./match.ts";
import { trackNearbyWords } from "./nearby-words.ts";
import { trackRepetition } from "./repetition.ts";
import { rulesStatedIn, trackStatedRules } from "./stated-rules.ts";
import { isEmptyLine, type Line } from "./text.ts";
import { trackUnreadCells } from "./unread-cells.ts";

/** What a format found, with the title and the box that the prose above it gave. */
export interface Found {
  readonly found: Parsed;
  readonly format: FormatId;
  readonly title?: string;
  readonly box?: Box;
  /** What the words above the puzzle and on its own lines say about its rules. */
  readonly claims: readonly Claim[];
}

/** A failure that no one format is responsible for. */
interface Stray {
  readonly failure: PlacedFailure;
  /** Set if it withdraws the last puzzle, because a rule of that puzzle was stated below it. */
  readonly refusesLast?: boolean;
}

/** After a puzzle may come what the words below it say about its rules. */
export type Finding = Found | Stray | { readonly claimsBelow: readonly Claim[] };

export type Detected = readonly [format: FormatId, match: Match];

interface Detector {
  /** Whether a line is sure to start no puzzle, so that no format needs to see it. */
  isIdle(line: Line, next: Line | undefined): boolean;
  /** The first format that recognises a line. The same line may be offered again when there is more text below it. */
  offer(line: Line, peek: Cursor["peek"]): Detected | undefined;
  /** Gives what a format found in its lines, after what the prose above them says about the puzzle before. */
  take(detected: Detected, own: readonly Line[]): Finding[];
  /** Notes what a line of prose says about the puzzles near it. */
  skip(line: Line): Finding[];
  /** Call with the lines of something that passed the limit on one puzzle's size. */
  overflow(lines: readonly Line[]): void;
  /** Gives what the prose at the end of the text says about the last puzzle. */
  end(): Finding[];
}

/** What the user has chosen, in place of what would be detected. */
export interface Overrides extends Pick<Cursor, "box" | "alphabet"> {
  readonly format?: FormatId;
}

export const MAX_TITLE_LENGTH = 80;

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

/** Whether a line is empty, or holds only brackets that open no puzzle. */
function isBare(line: Line, next: Line | undefined): boolean {
  // Tabs alone are an empty row of a spreadsheet.
  if (isEmptyLine(line)) return !line.text.includes("\t");
  // A few brackets may open a list or an object, unless only more brackets follow them.
  if (!ONLY_BRACKETS.test(line.text)) return false;
  return (
    line.text.length > MAX_ROW_LENGTH || (next !== undefined && !isEmptyLine(next) && ONLY_BRACKETS.test(next.text))
  );
}

/** The lines of a puzzle, other than those that hold its title or its author, which may be any text at all. */
function withoutCredits(lines: readonly Line[], found: readonly Parsed[]): readonly Line[] {
  const { title, author }: Credits = found.length === 1 && !isFailure(found[0]) ? found[0] : {};
  if (!title && !author) return lines;
  return lines.filter(({ raw }) => ![title, author].includes(raw.replace(/^#[AD]|.*<(?:TITLE|AUTHOR)>/, "").trim()));
}

export function createDetector({ format: chosen, box, alphabet }: Overrides): Detector {
  const formats = FORMATS.filter((format) => !chosen || format.id === chosen || "isVariant" in format);
  const numericFormats = formats.filter((format) => chosen || "isNumeric" in format);
  // A line of 81 cells may also be a ninth of a position with candidates.
  const usualLineFormats = formats.filter(({ id }) => chosen || id === "pencil-marks" || id === "line");
  const unreadCells = trackUnreadCells();
  const statedRules = trackStatedRules();
  const nearbyWords = trackNearbyWords();
  const repetition = trackRepetition();
  let title: string | undefined;
  let notedBox: Box | undefined;
  let previousFormat: FormatId | undefined;
  let columns: CellColumns | undefined;

  function formatsFor(line: Line): typeof formats {
    if (isUsualLine(line)) return usualLineFormats;
    return ONLY_NUMBERS.test(line.text) ? numericFormats : formats;
  }

  function closeGap(nextPuzzle?: Line): Finding[] {
    const failure = statedRules.closeGap(nextPuzzle);
    const findings: Finding[] = failure ? [{ failure, refusesLast: true }] : [];
    const claimsBelow = nearbyWords.closeGap(nextPuzzle);
    return claimsBelow.length > 0 ? [...findings, { claimsBelow }] : findings;
  }

  return {
    isIdle: (line, next) => repetition.isRepetition(line, next) || isBare(line, next),
    offer(line, peek) {
      if (unreadCells.isContinuation(line)) return undefined;
      const header = findCellColumns(line);
      columns = header ?? columns;
      const row = header ? { found: [], length: 1 } : columns && readCellColumns(line, columns);
      if (row) return ["line", row];
      const cursor: Cursor = { peek, box: box ?? notedBox, alphabet, previousFormat, isChosen: chosen !== undefined };
      for (const { id, read } of formatsFor(line)) {
        const match = read(line, cursor);
        if (!match) continue;
        // In program source, a list of cages on the next line belongs to the list of givens.
        const next = id === "list" ? peek(match.length) : undefined;
        return [id, next && rulesStatedIn(next.text).length > 0 ? { ...match, length: match.length + 1 } : match];
      }
      return undefined;
    },
    take([format, match], own) {
      unreadCells.restart();
      repetition.restart();
      if (match.found.length === 0) return [];
      const findings = closeGap(own[0]);
      // The JSON reader knows which object each field belongs to, and has already dealt with their rules.
      const worded = format === "json" ? [] : withoutCredits(own, match.found);
      const last = own[own.length - 1];
      const claims = nearbyWords.claimsFor(match.found, worded, last);
      for (const found of statedRules.review(match.found, worded, last)) {
        findings.push({ found, format, title, box: notedBox, claims });
        title = notedBox = undefined;
      }
      previousFormat = format;
      return findings;
    },
    skip(line) {
      repetition.skip(line);
      notedBox = findBoxNote(line.text) ?? notedBox;
      title = titleOf(line) ?? title;
      nearbyWords.skip(line);
      const lateRule = statedRules.skip(line);
      const unread = chosen ? undefined : unreadCells.skip(line);
      return [
        ...(lateRule ? [{ failure: lateRule, refusesLast: true }] : []),
        ...(unread ? [{ failure: unread }] : []),
      ];
    },
    overflow: repetition.overflow,
    end: closeGap,
  };
}
