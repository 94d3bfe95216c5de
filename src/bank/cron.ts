import { budgetOf } from "../engine/budget.ts";
import type { Random } from "../engine/random.ts";
import { FREE_BUDGET } from "./budgets.ts";
import { fillDailies } from "./fill-dailies.ts";
import { fillShelves } from "./fill-shelves.ts";
import { LEDGER_KEY, makeLedger, NO_REACH, parseLedger, perLevel, type Run } from "./ledger.ts";
import { read, type Shift, write } from "./shift.ts";
import type { Store } from "./store.ts";

/**
 * One run: the dailies, then the shelves, then the ledger, and one line in the log. `setting` is CRON_BUDGET. Each write
 * stands alone, so a run can be killed anywhere. A fault in KV is noted in the run, and the next run tries again.
 */
export async function runCron(kv: Store, setting: number | string | undefined, random: Random): Promise<Run> {
  const faults: string[] = [];
  const budget = budgetOf(parseBudget(setting, faults));
  const run: Run = {
    at: new Date(Date.now()).toISOString(),
    budget: budget.limit,
    spent: 0,
    dailies: perLevel(() => 0),
    shelved: perLevel(() => 0),
    duplicates: 0,
    writes: 0,
    faults,
  };
  const shift: Shift = { kv, budget, random, run, known: new Set() };
  const stored = await read(shift, [LEDGER_KEY]);
  const ledger = parseLedger(stored?.[0] ?? null);
  const reach = (await fillDailies(shift)) ?? ledger?.reach ?? perLevel(() => NO_REACH);
  // Without the ledger, a shelf that is stale cannot be told from one that is short.
  const shelves = stored && (await fillShelves(shift, ledger?.shelves ?? {}));
  run.spent = Math.round(budget.spent);
  // A ledger that anyone reads was written, so it counts its own write.
  const lastRun = { ...run, writes: run.writes + 1 };
  if (shelves) await write(shift, LEDGER_KEY, makeLedger({ lastRun, reach, shelves }));
  console.log(JSON.stringify({ event: "cron", ...run }));
  return run;
}

/** The dashboard gives text where wrangler.toml gives a number. */
function parseBudget(setting: number | string | undefined, faults: string[]): number {
  const text = String(setting ?? FREE_BUDGET).trim();
  if (/^\d[\d_]*$/.test(text)) return Number(text.replaceAll("_", ""));
  faults.push(`CRON_BUDGET is "${setting}", not a whole number; using ${FREE_BUDGET}`);
  return FREE_BUDGET;
}
