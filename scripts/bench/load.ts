/** Fifty players finish whole games at once, as fast as the server will answer. A fifth of them have no script. */
import assert from "node:assert/strict";
import { LEVELS } from "../../src/engine/level.ts";
import { figure, percentile, printTable } from "./measure.ts";
import { digitsIn, postOf, tokenIn, winningMoves, withSite } from "./site.ts";

const TIME_LIMIT = 240_000;

interface Played {
  readonly isHtmx: boolean;
  /** Milliseconds from each move to the page or fragment that shows it. */
  readonly waits: number[];
}

/** Throws at the first error or lost move. */
export async function playGame(site: string, player: number, isHtmx: boolean, signal: AbortSignal): Promise<Played> {
  const url = `${site}/daily/2026-06-${10 + (player % 13)}/${LEVELS[player % LEVELS.length]}`;
  const answer = async (address: string, init?: RequestInit): Promise<string> => {
    const response = await fetch(address, { ...init, signal });
    assert.equal(response.status, 200);
    return response.text();
  };
  let html = await answer(url);
  const expected = digitsIn(html);
  const waits: number[] = [];
  for (const { cell, digit } of winningMoves(html)) {
    const start = performance.now();
    html = await answer(url, postOf(tokenIn(html), [[`place:${digit}`, cell]], isHtmx));
    waits.push(performance.now() - start);
    expected[cell] = digit;
  }
  const last = await answer(`${url}?s=${tokenIn(html)}`);
  assert.deepEqual(digitsIn(last), expected);
  assert.ok(last.includes('id="won"'));
  return { isHtmx, waits };
}

async function playAll(site: string, players: number): Promise<(string | number)[][]> {
  const signal = AbortSignal.timeout(TIME_LIMIT);
  const start = performance.now();
  const games = await Promise.all(
    Array.from({ length: players }, (_, player) => playGame(site, player, player % 5 !== 4, signal)),
  );
  const perSecond = (1000 * games.flatMap(({ waits }) => waits).length) / (performance.now() - start);
  return [true, false].flatMap((isHtmx) => {
    const own = games.filter((game) => game.isHtmx === isHtmx);
    const waits = own.flatMap((game) => game.waits);
    const latencies = [50, 95, 99, 100].map((percent) => figure(percentile(waits, percent) ?? 0));
    return own.length
      ? [[players, isHtmx ? "htmx" : "plain form", own.length, waits.length, ...latencies, figure(perSecond)]]
      : [];
  });
}

export async function run(): Promise<void> {
  await withSite(async (site) => {
    await playAll(site, 5);
    const rows = [...(await playAll(site, 1)), ...(await playAll(site, 50))];
    printTable(
      ["At once", "By", "Games won", "Moves", "Median, ms", "95%", "99%", "Slowest", "All moves a second"],
      rows,
    );
    console.log("No request failed and no move was lost.\n");
  });
}
