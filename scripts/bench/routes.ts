/** Measures the CPU time of each route in workerd, with inputs of the usual size and of ten times that size. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { unstable_readConfig } from "wrangler";
import { DAILY_BOX, listingOf } from "../../src/bank/catalogue.ts";
import { shelfKey } from "../../src/bank/shelves.ts";
import { makeValue } from "../../src/bank/store.ts";
import { LEVELS } from "../../src/engine/level.ts";
import { generate } from "../../src/index.ts";
import { ROOT } from "../paths.js";
import { figure, printTable } from "./measure.ts";
import { afterMarks, buildSite, postOf, tokenIn, winningMoves } from "./site.ts";

/**
 * Stands in front of the built Worker and repeats a request for as long as the Measure header asks. Its bindings
 * answer from memory, so nothing waits and the clock, which runs locally, shows CPU time alone.
 */
const STOPWATCH = `
import worker from "./worker.js";
let stored;
const PUZZLES = { get: async (key) => stored[key] ?? null };
export default {
  async fetch(request, vars) {
    stored = request.headers.has("Full-Shelves") ? vars.SHELVES : {};
    const env = { ...vars, PUZZLES, COSTLY: { limit: async () => ({ success: true }) } };
    const body = request.method === "POST" ? await request.arrayBuffer() : undefined;
    const once = () => worker.fetch(new Request(request.url, { method: request.method, headers: request.headers, body }), env);
    if (!request.headers.has("Measure")) return once();
    const start = performance.now();
    let count = 0;
    let response;
    do {
      response = await once();
      await response.arrayBuffer();
      count++;
    } while (performance.now() - start < Number(request.headers.get("Measure")) && count < 2000);
    return Response.json({ status: response.status, ms: (performance.now() - start) / count });
  },
};`;

type Case = readonly [name: string, path: string, init?: RequestInit];

/** The KV values of the four 9×9 shelves, filled from the stock. */
function fullShelves(): Record<string, string> {
  const paragraphs = readFileSync(join(ROOT, "src/bank/stock/3x3.txt"), "utf8").split("\n\n");
  const shelves = LEVELS.map((level, index) => {
    const entries = paragraphs[index].split("\n").slice(0, listingOf(DAILY_BOX)?.cap);
    return [shelfKey(DAILY_BOX, level), makeValue(entries)];
  });
  return Object.fromEntries(shelves);
}

/** A new device asks for the dailies of three dates, and for ten puzzles at each level. */
function firstSync(): RequestInit {
  const dates = ["2026-06-01", "2026-06-02", "2026-06-03"].map((date) => ["date", date]);
  const puzzles = LEVELS.flatMap((level) => Array(10).fill(["puzzle", level]));
  return { method: "POST", headers: { "Full-Shelves": "on" }, body: new URLSearchParams([...dates, ...puzzles]) };
}

async function inNewIsolate<T>(task: (site: string) => Promise<T>): Promise<T> {
  const { vars, compatibility_date } = unstable_readConfig({ config: join(ROOT, "wrangler.toml") });
  const runtime = new Miniflare(
    convertV4MiniflareOptions({
      modulesRoot: join(ROOT, "dist"),
      modules: [
        { type: "ESModule", path: join(ROOT, "dist/stopwatch.js"), contents: STOPWATCH },
        { type: "ESModule", path: join(ROOT, "dist/worker.js") },
      ],
      compatibilityDate: compatibility_date,
      bindings: { ...vars, SHELVES: fullShelves(), SECRETS: "a-secret-for-the-benchmark-and-nothing-else" },
      host: "127.0.0.1",
      port: 0,
      cf: false,
    }),
  );
  try {
    return await task((await runtime.ready).origin);
  } finally {
    await runtime.dispose();
  }
}

async function gameCases(site: string): Promise<Case[]> {
  const opened = async (from: string): Promise<[path: string, html: string]> => {
    const response = await fetch(site + from);
    return [new URL(response.url).pathname, await response.text()];
  };
  const [daily, html] = await opened("/daily/2026-06-01/medium");
  const [{ cell, digit }] = winningMoves(html);
  const move = async (marks: number, isHtmx?: boolean): Promise<RequestInit> =>
    postOf(await afterMarks(site + daily, html, marks), [[`place:${digit}`, cell]], isHtmx);
  const cases: Case[] = [
    ["A new daily", daily],
    ["A move, after 100", daily, await move(100)],
    ["A move, after 1,000", daily, await move(1000)],
    ["A move, after 10,000", daily, await move(10_000)],
    ["A move by plain form: the post", daily, await move(100, false)],
    ["A move by plain form: the page", `${daily}?s=${await afterMarks(site + daily, html, 100)}`],
    ["A 9×9 hint", daily, postOf(tokenIn(html), [["hint", 0]])],
    ["/share", `/share?state=${tokenIn(html)}`],
  ];
  for (const [box, size] of Object.entries({ "3x3": "9×9", "4x4": "16×16", "5x5": "25×25" })) {
    const [path, page] = await opened(`/new?box=${box}&level=hard`);
    cases.push([`A new Hard ${size}`, path]);
    if (box !== "3x3") cases.push([`A ${size} move`, path, postOf(tokenIn(page), [["colour:1", 0]])]);
  }
  const [killer, killerPage] = await opened("/new?variant=killer&level=hard");
  cases.push(
    ["A new Hard killer", killer],
    ["A killer move", killer, postOf(tokenIn(killerPage), [["colour:1", 0]])],
    ["A killer hint", killer, postOf(tokenIn(killerPage), [["hint", 0]])],
  );
  return cases;
}

function otherCases(): Case[] {
  const line = generate({ level: "hard", seed: 1 }).givens.join("");
  const paste = (count: number): RequestInit => ({
    method: "POST",
    body: new URLSearchParams({ puzzle: `${line}\n`.repeat(count) }),
  });
  const paths =
    "/ /new /classic /archive /stats /puzzles /status /feed.xml /solve/grid /learn/course /learn/fish /learn/forcing-chains /settings /help /more/sokoban/1 /more/wheels /api/puzzle?difficulty=2&random=1 /api/daily/2026-06-01/hard";
  return [
    ...paths.split(" ").map((path): Case => [path.split("?")[0], path]),
    ["A first /sync, with full shelves", "/sync", firstSync()],
    ["/print, 4 puzzles with answers", "/print?box=3x3&level=easy&count=4&per=4&answers=on&seed=1"],
    ["/print, 40 puzzles with answers", "/print?box=3x3&level=easy&count=40&per=4&answers=on&seed=1"],
    ["/solve, a Hard 9×9", "/solve", paste(1)],
    ["/solve, 300 puzzles", "/solve", paste(300)],
    ["/solve, 3,000 puzzles", "/solve", paste(3000)],
  ];
}

async function measured(site: string, [name, path, init]: Case, forMs: number): Promise<number> {
  const response = await fetch(site + path, { ...init, headers: { ...init?.headers, Measure: String(forMs) } });
  const { status, ms } = (await response.json()) as { status: number; ms: number };
  if (status >= 400) throw new Error(`${name} answered ${status}`);
  return ms;
}

export async function run(): Promise<void> {
  buildSite();
  const rows: string[][] = [];
  for (const each of [...(await inNewIsolate(gameCases)), ...otherCases()]) {
    await inNewIsolate(async (site) => {
      const cold = await measured(site, each, 0);
      await measured(site, each, 400);
      const warm = await measured(site, each, 300);
      rows.push([each[0], figure(warm), figure(cold)]);
    });
  }
  printTable(["Route", "Warm, ms", "An isolate's first request, ms"], rows);
}
