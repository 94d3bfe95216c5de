/**
 * The `more` cookie, which says how far a visitor has come in the side games. A game's own cookie is sent only to that
 * game's path, so any other page that links to the game or ticks a level has to read this one.
 */
import type { ServerContext } from "../web/server/server-site.ts";
import { PLANS } from "./sokoban/plans.ts";

const COOKIE = "more";
const VERSION = "1";

export interface Progress {
  /** The Sokoban level to go on with. */
  readonly level: number;
  /** The Sokoban levels that have ever been solved. */
  readonly solved: readonly number[];
  readonly hasUnfinishedDots: boolean;
}

/** A missing or damaged part of the cookie reads as no progress. */
export function readProgress(c: ServerContext): Progress {
  const [version, ...parts] = (c.env.cookies.received[COOKIE] ?? "").split("~");
  const [level = "", solved = "", dots = ""] = version === VERSION ? parts : [];
  return { level: levelsIn(level)[0] ?? 1, solved: levelsIn(solved), hasUnfinishedDots: dots === "1" };
}

/** Most moves change nothing here, and then no cookie is sent. */
export function keepProgress(c: ServerContext, progress: Progress): void {
  const value = makeProgress(progress);
  if (value !== makeProgress(readProgress(c)) && !c.env.cookies.isCrossSite) c.env.cookies.set([COOKIE, value]);
}

function makeProgress({ level, solved, hasUnfinishedDots }: Progress): string {
  return [VERSION, level, levelsIn(solved.join(".")).join("."), Number(hasUnfinishedDots)].join("~");
}

/** The levels that a list such as "4.1.2" names, once each and in ascending order. */
function levelsIn(list: string): number[] {
  const named = list.split(".");
  return PLANS.map((_, index) => index + 1).filter((level) => named.includes(String(level)));
}
