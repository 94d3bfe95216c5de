/** What a visitor sent to /solve. It is kept as they typed it, so that the form can show it again after any error. */

import { isFailure, type PuzzleFailure, sentenceOf } from "../../engine/failure.ts";
import { below, seededRandom } from "../../engine/random.ts";
import { MAX_SOLVE_SIDE, parseBox } from "../../engine/shape.ts";
import { decodeText } from "../../formats/decode.ts";
import { FORMATS, isFormatId, type ReadOptions } from "../../formats/read.ts";
import { parseAlphabet } from "../../formats/reading/alphabet.ts";
import { capitalised, listOf, quoted } from "../../words/en/grammar.ts";
import { puzzleFaults } from "../../words/en/rules.ts";
import { textOf, tooLarge } from "../http/form.ts";
import { MAX_FORM_BYTES } from "../http/limits.ts";
import { Problem } from "../http/problem.ts";

/**
 * The largest form. It has room for a text at the limit, which form encoding may treble, and for a file at the limit.
 */
export const MAX_POST_BYTES = 4 * MAX_FORM_BYTES + 16 * 1024;

const LONGEST_OPTION = 400;

export interface Submission {
  /** The text, with every line break as a single line feed. */
  readonly text: string;
  /** The text came from a file, in this request or an earlier one. */
  readonly isDecoded: boolean;
  /** The format, the box and the alphabet that the visitor chose. An empty one is detected from the text. */
  readonly format: string;
  readonly box: string;
  readonly alphabet: string;
}

export const NOTHING_SENT: Submission = { text: "", isDecoded: false, format: "", box: "", alphabet: "" };

/** Browsers send a line break as two characters, which must not count twice against the limit. */
function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

export function optionOf(form: FormData, name: string): string {
  return (textOf(form, name) ?? "").slice(0, LONGEST_OPTION).trim();
}

export function submissionOf(form: FormData): Submission {
  return {
    text: withLineFeeds(textOf(form, "puzzle") ?? ""),
    isDecoded: form.has("decoded"),
    format: optionOf(form, "format"),
    box: optionOf(form, "box"),
    alphabet: optionOf(form, "alphabet"),
  };
}

export function uploadIn(form: FormData): File | undefined {
  const values = [...form.getAll("file"), ...form.getAll("puzzle")];
  // A file input with nothing chosen sends an empty file with no name.
  return values.filter((value) => typeof value !== "string").find(({ name, size }) => name || size);
}

/** The submission with an uploaded file, if there is one, in place of its text. */
export async function withUpload(sent: Submission, form: FormData): Promise<Submission> {
  const file = uploadIn(form);
  if (!file) return sent;
  if (file.size > MAX_FORM_BYTES) throw tooLarge();
  const decoded = file.size ? decodeText(new Uint8Array(await file.arrayBuffer())) : { refusal: "it is empty" };
  if ("text" in decoded) return { ...sent, text: withLineFeeds(decoded.text), isDecoded: true };
  throw new Problem(400, `The file ${quoted(file.name)} could not be read`, `${capitalised(decoded.refusal)}.`);
}

/** Refuses a text that is missing or past the limit. */
export function checkText({ text, isDecoded }: Submission): void {
  // A file in an older encoding grows when the form sends it back as UTF-8. Its characters are counted instead, and
  // there are no more of those than the file had bytes.
  const size = isDecoded ? text.length : new TextEncoder().encode(text).length;
  if (size > MAX_FORM_BYTES) throw tooLarge();
  if (!text.trim()) throw new Problem(400, "There is no puzzle yet", "Paste one into the box, or choose a file.");
}

export function overridesOf({ format, box, alphabet }: Submission): ReadOptions {
  if (format && !isFormatId(format)) {
    const ids = FORMATS.map(({ id }) => id);
    throw new Problem(400, "There is no such format", `The format is ${listOf(ids, "or")}, not ${quoted(format)}.`);
  }
  const symbols = alphabet ? parseAlphabet(alphabet) : undefined;
  if (isFailure(symbols)) throw new Problem(400, "That alphabet cannot be used", `${capitalised(symbols.reason)}.`);
  const chosenBox = box ? parseBox(box.slice(0, 40), MAX_SOLVE_SIDE) : undefined;
  if (isFailure(chosenBox)) throw unusableBox(chosenBox);
  return { format: isFormatId(format) ? format : undefined, box: chosenBox, alphabet };
}

export function unusableBox(failure: PuzzleFailure): Problem {
  const reason = sentenceOf(puzzleFaults, failure);
  return new Problem(400, "That box shape cannot be used", `${capitalised(reason)}.`);
}

/** This many characters at each end of a text identify it. */
const END_LENGTH = 200;

/** Hashes of the two ends of a text. Correcting one puzzle of a collection leaves at least one of them as it was. */
export function fingerprintOf(text: string): string {
  const trimmed = text.trim();
  return [trimmed.slice(0, END_LENGTH), trimmed.slice(-END_LENGTH)]
    .map((end) => below(seededRandom(end), 2 ** 32))
    .join(" ");
}

/**
 * The number of the puzzle to show, from 1. The chooser sends its number whenever the form is sent, along with the
 * fingerprint of the text that it listed. A number that was chosen for another text does not carry over to this one.
 */
export function chosenNumber(form: FormData, { text }: Submission): number {
  const listed = optionOf(form, "listed").split(" ");
  const isSameText =
    !uploadIn(form) &&
    fingerprintOf(text)
      .split(" ")
      .some((end, index) => end === listed[index]);
  const typed = form.has("listed") && !isSameText ? "" : optionOf(form, "pick");
  const number = Number(typed || 1);
  if (Number.isSafeInteger(number) && number >= 1) return number;
  const message = `Puzzles are numbered from 1, and ${quoted(typed)} is not one of them.`;
  throw new Problem(400, "There is no such puzzle", message);
}
