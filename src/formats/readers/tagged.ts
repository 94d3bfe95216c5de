/** `<TITLE>` and other labels, then `<GRID>`, a mask of the givens, and `<ANSWER>`, from which they are taken. */

import {
  type Cursor,
  failAt,
  type Match,
  type Parsed,
  type PlacedFailure,
  rawGridOf,
  single,
} from "../reading/match.ts";
import { charactersOf, isEmptyLine, type Line, plainText, type Token, tokensOf } from "../reading/text.ts";

const TAG = /(?:<|&lt;)(TITLE|AUTHOR|COPYRIGHT|DIFFICULTY|GRID|ANSWER)(?:>|&gt;)/i;
const OPENING = /^\s*(?:puzzle=)?(?:<|&lt;)(?:TITLE|GRID|[Gg]rid)(?:>|&gt;)|^\s*puzzle=<title>/;
/** Four labels and two double-spaced grids fit in this many lines. */
const MAX_LENGTH = 120;

type Sections = Map<string, { readonly tag: Token; readonly words: Token[] }>;

function countCells(words: readonly Token[] = []): number {
  return words.reduce((sum, { text }) => sum + text.length, 0);
}

export function readTagged(first: Line, cursor: Cursor): Match | undefined {
  if (!OPENING.test(first.text)) return undefined;
  const sections: Sections = new Map();
  let words: Token[] = [];
  let length = 0;
  for (; length < MAX_LENGTH; length++) {
    const line = cursor.peek(length);
    if (!line) break;
    if (isEmptyLine(line)) continue;
    const answer = sections.get("ANSWER");
    const isComplete =
      answer && sections.has("GRID") && countCells(answer.words) >= countCells(sections.get("GRID")?.words);
    const isProse = answer && words === answer.words && /[a-z]{3}/.test(line.text);
    const opens = TAG.exec(line.text)?.[1].toUpperCase();
    if (isProse || (isComplete && !/^[\d ]+$/.test(line.text)) || (opens && sections.has(opens))) break;
    for (const word of tokensOf(line, /<\w+>|&lt;\w+&gt;|[^\s<&]+|\S/g)) {
      const name = TAG.exec(word.text)?.[1].toUpperCase();
      if (name) {
        words = [];
        sections.set(name, { tag: word, words });
      } else words.push(word);
    }
  }
  if (!sections.has("GRID") && !sections.has("ANSWER")) return undefined;
  const written = Array.from({ length }, (_, offset) => cursor.peek(offset)?.raw).join("\n");
  return single(readSections(sections, written), length);
}

/** The text under a tag as it was written, because plain characters would change a name. */
function labelIn(written: string, name: string): string | undefined {
  // Splitting gives each tag's name, and then its text.
  const parts = written.split(TAG);
  const at = parts.findIndex((part, index) => index % 2 === 1 && part.toUpperCase() === name);
  return at < 0 ? undefined : parts[at + 1].trim().replaceAll("\n", " ");
}

/** A label that is safe to write: on one line, and with nothing that would be read as a tag. */
export function asLabel(text: string): string {
  const line = text.replace(/[\p{Cc}\u2028\u2029]+/gu, " ").trim();
  return TAG.test(plainText(line))
    ? plainText(line)
        .replace(/(?:[<> ]|&[lg]t;)+/gi, " ")
        .trim()
    : line;
}

/** The cells under a tag, or what is wrong with their count. */
function cellsOf(name: string, sections: Sections): Token[] | PlacedFailure {
  const section = sections.get(name);
  if (!section) return failAt([...sections.values()][0].tag, { code: "tag-missing", tag: name });
  const { tag, words } = section;
  const ragged = words.length === 9 ? words.findIndex(({ text }) => text.length !== 9) : -1;
  if (ragged >= 0) {
    return failAt(words[ragged], { code: "tag-row", tag: name, index: ragged, count: words[ragged].text.length });
  }
  const cells = charactersOf(words);
  return cells.length === 81 ? cells : failAt(tag, { code: "tag-cells", tag: name, count: cells.length });
}

function readSections(sections: Sections, written: string): Parsed {
  const mask = cellsOf("GRID", sections);
  if (!Array.isArray(mask)) return mask;
  const answer = cellsOf("ANSWER", sections);
  if (!Array.isArray(answer)) return answer;
  const badMark = mask.find(({ text }) => !/[o.]/i.test(text));
  if (badMark) return failAt(badMark, { code: "tag-mark", text: badMark.text });
  const badDigit = answer.find(({ text }, cell) => mask[cell].text !== "." && !/[1-9]/.test(text));
  if (badDigit) return failAt(badDigit, { code: "tag-digit", text: badDigit.text });
  const cells = mask.map((mark, cell) => (mark.text === "." ? mark : { ...mark, text: answer[cell].text }));
  return { ...rawGridOf(cells), isNumeric: true, title: labelIn(written, "TITLE"), author: labelIn(written, "AUTHOR") };
}
