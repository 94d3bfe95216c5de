/** `<TITLE>` and other labels, then `<GRID>`, a mask of the givens, and `<ANSWER>`, from which they are taken. */
import { makeCode, type Puzzle } from "../engine/puzzle.ts";
import { type Cursor, draftOf, type Flaw, type Found, type Match, quoted, rowsOf } from "./format.ts";
import { charactersOf, isEmptyLine, type Line, type Token, tokensOf } from "./lines.ts";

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
  return sections.has("GRID") || sections.has("ANSWER") ? { found: [readSections(sections)], length } : undefined;
}

/** The cells under a tag, or what is wrong with their count. */
function cellsOf(name: string, sections: Sections): Token[] | Flaw {
  const section = sections.get(name);
  if (!section) return { place: [...sections.values()][0].tag, message: `this puzzle has no <${name}>` };
  const { tag, words } = section;
  const ragged = words.length === 9 ? words.findIndex(({ text }) => text.length !== 9) : -1;
  if (ragged >= 0) {
    return {
      place: words[ragged],
      message: `row ${ragged + 1} of <${name}> has ${words[ragged].text.length} cells, expected 9`,
    };
  }
  const cells = charactersOf(words);
  return cells.length === 81 ? cells : { place: tag, message: `<${name}> has ${cells.length} cells, expected 81` };
}

function readSections(sections: Sections): Found {
  const mask = cellsOf("GRID", sections);
  if (!Array.isArray(mask)) return mask;
  const answer = cellsOf("ANSWER", sections);
  if (!Array.isArray(answer)) return answer;
  const badMark = mask.find(({ text }) => !/[o.]/i.test(text));
  if (badMark) return { place: badMark, message: `<GRID> holds ${quoted(badMark.text)}; it is o for a given, or .` };
  const badDigit = answer.find(({ text }, cell) => mask[cell].text !== "." && !/[1-9]/.test(text));
  if (badDigit)
    return { place: badDigit, message: `<ANSWER> holds ${quoted(badDigit.text)} for a given; it is 1 to 9` };
  const cells = mask.map((mark, cell) => (mark.text === "." ? mark : { ...mark, text: answer[cell].text }));
  const title = sections.get("TITLE")?.words.map(({ text }) => text);
  return { ...draftOf(cells), isNumeric: true, title: title?.join(" ") || undefined };
}

export interface Tagged {
  readonly title: string;
  readonly author: string;
  readonly copyright: string;
  readonly difficulty: number | string;
  /** 9×9. */
  readonly puzzle: Puzzle;
  readonly solution: readonly number[];
}

export function makeTagged({ title, author, copyright, difficulty, puzzle, solution }: Tagged): string {
  // A label is one line and holds no tag, whatever it was given.
  const label = (text: string): string => text.replace(/[\s<>]+|&lt;/g, " ").trim();
  const lines = [
    ...["puzzle=<TITLE>", label(title), "<AUTHOR>", label(author), "<COPYRIGHT>", label(copyright)],
    ...["<DIFFICULTY>", label(String(difficulty)), "<GRID>"],
    ...rowsOf(puzzle.givens, 9).map((row) => row.map((given) => (given ? "o" : ".")).join("")),
    "<ANSWER>",
    ...rowsOf(solution, 9).map(makeCode),
  ];
  return `${lines.join("\n")}\n`;
}
