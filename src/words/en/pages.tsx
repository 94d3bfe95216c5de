/** The frame of every page, and the pages that also work offline. */

import type { DailyKind } from "../../calendar/daily-kinds.ts";
import type { Level } from "../../engine/level.ts";
import type { Variant } from "../../engine/rules/variants.ts";
import { dayName, daysAgoName, monthName, WEEKDAYS } from "./dates.ts";
import { countOf, listOf, quoted } from "./grammar.ts";
import { dailyName, sudokuName, VARIANT_NAMES } from "./names.ts";

const VARIANT_NOTES: Record<Variant, string> = {
  killer: "The digits in each dashed cage add up to its sum, and none repeats.",
  jigsaw: "Regions of irregular shape stand in place of the boxes.",
  x: "Each of the two long diagonals also holds every digit once.",
  windoku: "Each of four shaded windows also holds every digit once.",
};

const LEVEL_NOTES: Record<Level, string> = {
  easy: "Scanning is enough",
  medium: "A closer look",
  hard: "Pairs, fish and wings",
  evil: "Chains and beyond",
};

const TURNS = { prev: "Previous", next: "Next" };

export const words = {
  variantNotes: VARIANT_NOTES,
  levelNotes: LEVEL_NOTES,
  newPuzzleOf: (variant?: Variant) => (variant ? `New ${sudokuName(VARIANT_NAMES[variant])}` : "New puzzle"),
  sudokuOf: (variant?: Variant) => sudokuName(variant ? VARIANT_NAMES[variant] : "Ordinary"),
  fromLink: "from a link",
  oneOfSeveral: (number: number, count: number) => `(${number} of ${count})`,
  turns: TURNS,
  turnMonth: (way: keyof typeof TURNS, month: string) => `${TURNS[way]} month: ${monthName(month)}`,
  weekday: (day: number) => WEEKDAYS[day].slice(0, 3),
  day: (date: string, kind: DailyKind, isStarted: boolean, solved: readonly DailyKind[]) =>
    `${dayName(date)}, ${dailyName(kind)}${isStarted ? ", started" : ""}${solved.length ? `. Solved: ${listOf(solved.map(dailyName))}` : ""}`,

  daily: "Daily",
  newPuzzle: "New puzzle",
  checkPuzzle: "Check a puzzle",
  learn: "Learn",
  print: "Print",
  settings: "Settings",
  help: "Help",
  yourGames: "Your games",
  yourRecord: "Your record",
  archive: "Archive",
  allPuzzles: "All puzzles",
  classic: "Classic 4×4",
  moreGames: "More games",
  embed: "Embed",
  status: "Status",
  tagline: "Calm Sudoku with no accounts and no ads. Every puzzle has one solution, and every hint is explained.",
  dailySudoku: "Daily Sudoku",
  more: "More",
  skipToContent: "Skip to the content",
  menu: "Menu",
  main: "Main",

  copy: "Copy",

  cellsToGo: (left: number) => `${countOf(left, "cell")} to go`,
  lastPlayed: (date: string, today: string) => `played ${daysAgoName(date, today)}`,
  removeGame: (name: string) => `Remove ${name}`,
  remove: "Remove",
  sudoku: "Sudoku",

  solvedIn: (time: string) => `Solved in ${time}`,
  solved: "Solved",
  continue: "Continue",
  todaysSudoku: "Today’s Sudoku",
  streakLine: (streak: number) => `Streak: ${countOf(streak, "day")}`,
  noStreak: "Solve one to start a streak",
  todaysVariants: "Today’s variants",
  allGames: (games: number) => `All ${games} games`,
  newPuzzleHeading: "A new puzzle",
  otherSizes: () => (
    <>
      Or <a href="/choose">another size</a>, from 4×4 to 25×25, or a variant.
    </>
  ),
  newToSudoku: "New to Sudoku?",
  newcomerAdvice: () => (
    <>
      <a href="/learn/start">Learn to play in two minutes</a>, and then follow <a href="/learn/course">the course</a> as
      far as you like. Every puzzle has one solution that logic can reach.
    </>
  ),
  sizesNote: "Each size offers the levels that it really has.",
  withOtherRules: "With other rules:",
  otherSources: () => (
    <>
      You can also <a href="/puzzles">browse every puzzle by rating</a>, or <a href="/solve">bring your own</a>.
    </>
  ),
  bestTime: (time: string) => `Best time ${time}`,

  level: "Level",
  rules: "Rules",
  levelsKey: "A tick means solved at this level, and “…” started. The four dots are Easy to Evil, filled when solved.",
  variantsKey:
    "Variants are Easy on Monday and grow to Evil on Sunday. A tick means solved, and “…” started. The three dots are Killer, Jigsaw and X.",
  openThisMonth: "Open this month",
  noSuchMonth: "There is no such month",
  monthFormat: (firstMonth: string, text: string) => `A month is written like ${firstMonth}, not ${quoted(text)}.`,
  archiveRange: (first: string, last: string) => `The archive runs from ${monthName(first)} to ${monthName(last)}.`,
  noDailiesFor: (month: string) => `There are no dailies for ${monthName(month)}`,
  months: "Months",
  streak: "Streak",
  streakLength: (days: number) => countOf(days, "day"),
  withoutHints: "9×9, without hints",
  bestTimes: "Best times",
  noneYet: "None yet",
  recordNote: () => (
    <>
      <a href="/stats">Your whole record</a> is kept on this device. New dailies also come by{" "}
      <a href="/feed.xml">Atom feed</a>.
    </>
  ),

  removed: "Removed",
  gamesDropped: (dropped: number) =>
    `This browser’s cookies had no more room, so the ${dropped > 1 ? countOf(dropped, "game") : "game"} with least progress had to go. They hold 30 games, or fewer of the very largest.`,
  noGames: () => (
    <>
      You have no unfinished game. Start one of <a href="/">today’s puzzles</a>.
    </>
  ),
  gamesNote: () => (
    <>
      Your games are kept on this device, and we store no copy. <a href="/stats/move">Back them up, or move them</a>.
    </>
  ),
  undo: "Undo",
  removedGame: (title: string) => `Removed ${title}.`,

  settingsLost: "Your browser did not keep the settings. They need cookies to be allowed for this site.",
  settingsSaved: "Settings saved.",
  badZone: (typed: string) => `${quoted(typed)} is not a time zone. Write one like Europe/Paris, or leave it empty.`,
  settingsNote: "They are kept in a cookie on this device. Changing them never alters a saved game.",
  backToGame: "Back to your game",
  zoneLabel: "Time zone, which decides when a new daily starts",
  zoneHelp: "Such as Europe/Paris. Leave it empty to use the zone you are connecting from.",
  forSeriousSolvers: "For serious solvers",
  saveSettings: "Save settings",
};
