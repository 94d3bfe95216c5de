/** Which token a request resumes, and the cookies that keep one for next time. The same for every game on the site. */
import type { Scope, SiteContext } from "../host.ts";
import { Problem, type Way } from "../http/problem.ts";

/** The cookies of a path: the game that its bare address opens, then one more that is offered beside it. */
const COOKIES = ["game", "other"] as const;
/** A browser keeps only so many cookies for a site, and finished games must not push unfinished ones out. */
const FINISHED_DAYS = 7;

/** A longer token is not sent in both a redirect and a cookie. The page that the redirect leads to keeps it. */
const LONGEST_SENT_TWICE = 1000;

interface Versioned {
  readonly id: number;
  /** How many actions the game has taken in. */
  readonly revision: number;
}

/** A game, and the token that holds exactly that game. */
export interface Saved<Game> {
  readonly game: Game;
  readonly token: string;
}

/** The tokens of the games on one path. */
export interface Tokens<Game> {
  readonly path: string;
  /** Reads a token. Gives undefined if it is not a game of this path. */
  read(token: string): Promise<Saved<Game> | undefined>;
  /** Reads a token, and refuses the request if it is not a game of this path. */
  open(token: string | undefined): Promise<Saved<Game>>;
  write(game: Game): Promise<Saved<Game>>;
  /** The same game with a shorter history, if it is too long for a cookie. */
  forCookie?(save: Saved<Game>): Promise<Saved<Game>>;
  /** Whether nothing played in the earlier game is missing from the later. */
  covers(later: Game, earlier: Game): boolean;
  isSamePosition(a: Game, b: Game): boolean;
  /** Whether nobody needs to come back to a game, so that it can give way to others and expire early. */
  isDisposable?(game: Game): boolean;
}

/** Why a page shows a new game where the player expects their own. */
export type Loss = "unreadable" | "gone" | "solved";

export interface Resumed<Game> {
  /** Undefined when the game must start fresh. */
  readonly save?: Saved<Game>;
  /** A different game on the same path, or another line of the same game, to offer. */
  readonly other?: Saved<Game>;
  readonly loss?: Loss;
}

/** A game as a POST has kept it. */
export interface Kept<Game> extends Saved<Game> {
  /** The game that the bare path will open from now on, if the cookies were changed. */
  readonly first?: Saved<Game>;
  /**
   * Another game on the same path, which the page must offer. It is set only when this game is first saved beside it.
   */
  readonly other?: Saved<Game>;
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

/** The game in each cookie. `known` is a token that is open already, and usually one of them. */
export function keptSaves<Game>(
  c: SiteContext,
  tokens: Tokens<Game>,
  known?: Saved<Game>,
): Promise<(Saved<Game> | undefined)[]> {
  const kept = COOKIES.map((name) => c.env.cookies.get(name) ?? "");
  return Promise.all(kept.map((token) => (token === known?.token ? known : tokens.read(token))));
}

function scopeOf<Game>(tokens: Tokens<Game>, { game }: Saved<Game>): Scope {
  return { path: tokens.path, days: tokens.isDisposable?.(game) ? FINISHED_DAYS : undefined };
}

/**
 * Chooses the game for a GET: the one in the link, or else the one in the cookie. Of two tokens of one game, the later
 * wins. No save is changed.
 */
export async function resume<Game extends Versioned>(c: SiteContext, tokens: Tokens<Game>): Promise<Resumed<Game>> {
  const token = c.req.query("s");
  const linked = token === undefined ? undefined : await tokens.open(token);
  const kept = await keptSaves(c, tokens, linked);
  const asked = linked ?? (c.req.query("fresh") === undefined ? (kept[0] ?? kept[1]) : undefined);
  const isLater = ({ id, revision }: Game): boolean => id === asked?.game.id && revision > asked.game.revision;
  const later = c.req.query("exact") === undefined ? kept.find((save) => save && isLater(save.game)) : undefined;
  const shown = later ?? asked;
  const isHidden = (game: Game): boolean => game.id !== shown?.game.id || !tokens.covers(shown.game, game);
  // An address with a token is a reload, and a move may still be on its way. Renewing then could overwrite that move.
  for (const [index, save] of linked ? [] : kept.entries()) {
    if (save) c.env.cookies.renew(COOKIES[index], scopeOf(tokens, save));
  }
  if (linked && linked.token.length > LONGEST_SENT_TWICE && shown === linked && !kept.includes(linked)) {
    const place = kept.findIndex(
      (save) => !save || (save.game.id === linked.game.id && tokens.covers(linked.game, save.game)),
    );
    const { token } = (await tokens.forCookie?.(linked)) ?? linked;
    if (place >= 0) c.env.cookies.set(COOKIES[place], token, scopeOf(tokens, linked));
  }
  return {
    save: shown,
    other: [linked, ...kept].find((save) => save && save !== shown && isHidden(save.game)),
    loss: !asked && !kept[0] && c.env.cookies.get(COOKIES[0]) ? "unreadable" : undefined,
  };
}

/** The address that leads back to this page's game. It needs the token unless the path's own cookie holds that. */
export function wayBack(c: SiteContext): string {
  const { pathname, search } = new URL(c.req.url);
  const token = c.req.query("s");
  return token !== undefined && token === c.env.cookies.get(COOKIES[0]) ? pathname : pathname + search;
}

/**
 * Signs the game that a POST has played, and keeps it in a cookie. `posted` is the game that the request carried, if
 * any.
 */
export async function keep<Game extends Versioned>(
  c: SiteContext,
  tokens: Tokens<Game>,
  played: Game,
  posted?: Saved<Game>,
): Promise<Kept<Game>> {
  const kept = await keptSaves(c, tokens, posted);
  // The cookie may hold moves of this game that the post lacks, made in another tab or before the player moved to
  // another device. The posted game then gets a new id, because otherwise the higher revision would hide the other's
  // moves. A request that is repeated because its answer was lost lacks no moves, and keeps its id.
  const isBehind = (game: Game): boolean => game.revision <= played.revision && tokens.covers(played, game);
  const isPosted = ({ game }: Saved<Game>): boolean =>
    game === posted?.game || (game.revision === posted?.game.revision && tokens.isSamePosition(game, posted.game));
  const hasRival = kept.some((save) => save?.game.id === played.id && !isPosted(save) && !isBehind(save.game));
  // A pause or a look in a forgotten tab is not worth a save.
  if (hasRival && posted && tokens.isSamePosition(posted.game, played)) return tokens.write(played);
  // This line of play may have been given an id already, by a request whose answer the page never took up.
  const ownLine = hasRival ? kept.find((save) => save && save.game.id !== played.id && isBehind(save.game)) : undefined;
  const save = await tokens.write(hasRival ? { ...played, id: ownLine?.game.id ?? newGameId() } : played);

  const worth = ({ game }: Saved<Game>): number => (tokens.isDisposable?.(game) ? -1 : game.revision);
  const others = kept.filter((other): other is Saved<Game> => other !== undefined && other.game.id !== save.game.id);
  const [other] = others.sort((a, b) => worth(b) - worth(a));
  // The player means to play this game if this post has started it, or if it is already in the first cookie. Any other
  // game, such as a forgotten tab's, takes the first cookie only once it has had as many actions as the game that is
  // there.
  const isMeant = posted?.game.id !== played.id || kept[0]?.game.id === save.game.id;
  const isSecond = other && !isMeant && worth(other) > worth(save);
  const order = isSecond ? [other, save] : [save, other];
  const isRedirected = !c.req.header("HX-Request") && !c.req.path.endsWith("/sync");
  const isLeftToPage = c.env.signer.canSign && isRedirected && save.token.length > LONGEST_SENT_TWICE;
  for (const [index, each] of order.entries()) {
    const held = kept[index];
    if (!each || each.token === held?.token) continue;
    if (isLeftToPage && each === save && (!held || isPosted(held))) continue;
    c.env.cookies.set(COOKIES[index], ((await tokens.forCookie?.(each)) ?? each).token, scopeOf(tokens, each));
  }
  const isNewHere = !kept.some((each) => each?.game.id === save.game.id);
  return { ...save, first: order[0], other: isNewHere ? other : undefined };
}
