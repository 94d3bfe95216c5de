/** Cuts a text that arrives in pieces into lines, without ever holding much more than the limit of one line. */
import { nextJsonMark } from "./json-values.ts";
import { MAX_PUZZLE_LENGTH, MAX_PUZZLE_LINES } from "./match.ts";
import { rulesStatedIn } from "./stated-rules.ts";
import { type Line, lineOf } from "./text.ts";

const LINE_BREAK = /\r\n|[\n\r\u0085\u2028\u2029]/;
/** Splitting at line feeds alone is much quicker, and does for a text that has none of these. */
const OTHER_BREAK = /[\r\u0085\u2028\u2029]/;
/** The start of JSON, up to the bracket of its first list of objects, lists or strings that could be puzzles. */
const LIST_OPENING = /^[\s\ufeff]*(?:\{.{0,10000}?:\s*)??\[(?=\s*(?:[{[]|"[^"]{16}))/;
/** No puzzle can be written in fewer characters than this. */
const SHORTEST_ITEM = 18;

interface LineSplitter {
  /** The lines that this piece of text completes. */
  push(text: string): Line[];
  /** The last line, if the text does not end in a line break. */
  end(): Line[];
  /** Whether the text so far ends in a line break. */
  isBetweenLines(): boolean;
}

/** Where the item of a JSON list that begins at `start` ends: at a comma, or at the list's own closing bracket. */
function endOfItem(text: string, start: number): number | undefined {
  let depth = 0;
  for (let at = nextJsonMark(text, start); at >= 0; at = nextJsonMark(text, at + 1)) {
    const mark = text[at];
    if (depth === 0 && (mark === "," || mark === "]")) return at;
    if (mark === "[" || mark === "{") depth++;
    else if (mark === "]" || mark === "}") depth--;
  }
  return undefined;
}

/**
 * A line past the limit is not kept, with one exception. Minified JSON may have any number of puzzles on its one line,
 * so each item of its list is given out as a line of its own, with the number of the real line.
 */
export function createLineSplitter(): LineSplitter {
  let unfinished = "";
  let endedInReturn = false;
  let number = 1;
  let position = 0;
  /** How many characters of this line have already been given out as items of a list. */
  let skipped = 0;
  let isTooLong = false;
  let repeated = "";
  let repeats = 0;

  function take(raw: string): Line {
    const line = lineOf(raw, number, position);
    position = line.end;
    return skipped > 0 ? { ...line, skipped } : line;
  }

  function takeItems(lines: Line[]): void {
    let at = 0;
    if (skipped === 0) {
      const opening = LIST_OPENING.exec(unfinished)?.[0];
      // Givens or a rule in front of the list show that its items are not whole puzzles.
      if (!opening || /"(?:givens|grid|rules)"/.test(opening) || rulesStatedIn(opening).length > 0) return;
      at = opening.length;
      if ((endOfItem(unfinished, at) ?? 0) < at + SHORTEST_ITEM) return;
      skipped = at;
    }
    for (let end = endOfItem(unfinished, at); end && end - at >= SHORTEST_ITEM; end = endOfItem(unfinished, at)) {
      if (end - at > MAX_PUZZLE_LENGTH) break;
      lines.push(take(unfinished.slice(at, end)));
      skipped += end + 1 - at;
      at = end + 1;
    }
    unfinished = unfinished.slice(at);
  }

  function extend(text: string, lines: Line[]): void {
    if (isTooLong) return;
    unfinished += text;
    if (unfinished.length > MAX_PUZZLE_LENGTH || skipped > 0) takeItems(lines);
    isTooLong = unfinished.length > MAX_PUZZLE_LENGTH;
    if (isTooLong) unfinished = "";
  }

  function finish(lines: Line[]): void {
    const line = take(unfinished);
    lines.push(isTooLong ? { ...line, isTooLong } : line);
    unfinished = "";
    isTooLong = false;
    skipped = 0;
    number++;
  }

  /** Whether a line has no cells, and has already come more times in a row than one puzzle may have lines. */
  function isSurplus(raw: string): boolean {
    if (raw !== repeated) [repeated, repeats] = [raw, 0];
    else if (repeats > 0 || !/[\d.]/.test(raw)) repeats++;
    return repeats > MAX_PUZZLE_LINES;
  }

  const isBetweenLines = (): boolean => unfinished === "" && !isTooLong && skipped === 0;
  return {
    push(text) {
      const rest = endedInReturn && text.startsWith("\n") ? text.slice(1) : text;
      const pieces = rest.split(OTHER_BREAK.test(rest) ? LINE_BREAK : "\n");
      endedInReturn = text.endsWith("\r");
      const lines: Line[] = [];
      for (let index = 0; index < pieces.length; index++) {
        const piece = pieces[index];
        const isEnded = index < pieces.length - 1;
        if (!isEnded || index === 0 || piece.length > MAX_PUZZLE_LENGTH) {
          extend(piece, lines);
          if (isEnded) finish(lines);
        } else {
          if (!isSurplus(piece)) lines.push(take(piece));
          number++;
        }
      }
      return lines;
    },
    end() {
      const lines: Line[] = [];
      if (!isBetweenLines()) finish(lines);
      return lines;
    },
    isBetweenLines,
  };
}
