/** The player's record, and sending and merging a backup. */

import { type Coded, sentenceOf } from "../../engine/failure.ts";
import type { Game } from "../../game/game.ts";
import { capitalised, countOf, listOf, withCommas } from "./grammar.ts";
import { headingOf } from "./heading.ts";
import { storedFaults } from "./stored.ts";

export const backupFaults = {
  damaged: "it was cut off or changed on the way. Check that you have all of it, or make a new one",
  "later-release": "it is from a later release",
  "too-many-games": ({ most }: { most: number }) => `it holds more than ${withCommas(most)} games`,
  "no-record": "there is no Pencilmark record in it",
  "bad-record": ({ cause }: { cause: Coded<typeof storedFaults> }) =>
    `it is whole, but ${sentenceOf(storedFaults, cause)}`,
  "future-games": "it holds games dated in the future",
} as const;

/** A game of a backup that could not be read: its place, counting from 1, and what it says that it is. */
export type Unread = { readonly number: number; readonly claimed?: Game };
/** How many of the player's unfinished games a backup carries. */
export type Share = { readonly carried: number; readonly all: number };

const UNCHANGED = "Nothing on this device has changed.";
const MOST_NAMED = 10;

function contents({ carried, all }: Share): string {
  if (!carried) return `your record and settings${all ? ", but no games" : ""}`;
  const share = carried < all ? `the latest ${carried} of ` : "";
  return `your record, your settings and ${share}your ${countOf(all, "unfinished game")}`;
}

export const words = {
  unchanged: UNCHANGED,
  overLimit: (megabytes: number) => `It is over the limit of ${megabytes} MB. ${UNCHANGED}`,
  unreadable: (source: "file" | "link", fault: Coded<typeof backupFaults>) =>
    `That ${source} could not be read. ${capitalised(sentenceOf(backupFaults, fault))}.`,
  unreadGames(all: number, unread: readonly Unread[]) {
    const named = unread
      .slice(0, MOST_NAMED)
      .map(({ number, claimed }) => `game ${number}${claimed ? ` (${headingOf(claimed).title})` : ""}`);
    if (unread.length > MOST_NAMED) named.push("others");
    return `Of the ${countOf(all, "game")} in it, these are damaged or from another site: ${listOf(named)}. The rest can be merged.`;
  },
  zoneChange: (zone: string) => `Time zone: ${zone || "wherever you are"}`,
  fileCarries: (share: Share) => `The file carries ${contents(share)}.`,
  linkCarries: (share: Share) => `The link carries ${contents(share)}.`,
  codeCarries: (share: Share, isAbridged: boolean) =>
    `Or scan this with the other device. It carries ${contents(share)}.${share.carried ? " Marks and Undo stay behind." : ""}${isAbridged ? " The times of older wins stay behind." : ""}`,
  file: (today: string, mergeUrl: string, link: string) =>
    `Your Pencilmark record, settings and unfinished games on ${today}.\nTo bring them back, choose this file at ${mergeUrl}\n\n${link}\n`,

  yourRecord: "Your record",
  gamesWon: "Games won",
  currentStreak: "Current streak",
  streakLength: (days: number) => countOf(days, "day"),
  longestStreak: "Longest streak",
  blankRecord: () => (
    <>
      Solve one of <a href="/">today’s puzzles</a> to begin.
    </>
  ),
  figuresNote: (others: number, recentWins: number) => (
    <>
      {others > 0 ? `The total includes ${countOf(others, "game")} of other sizes and kinds. ` : ""}A puzzle counts
      once, at its first win. Best times are without hints. The median and the plot are of your latest games, up to{" "}
      {recentWins}; a hollow dot is a game with hints. A missed day can be made up in the <a href="/archive">archive</a>
      .
    </>
  ),
  recordNote: "Your record is kept on this device, and we store no copy.",
  moveLink: "Move or back up your record",
  backupNotKept: "The backup was not kept. Allow cookies for this site, and try again.",
  unfinishedCount: (games: number) => `You have ${countOf(games, "unfinished game")}.`,
  backupMerged: "The backup is merged.",
  unreadCount: (unread: number) => ` ${countOf(unread, "game")} could not be read.`,
  unfitCount: (unfit: number) =>
    ` ${countOf(unfit, "game")} did not fit in this browser’s cookies, so keep the backup.`,
  none: "None",
  games: "Games",
  best: "Best",
  median: "Median",
  trendLabel: (times: string) => `Latest times, oldest first: ${times}`,

  moveTitle: "Move or back up",
  moveNote: "A backup merges with what is there already. To bring two devices level, send one each way.",
  sendFromDevice: "Send it from this device",
  bringBackupHere: "Bring a backup here",
  nothingToSend: "There is nothing to send yet.",
  digitsAlone: (missing: number) =>
    `From this browser a game goes with its digits, time and hints. Its marks and Undo travel only by the game’s own Share link.${missing > 0 ? ` ${countOf(missing, "game")} cannot go until opened here again.` : ""}`,
  saveAsFile: "Save it as a file",
  linkLabel: "A link to open there",
  tooLongForCode: "Your record is too long for a QR code, so use the link or the file.",

  tooLarge: "That is too large for a backup",
  chooseAnotherFile: "Choose another file",
  nothingChosen: "Choose a file or paste a link.",
  backupFile: "A backup file",
  orLink: "Or its link",
  preview: "See what it holds",
  onDevice: "On this device",
  arriving: "Arriving",
  together: "Together",
  mergeBackup: "Merge this backup?",
  mergeWarning:
    "Games that are in both count once. A merge cannot be undone, so go on only if this backup is your own.",
  unfinishedGames: "Unfinished games",
  removals: (removed: number) => `${countOf(removed, "game")} that you removed there will be removed here too.`,
  settings: "Settings",
  noneWillChange: "None will change.",
  merge: "Merge",
  cancel: "Cancel",
};
