/** One line of input. Formats read its `text`, but a fault's column refers to `raw`, which is what the user sees. */
export interface Line {
  /** Lines are numbered from 1. */
  readonly number: number;
  readonly raw: string;
  /** This is `raw` in plain characters, without any prefix that a chat program or a code block added. */
  readonly text: string;
  /** The length of the prefix that was removed. */
  readonly margin: number;
  /** How many characters of the whole text come before this line, and before the next one. */
  readonly start: number;
  readonly end: number;
  /** Where this is one item of a very long line of JSON: how many characters of that line come before it. */
  readonly skipped?: number;
  /** Set on a line that is past the limit of length. Its text is not kept. */
  readonly isTooLong?: boolean;
}

/** A piece of a line's `text`: usually one cell. */
export interface Token {
  readonly text: string;
  readonly line: Line;
  readonly index: number;
}

const LOOKALIKES: readonly (readonly [characters: RegExp, plain: string])[] = [
  // Zero-width and direction marks, and the marks that turn a digit into a keycap.
  [/[\p{Cf}\p{Mn}\p{Me}]/u, ""],
  [/\p{Zs}/u, " "],
  [/[·•∙⋅・･‧。◦○◯□■▢▫▪◻◼◽◾⬜⬛⚪⚫☐❓❔🔲🔳🟦]/u, "."],
  [/[\p{Pd}−➖]/u, "-"],
  [/[×✕✖❌]/u, "x"],
  [/[│┃║╎╏┆┇┊┋¦∣‖]/u, "|"],
  [/[─━═╌╍┄┅┈┉]/u, "="],
  [/[\u2500-\u257f]/u, "+"],
  [/[‘’‚′]/u, "'"],
  [/[“”„«»″]/u, '"'],
  [/[、،]/u, ","],
  [/〇/u, "0"],
];

const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits together, in order from zero. */
function digitValue(codePoint: number): number {
  let zero = codePoint;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return (codePoint - zero) % 10;
}

function plainCharacter(character: string): string {
  const codePoint = character.codePointAt(0) ?? 0;
  // Ctrl+Z ends a DOS file; a form feed starts a page.
  if (codePoint < 0x80) return codePoint >= 0x20 || character === "\t" ? character : " ";
  const lookalike = LOOKALIKES.find(([characters]) => characters.test(character));
  if (lookalike) return lookalike[1];
  if (DIGIT.test(character)) return String(digitValue(codePoint));
  // Superscripts and subscripts are pencil marks and not givens, so they are not turned into ordinary digits.
  return /[²³¹\u2070-\u209f]/.test(character) ? character : character.normalize("NFKC");
}

const ALREADY_PLAIN = /^[-\d., |+[\]{}()]*$/;
const NOT_ASCII = /[^\t -~]/gu;
const QUOTE_MARKS = /^ {0,3}(?:> ?){1,8}/;
/**
 * The time and sender that chat programs put before a message: `[10:15] Ann: `, `[25/12/2024, 10:15:02] Ann: `,
 * `25/12/24, 10:15 PM - Ann: ` or `10:15 <ann> `.
 */
const CHAT_STAMP =
  /^\[?(?:[\d/.-]{6,10},? )?\d{1,2}:\d\d(?::\d\d)?(?: ?[AP]M)?(?:, [\d/.-]{6,10})?(?:\] ?| - | )(?:<[^<>]{1,40}> ?|[^:]{1,40}: |(?<=\] ))/i;
/** A code fence, or the start of a string of several lines: `board = """`. */
const OPENING_FENCE = /^(?:\s{0,8}(?:```|~~~)[a-z]{0,12}$|(?:[\w :]{1,60}= ?| {0,8})(?:"""|'''|`{1,3})\\?)/;
const CLOSING_FENCE = /(?:"""|'''|`{1,3})[;,)]{0,2} {0,8}$/;
/** Tags that only lay text out, in HTML and on forums. They become spaces, so that columns keep their place. */
const LAYOUT_TAG = /<\/?(?:pre|code|tt|br|p|div|li)(?: [^<>]{0,200}|\/)?>|\[\/?code\]/gi;

/** The text with each look-alike turned into the plain character, such as a curly apostrophe into a straight one. */
export function plainText(text: string): string {
  return text.replace(NOT_ASCII, plainCharacter);
}

/** A line that is taken as it stands. */
export function plainLine(raw: string, number: number, start = 0): Line {
  return { number, raw, text: raw, margin: 0, start, end: start + raw.length + 1 };
}

export function lineOf(raw: string, number: number, start = 0): Line {
  const line = plainLine(raw, number, start);
  if (ALREADY_PLAIN.test(raw)) return line;
  const plain = plainText(raw);
  if (!/[>:`~"']|code\]/i.test(plain)) return { ...line, text: plain };
  const text = (
    plain.includes("<") || /code\]/i.test(plain) ? plain.replace(LAYOUT_TAG, (tag) => " ".repeat(tag.length)) : plain
  )
    .replace(QUOTE_MARKS, "")
    .replace(CHAT_STAMP, "")
    .replace(OPENING_FENCE, "");
  const unfenced = /["'`]/.test(text.slice(-11)) ? text.replace(CLOSING_FENCE, "") : text;
  return { ...line, text: unfenced, margin: plain.length - text.length };
}

/** Converts an index into a line's `text` to the column that the user sees, which counts typed characters from 1. */
export function columnOf({ raw, margin, skipped = 0 }: Line, index: number): number {
  let column = skipped + 1;
  let passed = 0;
  for (const character of raw) {
    passed += plainCharacter(character).length;
    if (passed > margin + index) break;
    column++;
  }
  return column;
}

export function isEmptyLine({ text }: Line): boolean {
  return !/\S/.test(text);
}

const DATE = /(?<![\d._*])(?:20\d\d[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./]20\d\d)(?![\d._*-])/;
const TIME = /(?<![\d:|._*])\d\d?:[0-5]\d(?::[0-5]\d)?(?![\d:|._*])/;

/** Whether a line holds a date or a time, whose digits, dots and dashes could pass for a row. */
export function isDateOrTime({ text }: Line): boolean {
  return DATE.test(text) || TIME.test(text);
}

/** Every match of a global pattern in a line. */
export function tokensOf(line: Line, pattern: RegExp): Token[] {
  const tokens: Token[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(line.text); match; match = pattern.exec(line.text)) {
    tokens.push({ text: match[0], line, index: match.index });
  }
  return tokens;
}

/** Every match of a global pattern in a token. */
export function piecesOf({ text, line, index }: Token, pattern: RegExp): Token[] {
  return Array.from(text.matchAll(pattern), (match) => ({ text: match[0], line, index: index + match.index }));
}

/** The words that lie between two indexes of their line. The last may be cut short. */
export function wordsBetween(words: readonly Token[], start: number, end: number): Token[] {
  return words
    .filter(({ index }) => index >= start && index < end)
    .map((word) => ({ ...word, text: word.text.slice(0, end - word.index) }));
}

/**
 * Cuts tokens into one token for each character. It uses loops because every line of input comes through here, and
 * `flatMap` is several times slower.
 */
export function charactersOf(tokens: readonly Token[]): Token[] {
  const characters: Token[] = [];
  for (const token of tokens) {
    const { text, line, index } = token;
    if (text.length === 1) characters.push(token);
    else for (let at = 0; at < text.length; at++) characters.push({ text: text[at], line, index: index + at });
  }
  return characters;
}
