import type { Coded } from "../engine/failure.ts";
import type { healthReasons } from "../words/en/bank.ts";
import type { BankStatus } from "./status.ts";

type Reason = Coded<typeof healthReasons>;

export interface Health {
  readonly state: "healthy" | "overdue" | "failing";
  /** Why, with the gravest first. */
  readonly reasons: readonly Reason[];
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

export function healthOf(status: BankStatus, { now, minutes, startedAt }: Schedule, canSign: boolean): Health {
  const { isReachable, isLedgerDamaged, dailies, lastRun } = status;
  const faults: Reason[] = canSign ? [] : [{ code: "cannot-sign" }];
  if (!isReachable) return { state: "failing", reasons: [...faults, { code: "unreachable" }] };
  const lost = dailies.filter(({ today }) => today === "unavailable").map(({ kind }) => kind);
  if (lost.length > 0) faults.push({ code: "dailies-lost", kinds: lost });
  if (isLedgerDamaged) faults.push({ code: "ledger-damaged" });
  if (lastRun?.faults.length) faults.push({ code: "run-faults", count: lastRun.faults.length });

  // Once there has been a run only that counts, so that deploying again cannot hide a dead cron.
  const waited = now - (lastRun ? Date.parse(lastRun.at) : startedAt);
  const isOverdue = Number.isNaN(waited) || waited > (MISSED_RUNS_ALLOWED + 1) * minutes * MINUTE;
  const account: Reason = { code: lastRun ? "has-run" : "has-not-run", waited, minutes, isOverdue };
  // Falling back is no failure: a plan may always refuse the object, and the site is whole without it.
  const notes: Reason[] = lastRun?.objectFault === undefined ? [] : [{ code: "fell-back" }];
  if (faults.length > 0) return { state: "failing", reasons: [...faults, ...(isOverdue ? [account] : []), ...notes] };
  return { state: isOverdue ? "overdue" : "healthy", reasons: [account, ...notes] };
}
