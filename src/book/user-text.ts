/** A user's text goes into a book whole, or the book is refused with the characters that stand in the way. */
import { create, type Font } from "fontkit";
import { isFailure, type OldFailure, oldFail } from "../engine/failure.ts";
import { listOf } from "../words/en/grammar.ts";
import { type Book, type BookPuzzle, type Fonts, LONGEST_TITLE } from "./book.ts";

const MOST_NAMED = 8;

/** The same book with each of the user's texts ready to set. */
export function checkTexts(book: Book, fonts: Fonts): Book | OldFailure {
  const faces = [fonts.regular, fonts.bold].map((bytes) => create(bytes) as Font);
  const title = checkText(book.title, "the title", faces);
  if (isFailure(title)) return title;
  const subtitle = checkText(book.subtitle, "the subtitle", faces);
  if (isFailure(subtitle)) return subtitle;
  if (subtitle && !(title && book.hasCover))
    return oldFail("a subtitle goes on the cover, so it needs a title and a cover");
  const puzzles: BookPuzzle[] = [];
  for (const each of book.puzzles) {
    const own = checkText(each.title ?? "", `the title of puzzle ${puzzles.length + 1}`, faces);
    if (isFailure(own)) return oldFail(`${own.reason}; change it, or leave the puzzles' titles out`);
    puzzles.push({ ...each, title: own });
  }
  return { ...book, title, subtitle, puzzles };
}

function checkText(typed: string, place: string, faces: readonly Font[]): string | OldFailure {
  // Soft hyphens, joiners and the like have no shape of their own, so nothing that can be seen goes with them.
  const text = typed
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/\s+/g, " ")
    .trim()
    .normalize();
  const characters = [...text];
  if (characters.length > LONGEST_TITLE) {
    return oldFail(`${place} has ${characters.length} characters, and there is room for ${LONGEST_TITLE}`);
  }
  const missing = [...new Set(characters)].filter(
    (character) => /\p{C}/u.test(character) || !faces.every((face) => face.hasGlyphForCodePoint(codeOf(character))),
  );
  if (missing.length === 0) return text;
  const names = missing.slice(0, MOST_NAMED).map(nameOf);
  if (missing.length > MOST_NAMED) names.push(`${missing.length - MOST_NAMED} more`);
  return oldFail(`${place} has ${listOf(names)}, which the book's font cannot show (it has Latin, Greek and Cyrillic)`);
}

function codeOf(character: string): number {
  return character.codePointAt(0) as number;
}

/** "数 (U+6570)". A control character is named only by its number, since a terminal would obey it. */
function nameOf(character: string): string {
  const number = `U+${codeOf(character).toString(16).toUpperCase().padStart(4, "0")}`;
  return /\p{C}/u.test(character) ? number : `${character} (${number})`;
}
