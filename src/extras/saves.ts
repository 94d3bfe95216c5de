/** A side game's token, and the cookie that resumes it. The game's path is signed too, so it opens nowhere else. */
import { getCookie } from "hono/cookie";
import type { SiteContext } from "../web/context.ts";
import { keepCookie } from "../web/cookies.ts";
import { newGameId } from "../web/play/token.ts";
import { Problem, type Way } from "../web/problem.ts";
import { sign, verify } from "../web/signing.ts";
import { news, type Report } from "./side-game.ts";

const VERSION = 1;
const COOKIE = "game";

export interface Save<State> {
  readonly id: number;
  /** The number of actions taken in, refused ones too. */
  readonly revision: number;
  readonly state: State;
  readonly report: Report;
  readonly lastAction?: string;
}

interface Place {
  readonly path: string;
  readonly afresh: Way;
}

export function newSave<State>(state: State): Save<State> {
  return { id: newGameId(), revision: 0, state, report: news("") };
}

export function tokenOf<State>(c: SiteContext, { path }: Place, save: Save<State>): Promise<string> {
  return sign(c.env, path, new TextEncoder().encode(JSON.stringify([VERSION, save])));
}

async function readToken<State>(c: SiteContext, path: string, token = ""): Promise<Save<State> | undefined> {
  const bytes = await verify(c.env, path, token);
  if (!bytes) return undefined;
  const [version, save]: [number, Save<State>] = JSON.parse(new TextDecoder().decode(bytes));
  return version === VERSION ? save : undefined;
}

/** Opens a token from a form or a link, or refuses the request. */
export async function openToken<State>(c: SiteContext, { path, afresh }: Place, token?: string): Promise<Save<State>> {
  const save = await readToken<State>(c, path, token);
  if (save) return save;
  const cause = token
    ? "Its link or form was cut off or changed, or belongs to another game, level or site."
    : "The request came without its game, which belongs in the field named state.";
  const saved = { href: path, text: "Open the game saved on this device" };
  throw new Problem(400, "This game could not be opened", cause, [afresh, saved]);
}

function keptSave<State>(c: SiteContext, path: string): Promise<Save<State> | undefined> {
  return readToken(c, path, getCookie(c, COOKIE));
}

function overtakes<State>(kept: Save<State> | undefined, save: Save<State>): boolean {
  return kept?.id === save.id && kept.revision > save.revision;
}

/** The game for a GET: the link's, else the cookie's. Of two tokens of one game, the later wins. */
export async function resume<State>(c: SiteContext, place: Place): Promise<Save<State> | undefined> {
  const token = c.req.query("s");
  const kept = await keptSave<State>(c, place.path);
  if (token === undefined) return c.req.query("fresh") === undefined ? kept : undefined;
  const linked = await openToken<State>(c, place, token);
  return overtakes(kept, linked) ? kept : linked;
}

/** A stale tab that plays on becomes a game of its own, or the higher revision would swallow one tab's moves. */
export async function idAfter<State>(c: SiteContext, { path }: Place, posted: Save<State>): Promise<number> {
  return overtakes(await keptSave<State>(c, path), posted) ? newGameId() : posted.id;
}

/** Signs a game, and keeps it for next time. */
export async function keep<State>(c: SiteContext, place: Place, save: Save<State>): Promise<string> {
  const token = await tokenOf(c, place, save);
  keepCookie(c, COOKIE, token, { path: place.path });
  return token;
}
