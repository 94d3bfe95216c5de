/** A backup as text. The link, the QR code and the file all carry one address, which docs/stored-formats.md lays out. */

import { dayNumber, latestDate } from "../../calendar/dates.ts";
import { type Failure, fail, isFailure } from "../../engine/failure.ts";
import { hasValidChecksum, withChecksum } from "../../engine/hash.ts";
import { makeRecordText, parseRecordText } from "../../game/codec/record-text.ts";
import { BLANK_RECORD, DAY_MINUTES, type PlayerRecord } from "../../game/record.ts";
import { MOST_CHARACTERS } from "../../game/record-limits.ts";
import type { backupFaults } from "../../words/en/backup.tsx";
import type { Collection, Removal } from "../player/collection.ts";
import { makeChosen, parseChosen } from "../player/settings.ts";

export const STATS_PATH = "/stats";
export const MOVE_PATH = "/stats/move";
export const MERGE_PATH = "/stats/merge";
export const FILE_PATH = "/stats/record.txt";
export const QR_PATH = "/stats/qr.svg";

const VERSION = "2";
const MOST_GAMES = 10_000;
/** Their cookie travels with every request. */
const MOST_DEVICES = 100;

export interface Backup extends Pick<Collection, "record" | "settings" | "devices" | "removals"> {
  /** The state of each unfinished game, the latest first. One that was damaged on the way is empty. */
  readonly games: readonly string[];
}

export function isBlank(record: PlayerRecord): boolean {
  return makeRecordText(record) === makeRecordText(BLANK_RECORD);
}

function sealed(text: string): string {
  return withChecksum(text).replace(" ", ".");
}

function unsealed(code: string = ""): string | undefined {
  const [, text, checksum] = /^(.*)\.(\w{4})$/.exec(code) ?? [];
  return hasValidChecksum(`${text} ${checksum}`) ? text : undefined;
}

/** The query of a backup's address. Each game has its own checksum, so that damage to one costs no other. */
export function makeBackup({ record, games, settings, devices, removals }: Backup): string {
  const lists = [devices, removals.flat()].map((numbers) => numbers.map((number) => number.toString(36)).join("_"));
  return [
    `backup=${VERSION}`,
    `record=${sealed(record || makeRecordText(BLANK_RECORD))}`,
    ...games.map((game) => `game=${sealed(game)}`),
    `settings=${makeChosen(settings)}`,
    `end=${sealed([...lists, sealed(makeChosen(settings)).slice(-4), games.length].join("-"))}`,
  ].join("&");
}

/**
 * Finds the backup in a code, a link or a file. Mail may wrap a long link or escape its tildes, and an editor may save a
 * file as UTF-16, which leaves a NUL beside each character. None of that is damage.
 */
export function parseBackup(text: string, now: number): Backup | Failure<typeof backupFaults> {
  const joined = text
    .replace(/[\s\0]/g, "")
    .replace(/%7E/gi, "~")
    .replace(/%2F/gi, "/")
    .replace(/%2B/gi, "+");
  // Version 1 is a record alone, and does not name itself.
  const [, version = "1"] = /backup=(\d+)&/.exec(joined) ?? [];
  if (version !== "1" && version !== VERSION) return fail({ code: "later-release" });
  const record = recordIn(joined, now);
  if (isFailure(record)) return record;
  const alone = { record: makeRecordText(record), games: [], settings: {}, devices: [], removals: [] };
  if (version === "1") return alone;

  const [, settings = "", end] = /&settings=([^&]*)&end=([\w-]*\.\w{4})/.exec(joined) ?? [];
  const [devices, removed, checksum, count] = unsealed(end)?.split("-") ?? [];
  if (!count || unsealed(`${settings}.${checksum}`) === undefined) return fail({ code: "damaged" });
  const games = [...joined.matchAll(/&game=([^&]*)/g)].map(([, code]) => code);
  if (Math.max(games.length, Number(count)) > MOST_GAMES) return fail({ code: "too-many-games", most: MOST_GAMES });
  while (games.length < Number(count)) games.push("");
  const numbersIn = (list: string): number[] =>
    list.match(/[a-z\d]{1,9}/g)?.map((each) => Number.parseInt(each, 36)) ?? [];
  const numbers = numbersIn(removed);
  const removals: Removal[] = [];
  for (let at = 2; at < numbers.length; at += 3)
    removals.push([numbers[at - 2], numbers[at - 1], Math.min(numbers[at], now)]);
  return {
    ...alone,
    games: games.map((code) => unsealed(code) ?? ""),
    settings: parseChosen(settings),
    devices: numbersIn(devices)
      .filter((device) => device < 2 ** 32)
      .slice(0, MOST_DEVICES),
    removals,
  };
}

function recordIn(text: string, now: number): PlayerRecord | Failure<typeof backupFaults> {
  const [, code] = /(?:^|record=)(\d+~[\w-]*(?:\.\w{4})?)/.exec(text) ?? [];
  if (!code) return fail({ code: "no-record" });
  const recordText = unsealed(code);
  if (!recordText || recordText.length > MOST_CHARACTERS) return fail({ code: "damaged" });
  const record = parseRecordText(recordText);
  if (isFailure(record)) return fail({ code: "bad-record", cause: record });
  return lastDayOf(record) > dayNumber(latestDate(now)) + 1 ? fail({ code: "future-games" }) : record;
}

/** A record keeps only its latest days and wins, so any from the future would crowd out the real ones. */
function lastDayOf({ days, expired, expiredVariants, wins, tallies }: PlayerRecord): number {
  const minutes = [...wins.map(({ minute }) => minute), ...[...tallies.values()].map(({ until }) => until)];
  return Math.max(
    expired.until,
    expiredVariants.until,
    ...days.keys(),
    ...minutes.map((minute) => Math.floor(minute / DAY_MINUTES)),
  );
}
