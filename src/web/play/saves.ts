/** The cookies that resume a game, each scoped to its puzzle's path. */
import { getCookie } from "hono/cookie";
import { sameBoard } from "../../game/board.ts";
import type { Game } from "../../game/game.ts";
import type { SiteContext } from "../context.ts";
import { keepCookie } from "../cookies.ts";
import { pathOf } from "../paths.ts";
import { newGameId, openToken, readToken, type Save, saveOf } from "./token.ts";

/** The game last played on this path. */
const LATEST = "game";
/** The game that it displaced, so that a second tab or a friend's link never costs the first game. */
const DISPLACED = "other";
const DISPLACED_DAYS = 7;

export interface Resumed {
  /** Undefined when the game must start fresh. */
  readonly save?: Save;
  /** A different game of the same puzzle, to offer. */
  readonly other?: Save;
  /** There is a cookie, and it cannot be opened. */
  readonly unreadable: boolean;
}

async function cookieSave(c: SiteContext, name: string, path: string, known?: Save): Promise<Save | undefined> {
  const token = getCookie(c, name);
  if (!token) return undefined;
  const save = token === known?.token ? known : await readToken(c, token);
  return save && pathOf(save.game) === path ? save : undefined;
}

/** The game for a GET: the link's, else the cookie's. Of two tokens of one game, the later wins. Writes nothing. */
export async function resume(c: SiteContext, path: string): Promise<Resumed> {
  const token = c.req.query("s");
  const linked = token === undefined ? undefined : await openToken(c, token, path);
  const latest = await cookieSave(c, LATEST, path, linked);
  const kept = [latest, await cookieSave(c, DISPLACED, path, linked)].filter((save) => save !== undefined);
  const asked = linked ?? (c.req.query("fresh") === undefined ? latest : undefined);
  const later = kept.find(({ game }) => game.id === asked?.game.id && game.revision > asked.game.revision);
  return {
    save: later ?? asked,
    other: kept.find(({ game }) => game.id !== asked?.game.id && game.moves.length > 0),
    unreadable: !asked && !latest && Boolean(getCookie(c, LATEST)),
  };
}

/** Signs what a POST made of the posted game, and keeps it for next time. */
export async function keep(c: SiteContext, posted: Save, played: Game): Promise<Save> {
  const path = pathOf(played);
  const latest = await cookieSave(c, LATEST, path, posted);
  const displaced = await cookieSave(c, DISPLACED, path, posted);
  // A stale tab that plays on becomes a game of its own, or the higher revision would swallow one tab's moves.
  const isStale = [latest, displaced].some(
    (save) => save && save !== posted && overtakes(save.game, posted.game, played),
  );
  const save = await saveOf(c, isStale ? { ...played, id: newGameId() } : played);
  keepCookie(c, LATEST, save.token, { path });
  if (latest && latest.game.id !== save.game.id) keepCookie(c, DISPLACED, latest.token, { path, days: DISPLACED_DAYS });
  return save;
}

/** Whether the kept game went on from the posted one some other way. A request sent twice does not count. */
function overtakes(kept: Game, posted: Game, played: Game): boolean {
  const isRepeat = kept.revision === played.revision && sameBoard(kept.board, played.board);
  return kept.id === posted.id && kept.revision >= posted.revision && !isRepeat;
}
