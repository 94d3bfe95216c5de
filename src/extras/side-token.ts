/** A side game's token. The signature covers the game's path, so a token opens on no other game or level. */
import type { SiteContext } from "../web/host.ts";
import type { Report } from "../web/http/fragment.tsx";
import { type Lineage, newGameId, type Saved, type Tokens, unopenable } from "../web/player/saves.ts";
import { news, type SideGame } from "./side-game.tsx";

const VERSION = 1;

/** One side game in progress, as its token stores it. */
export interface Round<State> extends Lineage {
  readonly state: State;
  readonly report: Report;
  readonly lastAction?: string;
}

export function newRound<State>(state: State): Round<State> {
  return { id: newGameId(), revision: 0, state, report: news("") };
}

export function tokensFor<State>(
  c: SiteContext,
  place: Pick<SideGame<State, unknown>, "path" | "afresh" | "isOver">,
): Tokens<Round<State>> {
  const { path } = place;
  const isOver = ({ state }: Round<State>): boolean => place.isOver?.(state) ?? false;
  async function read(token: string = ""): Promise<Saved<Round<State>> | undefined> {
    const bytes = await c.env.signer.verify(path, token);
    if (!bytes) return undefined;
    const [version, game]: [number, Round<State>] = JSON.parse(new TextDecoder().decode(bytes));
    return version === VERSION ? { game, token } : undefined;
  }
  return {
    path,
    read,
    async open(token) {
      const save = await read(token);
      if (save) return save;
      throw unopenable(token, place);
    },
    async write(game) {
      return { game, token: await c.env.signer.sign(path, new TextEncoder().encode(JSON.stringify([VERSION, game]))) };
    },
    // Not every side game keeps a history that could be compared. So a different position is always assumed to
    // contain a move that the other lacks.
    includes: isSamePosition,
    isSamePosition,
    isOver,
    lineOf: ({ game: { id, revision, ancestors, at = 0 }, game, token }) => ({
      id,
      revision,
      ancestors,
      at,
      path,
      token,
      isOver: isOver(game),
    }),
  };
}

function isSamePosition<State>(a: Round<State>, b: Round<State>): boolean {
  return JSON.stringify(a.state) === JSON.stringify(b.state);
}
