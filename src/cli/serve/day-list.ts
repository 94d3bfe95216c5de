// The Worker takes a day that KV lacks for one that was never made, and gives it the stock's puzzles. So the days that
// were made are listed outside KV, and the loss of one cannot change a daily that has been published.

import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isPublished } from "../../calendar/dates.ts";
import { serveWords } from "../../words/en/command.ts";
import type { DataFolder } from "./data-folder.ts";
import { checkStorage, hasLostItsKeys, readKeys } from "./kv-files.ts";

/** The key of a day in KV, such as `daily:2026-03-01`. */
const DAY_KEY = /^[a-z]+:\d{4}-\d\d-\d\d$/;

export interface DayList {
  /** Says which published days were missing from KV at the start, if any were. */
  warning?: string;
  has(key: string): boolean;
  /** Adds the days that KV holds now. */
  update(): Promise<void>;
}

/** Throws, with a remedy, if the storage is damaged or there is no telling which days it has lost. */
export async function openDayList({ path, storage }: DataFolder): Promise<DayList> {
  const file = join(path, "days.txt");
  await checkStorage(storage);
  const { whole, lost } = await readKeys(storage);
  if (!existsSync(file) && (await hasLostItsKeys(storage))) {
    throw new Error(serveWords.lostDatabase(storage));
  }
  // Nobody has seen a coming day, so the cron or the stock may replace one that is lost.
  const gone = (existsSync(file) ? readList(file) : lost.filter(isDay))
    .filter((key) => !whole.includes(key) && isPublished(key.split(":")[1], Date.now()))
    .sort();
  const days = new Set(gone);

  function add(keys: string[]): void {
    for (const key of keys.filter(isDay)) days.add(key);
    writeList(file, days);
  }

  add(whole);
  return {
    warning: gone.length > 0 ? serveWords.lostDays(gone, storage, file) : undefined,
    has: (key) => days.has(key),
    update: async () => add((await readKeys(storage)).whole),
  };
}

function isDay(key: string): boolean {
  return DAY_KEY.test(key);
}

function readList(file: string): string[] {
  const lines = readFileSync(file, "utf8")
    .split("\n")
    .map((line) => line.trim());
  const bad = lines.findIndex((line) => line !== "" && !isDay(line));
  if (bad < 0) return lines.filter(isDay);
  throw new Error(serveWords.badDay(bad + 1, file));
}

/** The list is written under another name first, so neither a full disk nor a power cut can cut it short. */
function writeList(file: string, days: Set<string>): void {
  const lines = [...days].sort().map((key) => `${key}\n`);
  writeFileSync(`${file}.tmp`, lines.join(""), { flush: true });
  renameSync(`${file}.tmp`, file);
}
