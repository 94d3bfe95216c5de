/** The features of the pages, the device and the API. */
import { LEVELS } from "../../../src/engine/level.ts";
import { generate } from "../../../src/index.ts";
import type { Row } from "../features.ts";
import { afterMarks, postOf, tokenIn, winningMoves } from "../site.ts";
import { type Call, deviceCode, inNewIsolate, timeCall, workerCode } from "./isolate.ts";

type Case = readonly [feature: string, through: Row["through"], sizes: string, usual: Call, larger: Call];
type Game = readonly [path: string, html: string];

async function opened(url: string): Promise<Game> {
  const response = await fetch(url);
  return [new URL(response.url).pathname, await response.text()];
}

/** A player who has moved in some games: their next move in the last one, and their list, each with its cookies. */
async function playerOf(site: string, games: number): Promise<{ move: Call; list: Call }> {
  const jar = new Map<string, { pair: string; path: string }>();
  const withCookies = (path: string, init: RequestInit = {}): Call => {
    const pairs = [...jar.values()].flatMap((cookie) => (path.startsWith(cookie.path) ? cookie.pair : []));
    return [path, { ...init, headers: { ...init.headers, Cookie: pairs.join("; ") } }];
  };
  for (let day = 1; ; day++) {
    const [path, html] = await opened(`${site}/daily/2026-06-${String(day).padStart(2, "0")}/medium`);
    const [first, second] = winningMoves(html).map(({ cell, digit }) => [`place:${digit}`, cell] as const);
    const response = await fetch(site + path, withCookies(path, postOf(tokenIn(html), [first]))[1]);
    for (const line of response.headers.getSetCookie()) {
      const [pair] = line.split(";");
      const path = /; Path=([^;]+)/.exec(line)?.[1] ?? "/";
      const key = `${pair.split("=")[0]} ${path}`;
      if (pair.endsWith("=")) jar.delete(key);
      else jar.set(key, { pair, path });
    }
    const state = tokenIn(await response.text());
    if (day === games) return { move: withCookies(path, postOf(state, [second])), list: withCookies("/games") };
  }
}

/** A device asks for the dailies of some dates, and for some puzzles at each level. */
function syncOf(days: number, puzzles: number): Call {
  const dates = Array.from({ length: days }, (_, day) => ["date", `2026-06-0${day + 1}`]);
  const levels = LEVELS.flatMap((level) => Array(puzzles).fill(["puzzle", level]));
  const body = new URLSearchParams([...dates, ...levels]);
  return ["/sync", { method: "POST", headers: { "Full-Shelves": "on" }, body }];
}

async function casesAt(site: string): Promise<Case[]> {
  const daily = await opened(`${site}/daily/2026-06-01/medium`);
  const large = await opened(`${site}/new?box=5x5&level=hard`);
  const killer = await opened(`${site}/daily/2026-06-01/killer`);
  const [one, thirty] = [await playerOf(site, 1), await playerOf(site, 30)];
  const [path, html] = daily;
  const [{ cell, digit }] = winningMoves(html);
  const [short, long] = [await afterMarks(site + path, html, 100), await afterMarks(site + path, html, 1000)];
  const move = (state: string, isHtmx?: boolean): Call => [path, postOf(state, [[`place:${digit}`, cell]], isHtmx)];
  const press = (action: string, game: Game): Call => [game[0], postOf(tokenIn(game[1]), [[action, 0]])];
  const line = `${generate({ level: "hard", seed: 1 }).givens.join("")}\n`;
  const paste = (count: number): Call => [
    "/solve",
    { method: "POST", body: new URLSearchParams({ puzzle: line.repeat(count) }) },
  ];
  const sheet = (route: string, count: number): Call => [`${route}?level=easy&count=${count}&per=4&answers=on&seed=1`];
  return [
    ["Open a game", "page", "9×9; 25×25", [path], [large[0]]],
    ["A move", "page", "after 100; 1,000", move(short), move(long)],
    ["A move, with cookies", "page", "1 game; 30", one.move, thirty.move],
    ["A move's page, without script", "page", "after 100; 1,000", [`${path}?s=${short}`], [`${path}?s=${long}`]],
    ["A hint", "page", "9×9; 25×25", press("hint", daily), press("hint", large)],
    ["A killer", "page", "a move; a hint", press("colour:1", killer), press("hint", killer)],
    ["Your games", "page", "1; 30", one.list, thirty.list],
    ["Solve", "page", "1 puzzle; 10", paste(1), paste(10)],
    ["Print", "page", "4 puzzles; 40", sheet("/print", 4), sheet("/print", 40)],
    ["A PDF", "page", "4 puzzles; 40", sheet("/print.pdf", 4), sheet("/print.pdf", 40)],
    ["Learn", "page", "fish; forcing chains", ["/learn/fish"], ["/learn/forcing-chains"]],
    ["Other games", "page", "classic; Sokoban", ["/classic"], ["/more/sokoban/1"]],
    ["A move", "device", "after 100; 1,000", move(short), move(long)],
    ["A hint", "device", "9×9; 25×25", press("hint", daily), press("hint", large)],
    ["Puzzles", "API", "one; the feed's 98", ["/api/puzzle?difficulty=2&random=1"], ["/feed.xml"]],
    ["Sync", "API", "4 puzzles, 1 day; 40, 3", syncOf(1, 1), syncOf(3, 10)],
  ];
}

export async function requestRows(): Promise<Row[]> {
  const [worker, device] = [workerCode(), await deviceCode()];
  const rows: Row[] = [];
  for (const [feature, through, sizes, usual, larger] of await inNewIsolate(worker, casesAt)) {
    const code = through === "device" ? device : worker;
    rows.push({ feature, through, sizes, timings: [await timeCall(code, usual), await timeCall(code, larger)] });
  }
  return rows;
}
