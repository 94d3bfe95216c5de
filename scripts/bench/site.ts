/** The site for benchmarks: built, served on loopback, and played as the browser script plays it. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { solve } from "../../src/engine/solve/solve.ts";
import { ROOT } from "../paths.js";
import { type ServedSite, startServing } from "../served-site.ts";

/** The longest wait for the first cron run, in tenths of a second. */
const CRON_PATIENCE = 900;

export function buildSite(): void {
  execFileSync(process.execPath, ["scripts/build.js", "client", "worker", "command"], { cwd: ROOT, stdio: "inherit" });
}

/** Runs a task against `pencilmark serve`, once the cron's first run has stopped competing for the CPU. */
export async function withSite(task: (url: string, site: ServedSite) => Promise<void>): Promise<void> {
  buildSite();
  const data = mkdtempSync(join(tmpdir(), "pencilmark-bench-"));
  const args = [join(ROOT, "scripts/pencilmark.js"), "serve", "--port", "0", "--data", data];
  const site = await startServing(process.execPath, args);
  try {
    for (let wait = 0; wait < CRON_PATIENCE && !site.output().includes('"event":"cron"'); wait++) await sleep(100);
    await task(new URL(site.url).origin, site);
  } finally {
    await site.stop();
    rmSync(data, { recursive: true, force: true });
  }
}

export function tokenIn(html: string): string {
  const token = /name="state" value="([^"]+)"/.exec(html)?.[1];
  if (!token) throw new Error(`There is no token in: ${html.slice(0, 200)}`);
  return token;
}

export function digitsIn(html: string): number[] {
  return [...html.matchAll(/id="cell-\d+" data-value="(\d+)"/g)].map((match) => Number(match[1]));
}

/** The placements that win the 9×9 on a page. */
export function winningMoves(html: string): { cell: number; digit: number }[] {
  const givens = digitsIn(html);
  const solution = solve({ box: [3, 3], givens }).solution ?? [];
  return solution.flatMap((digit, cell) => (givens[cell] ? [] : { cell, digit }));
}

type Batch = readonly (readonly [action: string, cell: number])[];

export function postOf(state: string, batch: Batch, isHtmx: boolean = true): RequestInit {
  const fields = batch.flatMap(([action, cell]): [string, string][] => [
    ["action", action],
    ["cell", String(cell)],
  ]);
  const headers: Record<string, string> = isHtmx ? { "HX-Request": "true" } : {};
  return { method: "POST", headers, body: new URLSearchParams([["state", state], ...fields]) };
}

/** The token of a game after it has taken `count` pencil marks. */
export async function afterMarks(url: string, html: string, count: number): Promise<string> {
  const empty = digitsIn(html).flatMap((digit, cell) => (digit ? [] : cell));
  let token = tokenIn(html);
  for (let done = 0; done < count; done += 50) {
    const batch: Batch = Array.from({ length: 50 }, (_, n) => [
      `note:${1 + ((done + n) % 7)}`,
      empty[n % empty.length],
    ]);
    token = tokenIn(await (await fetch(url, postOf(token, batch))).text());
  }
  return token;
}
