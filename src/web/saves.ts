/** Which token a request resumes, and the cookies that keep one for next time. The same for every game on the site. */
import { getCookie } from "hono/cookie";
import type { SiteContext } from "./context.ts";
import { keepCookie } from "./cookies.ts";
import { Problem, type Way } from "./problem.ts";

/** The game last played on this path. */
const LATEST = "game";
/** The game that it displaced, so that a second tab or a friend's link never costs the first game. */
const DISPLACED = "other";
const DISPLACED_DAYS = 7;

interface Versioned {
  readonly id: number;
  /** How many actions the game has taken in. */
  readonly revision: number;
}

/** A game beside the token that holds exactly it. */
export interface Saved<Game> {
  readonly game: Game;
  readonly token: string;
}

/** The tokens of the games on one path. */
export interface Tokens<Game> {
  readonly path: string;
  /** Undefined for anything but a game of this path. */
  read(token: string): Promise<Saved<Game> | undefined>;
  /** The same, but refusing the request instead. */
  open(token: string | undefined): Promise<Saved<Game>>;
  write(game: Game): Promise<Saved<Game>>;
  /** Whether nothing played in the earlier game is missing from the later. */
  covers(later: Game, earlier: Game): boolean;
  isSamePosition(a: Game, b: Game): boolean;
}

export interface Resumed<Game> {
  /** Undefined when the game must start fresh. */
  readonly save?: Saved<Game>;
  /** A different game on the same path, or another line of the same game, to offer. */
  readonly other?: Saved<Game>;
  /** There is a cookie, and it cannot be opened. */
  readonly unreadable: boolean;
}

export function newGameId(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

export function unopenable(token: string | undefined, place?: { path: string; afresh: Way }): Problem {
  const cause = token
    ? "Its link or form was cut off, changed, or made for another game or site. If you copied the link, check that you have all of it."
    : "The request came without its game, which belongs in the field named state.";
  const ways = place ? [place.afresh, { href: place.path, text: "Open the game saved on this device" }] : [];
  return new Problem(400, "This game could not be opened", cause, ways);
}

/** The latest and the displaced game. `known` is a token that is open already, and usually the latest. */
function keptSaves<Game>(
  c: SiteContext,
  tokens: Tokens<Game>,
  known?: Saved<Game>,
): Promise<(Saved<Game> | undefined)[]> {
  const kept = [LATEST, DISPLACED].map((name) => getCookie(c, name) ?? "");
  return Promise.all(kept.map((token) => (token === known?.token ? known : tokens.read(token))));
}

/** The game for a GET: the link's, else the cookie's. Of two tokens of one game, the later wins. Writes nothing. */
export async function resume<Game extends Versioned>(c: SiteContext, tokens: Tokens<Game>): Promise<Resumed<Game>> {
  const token = c.req.query("s");
  const linked = token === undefined ? undefined : await tokens.open(token);
  const kept = await keptSaves(c, tokens, linked);
  const [latest] = kept;
  const asked = linked ?? (c.req.query("fresh") === undefined ? latest : undefined);
  const isLater = ({ id, revision }: Game): boolean => id === asked?.game.id && revision > asked.game.revision;
  const later = c.req.query("exact") === undefined ? kept.find((save) => save && isLater(save.game)) : undefined;
  const shown = later ?? asked;
  const isHidden = (game: Game): boolean => game.id !== shown?.game.id || !tokens.covers(shown.game, game);
  return {
    save: shown,
    other: [linked, ...kept].find((save) => save && save !== shown && isHidden(save.game)),
    unreadable: !asked && !latest && Boolean(getCookie(c, LATEST)),
  };
}

/** Signs what a POST made of the game that it carried, if any, and keeps it for next time. */
export async function keep<Game extends Versioned>(
  c: SiteContext,
  tokens: Tokens<Game>,
  played: Game,
  posted?: Saved<Game>,
): Promise<Saved<Game>> {
  const kept = await keptSaves(c, tokens, posted);
  const [latest] = kept;
  // The cookie may hold moves of this game that the post lacks, from another tab or from before a spell on another
  // device. The post then becomes a game of its own, or one revision would swallow the other's moves. A request that
  // is sent again, because its answer was lost, lacks nothing.
  const isRival = (game: Game): boolean =>
    game.id === played.id && !(game.revision <= played.revision && tokens.covers(played, game));
  const hasRival = kept.some((save) => save && save !== posted && isRival(save.game));
  // A pause or a look in a forgotten tab is not worth a save.
  if (hasRival && posted && tokens.isSamePosition(posted.game, played)) return tokens.write(played);
  const save = await tokens.write(hasRival ? { ...played, id: newGameId() } : played);
  const { path } = tokens;
  keepCookie(c, LATEST, save.token, { path });
  if (latest && latest.game.id !== save.game.id) keepCookie(c, DISPLACED, latest.token, { path, days: DISPLACED_DAYS });
  return save;
}
