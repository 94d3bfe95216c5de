/** Why a request cannot be served, and where to go from there. */

import type { DailyKind } from "../../calendar/daily-kinds.ts";
import type { Level } from "../../engine/level.ts";
import type { Variant } from "../../engine/rules/variants.ts";
import { type Box, makeBox } from "../../engine/shape.ts";
import type { Offer } from "../../web/http/offered.ts";
import { dateName } from "./dates.ts";
import { capitalised, listOf, quoted } from "./grammar.ts";
import { dailyName, LEVEL_NAMES, offerName, sizeName, VARIANT_NAMES } from "./names.ts";

const shapeName = (box: Box): string => `${sizeName(box)} (${makeBox(box)})`;

export const words = {
  sentence: (clause: string) => `${capitalised(clause)}.`,

  goHome: "Go to today’s puzzles",
  noSuchPage: "There is no such page",
  nothingAt: (path: string) => `Nothing lives at ${quoted(path)}.`,
  somethingWentWrong: "Something went wrong here",
  ourFault: "The fault is ours. Go back, and your game will be as it was.",

  tooLarge: "That is too much to send",
  formLimit: (kilobytes: number) =>
    `The limit is ${kilobytes} KB. For larger files use the command line: pencilmark solve FILE.`,
  formTypes: "Send it as application/x-www-form-urlencoded or multipart/form-data.",
  unreadableForm: "That form could not be read",
  actionLimit: (most: number, count: number) =>
    `One request can carry ${most} actions, and this one had ${count}. None was applied.`,
  tooManyActions: "Too many actions at once",

  rateLimit: "Your network has asked for a great deal of solving in the last minute. Wait a minute and try again.",
  tooManyRequests: "Too many requests",

  variantShapes: (variant: Variant, offered: readonly Box[], box: Box) =>
    `The bank has ${VARIANT_NAMES[variant]} puzzles at ${listOf(offered.map(shapeName))}, not ${shapeName(box)}.`,
  bankShapes: (offered: readonly string[], boxCode: string) =>
    `The bank has boxes of ${listOf(offered)}, not ${boxCode}.`,
  shapeNotInBank: "That shape is not in the bank",
  levelsOfSize: (box: Box, levels: readonly Level[]) =>
    `A ${sizeName(box)} puzzle is always ${listOf(
      levels.map((level) => LEVEL_NAMES[level]),
      "or",
    )}.`,
  noSuchOffer: (offer: Offer) => `There is no ${offerName(offer)} puzzle`,

  choosePuzzle: "Choose a puzzle",
  noSuchLevel: "There is no such level",
  levelChoices: (levels: readonly string[], text: string) =>
    `The level is ${listOf(levels, "or")}, not ${quoted(text)}.`,
  dailyChoices: (levels: readonly string[], text: string, dailyVariants: readonly string[]) =>
    `The level is ${listOf(levels, "or")}, not ${quoted(text)}. The daily variants are ${listOf(dailyVariants)}.`,
  variantChoices: (variants: readonly string[], text: string) =>
    `The variant is ${listOf(variants, "or")}, not ${quoted(text)}.`,
  noSuchVariant: "There is no such variant",
  unplayableBox: "That box shape cannot be played",
  openArchive: "Open the archive",
  noSuchDate: "There is no such date",
  dateFormat: (example: string, text: string) => `A date is written like ${example}, not ${quoted(text)}.`,
  dailiesBegan: (date: string) => `Dailies began on ${dateName(date)}.`,
  futureDay: "That day has not come yet.",
  noDailyFor: (date: string) => `There is no daily for ${dateName(date)}`,
  pasteOrType: "Paste or type the puzzle",
  badPuzzleLink: "This puzzle link is not right",
  givensClash: (clash: string) => `its givens clash: ${clash}`,
  playAnotherPuzzle: (kind: DailyKind) => `Play another ${dailyName(kind)} puzzle`,
  dailyUnavailable: "This daily cannot be read just now",
  tryAgain: "Try again in a minute. Games in progress are safe.",

  chooseAnotherSize: "Choose another size",
  levelNotAtSize: "That size has no such level.",
  generateAdvice: (cause: string) => `${capitalised(cause)}. The command pencilmark generate can try for longer.`,
  searchGaveUp: (offer: Offer) => `The search for a ${offerName(offer)} puzzle gave up`,
  badMove: "That move was not understood",
  gameUnchanged: (message: string) => `${message} Your game is as it was.`,
  cellOutOfRange: (text: string, last: number) => `The cell is ${quoted(text)}, but cells run from 0 to ${last}.`,
  unpairedCells: (actions: number, cells: number) => `There are ${actions} actions but ${cells} cells.`,
  badAction: (text: string, cause: string) => `The action is ${quoted(text)}, but ${cause}.`,

  eraseSomeMarks: (cause: string) => `${capitalised(cause)}. Your game is as it was; erase some marks to go on.`,
  noRoom: "There is no room for that",
  backToGame: "Back to your game",

  journalRefused: (reason: string) =>
    `The list of them was refused, because ${reason}. The game is safe as it was before them.`,
  unreadableJournal: "The latest moves could not be read",
  startPuzzleAfresh: "Start this puzzle afresh",
  openOnOwnPuzzle: "Open that game on its own puzzle",
  pathMismatch: "The address and the saved game do not match.",
  otherPuzzle: "This game belongs to another puzzle",

  damagedState:
    "Its link or form was cut off, changed, or made for another game or site. If you copied the link, check that you have all of it.",
  missingState: "The request came without its game, which belongs in the field named state.",
  openSavedGame: "Open the game saved on this device",
  unopenable: "This game could not be opened",
};
