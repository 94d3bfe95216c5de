/** The pages that only the server draws. They are apart so that the service worker does not carry their words. */

import type { Health } from "../../bank/health.ts";
import type { Run } from "../../bank/ledger.ts";
import type { DailyStatus } from "../../bank/status.ts";
import { DAILY_KINDS } from "../../calendar/daily-kinds.ts";
import type { Place } from "../../web/pages/puzzles-page.tsx";
import { dateName, dayName } from "./dates.ts";
import { countOf, listOf, quoted } from "./grammar.ts";
import { dailyName, offerName } from "./names.ts";
import { TECHNIQUE_NAMES } from "./techniques.ts";

/** "Hard 9×9 puzzles rated 3.2 that use X-wing" */
function listName(place: Place): string {
  const rated = place.rating === undefined ? "" : ` rated ${place.rating.toFixed(1)}`;
  return `${offerName(place)} puzzles${rated}${place.technique ? ` that use ${TECHNIQUE_NAMES[place.technique]}` : ""}`;
}

const SOURCES: Record<DailyStatus["today"], string> = { cron: "Cron", stock: "Stock", unavailable: "Unreadable" };
const STATE_NAMES: Record<Health["state"], string> = { healthy: "Healthy", overdue: "Overdue", failing: "Failing" };

function placeName({ ranIn, objectFault }: Run): string {
  if (ranIn === "object") return "The Durable Object";
  return objectFault === undefined ? "The Worker" : `The Worker, after the Durable Object failed with “${objectFault}”`;
}

/** "3 Easy and 1 Hard" */
function madeCounts(counts: Run["dailies"]): string {
  const made = DAILY_KINDS.filter((kind) => counts[kind]);
  return listOf(made.map((kind) => `${counts[kind]} ${dailyName(kind)}`)) || "None";
}

export const words = {
  list: listName,
  puzzleFacts: (rating: number, givens: number, cages: number) =>
    `Rated ${rating.toFixed(1)}, ${givens ? countOf(givens, "given") : countOf(cages, "cage")}`,
  sources: SOURCES,
  states: STATE_NAMES,
  unknown: "Unknown",
  unknownRun: "Unknown.",
  placeOf: placeName,
  madeCounts,
  feedTitle: "Pencilmark: Daily Sudoku",
  feedSubtitle: "Four puzzles a day, from Easy to Evil, and a Killer, a Jigsaw and an X.",
  feedEntry: (date: string) => `Daily Sudoku, ${dateName(date)}`,

  browseAllPuzzles: "Browse all puzzles",
  listTitle: (place: Place, pageCount: number) => `${listName(place)}, page ${place.page} of ${pageCount}`,
  allPuzzles: "All puzzles",
  listRange: (first: number, last: number, total: number) => `${first} to ${last} of ${total}, quickest first`,
  ratingNote: () => (
    <>
      A puzzle’s rating is that of the hardest <a href="/learn">technique</a> that it needs. You can also{" "}
      <a href="/print">print a sheet</a>.
    </>
  ),
  techniqueFormat: (technique: string) =>
    `A technique is written like x-wing, and none is called ${quoted(technique)}.`,
  noSuchTechnique: "There is no such technique",
  noSuchRating: "There is no such rating",
  ratingFormat: (rating: string) => `A rating is written like 2.3, not ${quoted(rating)}.`,
  noSuchPage: "There is no such page",
  pageFormat: (page: string) => `A page is a whole number from 1, not ${quoted(page)}.`,
  onlyOrdinaryPuzzles: "Only ordinary puzzles are listed by technique.",
  noSuchList: "There is no such list",
  seeWholeLevel: "See the whole level",
  noSuchPuzzles: "There are no such puzzles",
  emptyList: (place: Place) => `The bank has no ${listName(place)}.`,
  lastPage: "Go to the last page",
  pageRange: (place: Place, pageCount: number) => `The ${listName(place)} fill ${countOf(pageCount, "page")}.`,
  ordinary: "Ordinary",
  all: "All",
  rules: "Rules",
  size: "Size",
  level: "Level",
  rating: "Rating",
  uses: "Uses",
  anyTechnique: "Any technique",
  filter: "Filter",
  puzzle: (number: number) => `Puzzle ${number}`,
  pages: "Pages",
  page: "Page",
  ofPages: (pageCount: number) => `of ${pageCount}`,
  go: "Go",
  previous: "Previous",
  next: "Next",

  status: "Status",
  statusNote: () => (
    <>
      Puzzles come from a stock that is built into the site, and from the cron, a job that runs in the background and
      keeps what it makes in KV. Monitors can read <a href="/status.json">this page as JSON</a>.
    </>
  ),
  dailies: "Dailies",
  stockNote: "The stock covers every day that the cron has not made.",
  cronsLastRun: "The cron’s last run",
  noRun: "No run is on record yet.",
  shelves: "Shelves",
  atEverySize: "at every size",
  ratings: "Ratings",
  daysAhead: (days: number, until: string) => `${countOf(days, "day")}, up to ${dayName(until)}`,
  none: "None",
  daily: "Daily",
  todays: "Today’s",
  madeAhead: "Made ahead",
  stockOnly: "Stock only",
  shelfFill: (shelved: number, cap: number) => `${shelved} of ${cap}`,
  shelf: "Shelf",
  stock: "Stock",
  fromCron: "From the cron",
  puzzles: "Puzzles",
  began: "Began",
  runTime: (date: string, time: string, age: string) => `${dateName(date)}, ${time} UTC (${age})`,
  ranIn: "Ran in",
  work: "Work",
  runWork: (spent: number, budget: number) => `${spent} of ${budget} units`,
  dailiesMade: "Dailies made",
  shelved: "Shelved",
  duplicates: "Duplicates",
  writes: "Writes",
  faultsThen: "Faults then",

  shareTitle: (title: string) => `Share ${title}`,
  share: "Share",
  sharePuzzle: "Send the puzzle to a friend",
  puzzleLink: "The puzzle alone, with none of your entries",
  moveGame: "Move your game to another device",
  gameLink: "Your game, with its marks, time and history",
  scanPosition: (position: string) => (
    <>
      Or scan this. It carries <a href={position}>the position</a>, without the history that Undo needs.
    </>
  ),
  positionTooLarge: "This position is too large for a QR code, so use the link.",
  backToGame: "Back to your game",

  partlyMerged: "Partly merged",
  moreToMerge: "This browser takes in a few games at a time, and there is more to come.",
  continue: "Continue",

  tooLongForCode: "That is too long for a QR code",
  linkLimit: (most: number) => `A link may have ${most} characters.`,
};
