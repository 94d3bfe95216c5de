import { packGame, unpackGame } from "../../game/codec.ts";
import type { Game } from "../../game/game.ts";
import type { SiteContext } from "../context.ts";
import { pathOf } from "../paths.ts";
import { Problem, type Way } from "../problem.ts";
import { sign, verify } from "../signing.ts";

const PURPOSE = "sudoku";

/** A game beside the token that holds exactly it. */
export interface Save {
  readonly game: Game;
  readonly token: string;
}

export async function saveOf(c: SiteContext, whole: Game): Promise<Save> {
  const { game, bytes } = packGame(whole);
  return { game, token: await sign(c.env, PURPOSE, bytes) };
}

export function linkTo({ game, token }: Save): string {
  return `${pathOf(game)}?s=${token}`;
}

export function backTo(save: Save): Way[] {
  return [{ href: linkTo(save), text: "Back to your game" }];
}

export function newGameId(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** Undefined for anything that this site did not sign as a game. */
export async function readToken(c: SiteContext, token: string): Promise<Save | undefined> {
  const bytes = await verify(c.env, PURPOSE, token);
  const game = bytes && unpackGame(bytes);
  return game && { game, token };
}

/** Opens a token from a form or a link, or refuses the request. Given a path, the game must belong there. */
export async function openToken(c: SiteContext, token: string | undefined, path?: string): Promise<Save> {
  const save = await readToken(c, token ?? "");
  const afresh = path ? [{ href: `${path}?fresh`, text: "Start this puzzle afresh" }] : [];
  if (!save) {
    const cause = token
      ? "Its link or form was cut off, changed, or made by another site. If you copied the link, check that you have all of it."
      : "The request came without its game, which belongs in the field named state.";
    const saved = path ? [{ href: path, text: "Open the game saved on this device" }] : [];
    throw new Problem(400, "This game could not be opened", cause, [...afresh, ...saved]);
  }
  if (path && pathOf(save.game) !== path) {
    const ways = [...afresh, { href: linkTo(save), text: "Open that game on its own puzzle" }];
    throw new Problem(400, "This game belongs to another puzzle", "The address and the saved game do not match.", ways);
  }
  return save;
}
