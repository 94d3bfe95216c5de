/**
 * Expands the base 64 form of lz-string. The library has no way to stop early, and its output can grow with the square
 * of its input, so a link of a few kilobytes could fill the memory. This stops at a limit.
 */

import { type Failure, fail } from "../../engine/failure.ts";
import type { readingFaults } from "../../words/en/reading.ts";

const BASE_64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/** The first codes are commands. Each later code stands for a phrase of the dictionary. */
const CODES = { narrowCharacter: 0, wideCharacter: 1, end: 2 };

export function expandLzString(compressed: string, maxLength: number): string | Failure<typeof readingFaults> {
  // The form that is made for addresses has `-` in place of `/`.
  const sextets = Array.from(compressed.replaceAll("-", "/"), (character) => Math.max(0, BASE_64.indexOf(character)));
  let position = 0;
  /** A number's lowest bit comes first, but a character's highest bit does. */
  const takeBits = (count: number): number => {
    let value = 0;
    for (let bit = 0; bit < count; bit++, position++) {
      value |= ((sextets[Math.floor(position / 6)] >> (5 - (position % 6))) & 1) << bit;
    }
    return value;
  };

  const phrases = ["", "", ""];
  let text = "";
  let previous = "";
  while (position < 6 * sextets.length) {
    // A code has just enough bits for the phrase that is about to be added.
    const code = takeBits(32 - Math.clz32(phrases.length));
    if (code === CODES.end) return text;
    let phrase = phrases[code];
    if (code < CODES.end) {
      phrase = String.fromCharCode(takeBits(code === CODES.narrowCharacter ? 8 : 16));
      phrases.push(phrase);
    } else if (code === phrases.length && previous) phrase = previous + previous[0];
    if (!phrase) return fail({ code: "f-puzzles-damaged" });
    if (text.length + phrase.length > maxLength) return fail({ code: "f-puzzles-too-long", limit: maxLength });
    text += phrase;
    if (previous) phrases.push(previous + phrase[0]);
    previous = phrase;
  }
  return fail({ code: "f-puzzles-damaged" });
}
