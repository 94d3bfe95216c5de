import { countOf, listOf } from "../words/en/grammar.ts";
import { dailyName } from "../words/en/names.ts";
import type { BankStatus } from "./status.ts";

export interface Health {
  readonly state: "healthy" | "overdue" | "failing";
  /** Why, in sentences, with the gravest first. */
  readonly reasons: readonly string[];
}

/** Times are in milliseconds since 1970. */
export interface Schedule {
  readonly now: number;
  /** Minutes from one run of the cron to the next. */
  readonly minutes: number;
  /** When this version of the site was deployed or started. NaN if that is not known. */
  readonly startedAt: number;
}

const MINUTE = 60_000;

/** Cloudflare does not promise every run, and a new schedule takes up to 15 minutes to take effect. */
const MISSED_RUNS_ALLOWED = 2;

const FELL_BACK =
  "The Durable Object was refused or stopped, so the last run fell back to a small budget. " +
  "That makes only Easy puzzles, and the stock covers the rest.";

/** `otherFaults` are those of the site that lie outside the bank. */
export function healthOf(status: BankStatus, schedule: Schedule, otherFaults: readonly string[]): Health {
  const faults = [...otherFaults, ...faultsOf(status)];
  if (!status.isReachable) return { state: "failing", reasons: faults };
  const { isOverdue, account } = timelinessOf(status, schedule);
  // Falling back is no failure: a plan may always refuse the object, and the site is whole without it.
  const notes = status.lastRun?.objectFault === undefined ? [] : [FELL_BACK];
  if (faults.length > 0) return { state: "failing", reasons: [...faults, ...(isOverdue ? [account] : []), ...notes] };
  return { state: isOverdue ? "overdue" : "healthy", reasons: [account, ...notes] };
}

function faultsOf({ isReachable, isLedgerDamaged, dailies, lastRun }: BankStatus): string[] {
  if (!isReachable) {
    return ["KV cannot be read, so only the stock is counted here. New puzzles and games in progress still work."];
  }
  const faults: string[] = [];
  const lost = dailies.filter(({ today }) => today === "unavailable").map(({ kind }) => dailyName(kind));
  if (lost.length > 0) faults.push(`Today’s daily cannot be read from KV at ${listOf(lost)}.`);
  if (isLedgerDamaged) faults.push("The cron’s record in KV is damaged. Its next run writes a new one.");
  if (lastRun?.faults.length) faults.push(`The cron’s last run had ${countOf(lastRun.faults.length, "fault")}.`);
  return faults;
}

function timelinessOf(
  { lastRun }: BankStatus,
  { now, minutes, startedAt }: Schedule,
): { isOverdue: boolean; account: string } {
  // Once there has been a run only that counts, so that deploying again cannot hide a dead cron.
  const waited = now - (lastRun ? Date.parse(lastRun.at) : startedAt);
  const isOverdue = Number.isNaN(waited) || waited > (MISSED_RUNS_ALLOWED + 1) * minutes * MINUTE;
  const due = `It is due every ${countOf(minutes, "minute")}.`;
  const covered = "The stock supplies puzzles in the meantime.";
  if (lastRun) {
    return { isOverdue, account: `The cron last ran ${ageName(waited)}. ${due}${isOverdue ? ` ${covered}` : ""}` };
  }
  const started = Number.isNaN(waited) ? "" : `The site was started ${ageName(waited)}. `;
  const finding = isOverdue ? "The cron has no run on record." : "The cron is yet to finish its first run.";
  return { isOverdue, account: `${started}${finding} ${due} ${covered}` };
}

export function ageName(milliseconds: number): string {
  const minutes = Math.floor(milliseconds / MINUTE);
  const hours = Math.floor(minutes / 60);
  if (minutes < 1) return "just now";
  if (hours < 2) return `${countOf(minutes, "minute")} ago`;
  return hours < 48 ? `${hours} hours ago` : `${Math.floor(hours / 24)} days ago`;
}
