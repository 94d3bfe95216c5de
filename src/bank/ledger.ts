import type { DailyKind } from "../calendar/daily-kinds.ts";
import { hasValidChecksum, withChecksum } from "../engine/hash.ts";
import type { Level } from "../engine/level.ts";
import type { Histogram } from "./entry.ts";
import { makeValue, parseValue } from "./store.ts";

/** Where a run of the cron took place. */
export interface Place {
  readonly ranIn: "object" | "worker";
  /** Why the work object did not do the run, if it was asked to. */
  readonly objectFault?: string;
}

/** What one run of the cron did. A ledger from release 1.0 gives no place. */
export interface Run extends Partial<Place> {
  /** When it began, as an ISO time. */
  readonly at: string;
  readonly budget: number;
  spent: number;
  /** A variant is listed only if the run made one. */
  readonly dailies: Partial<Record<DailyKind, number>>;
  readonly shelved: Record<Level, number>;
  duplicates: number;
  writes: number;
  /** What went wrong, each in a few words. */
  readonly faults: string[];
}

/** How far the cron's own dailies reach for one kind. The stock covers every other day. */
export interface Reach {
  /** Days in the cron's window that have a puzzle. */
  readonly days: number;
  /** The last of them, or null when there is none. */
  readonly until: string | null;
}

export const NO_REACH: Reach = { days: 0, until: null };

export interface ShelfRecord {
  readonly ratings: Histogram;
  /** When the cron last saw these puzzles on the shelf, in milliseconds. */
  readonly seenAt: number;
  /** When the shelf last gained puzzles. A ledger from release 1.0 does not say. */
  readonly stockedAt?: number;
}

/** The cron's summary of the bank, so that neither it nor the status page has to read every shelf. */
export interface Ledger {
  readonly lastRun: Run;
  readonly reach: Partial<Record<DailyKind, Reach>>;
  /** By the shelf's key. */
  readonly shelves: Record<string, ShelfRecord | undefined>;
}

export const LEDGER_KEY = "ledger";

export function makeLedger(ledger: Ledger): string {
  return makeValue([withChecksum(JSON.stringify(ledger))]);
}

/** Undefined for a ledger that is absent or damaged. The next runs write it afresh from the shelves. */
export function parseLedger(value: string | null): Ledger | undefined {
  const line = parseValue(value ?? "")?.[0];
  return line && hasValidChecksum(line) ? JSON.parse(line.slice(0, line.lastIndexOf(" "))) : undefined;
}

export function perLevel<T>(at: (level: Level) => T): Record<Level, T> {
  return { easy: at("easy"), medium: at("medium"), hard: at("hard"), evil: at("evil") };
}
