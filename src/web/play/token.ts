/** Opening the Sudoku that a request carries, on the one path where it is valid. */
import { isFailure } from "../../engine/failure.ts";
import { sameBoard } from "../../game/board.ts";
import { packGame } from "../../game/codec/pack.ts";
import { covers, type Game, isPractice, isWon } from "../../game/game.ts";
import type { SiteContext } from "../host.ts";
import { Problem, type Way } from "../http/problem.ts";
import { pathOf } from "../paths.ts";
import { type Saved, type Tokens, unopenable } from "../player/saves.ts";
import { type Refused, readState, type Save, saveOf } from "./state.ts";

export { type Save, saveOf };

export function linkTo({ game, token }: Save): string {
  return `${pathOf(game)}?s=${token}`;
}

export function backTo(save: Save): Way[] {
  return [{ href: linkTo(save), text: "Back to your game" }];
}

/** Gives a text that identifies one state of one game. */
export function versionOf({ id, revision, clock }: Game): string {
  return `${id}.${revision}.${clock.at}`;
}

function journalRefused({ reason, base }: Refused): Problem {
  const message = `The list of them was refused, because ${reason}. The game is safe as it was before them.`;
  const ways = base.token.includes(".") ? backTo(base) : [{ href: pathOf(base.game), text: "Back to your game" }];
  return new Problem(400, "The latest moves could not be read", message, ways);
}

/** Opens the state of any Sudoku as a signed token, or refuses the request. */
export async function openToken(c: SiteContext, token: string | undefined): Promise<Save> {
  const save = await readState(c, token);
  if (!save) throw unopenable(token);
  if (isFailure(save)) throw journalRefused(save);
  return save.base ? saveOf(c, save.game) : save;
}

/** `superseded` has the `versionOf` each state that the device has played on from, even if by undoing its moves. */
export function tokensAt(c: SiteContext, path: string, superseded: readonly string[] = []): Tokens<Game> {
  const afresh = { href: `${path}?fresh`, text: "Start this puzzle afresh" };
  const ancestors = new Set(superseded);
  let ownBase: Saved<Game> | undefined;
  const keptBases: Saved<Game>[] = [];
  return {
    path,
    covers: (later, earlier) => ancestors.has(versionOf(earlier)) || covers(later, earlier),
    isSamePosition: (a, b) => sameBoard(a.board, b.board),
    isDisposable: (game) => isWon(game) || isPractice(game),
    async forCookie(save) {
      const packed = c.env.signer.canSign && packGame(save.game, "cookie");
      return packed && !isFailure(packed) && packed.game !== save.game ? saveOf(c, packed.game) : save;
    },
    write(game) {
      // A journal says that play went on from its base, so a token from another line of play must never be one.
      const bases = c.env.signer.canSign ? [] : keptBases.filter((base) => covers(game, base.game));
      return saveOf(c, game, ownBase ? [ownBase, ...bases] : bases);
    },
    async read(token) {
      const read = await readState(c, token);
      // If a save's journal is damaged, its signed base is used.
      const save: Save | undefined = isFailure(read) ? await this.read(read.base.token) : read;
      if (!save || pathOf(save.game) !== path) return undefined;
      keptBases.push(save.base ?? save);
      return save;
    },
    async open(token) {
      const save = await readState(c, token);
      if (!save) throw unopenable(token, { path, afresh });
      if (isFailure(save)) throw journalRefused(save);
      if (pathOf(save.game) !== path) {
        const ways = [afresh, { href: linkTo(save), text: "Open that game on its own puzzle" }];
        const message = "The address and the saved game do not match.";
        throw new Problem(400, "This game belongs to another puzzle", message, ways);
      }
      ownBase = save.base ?? save;
      if (save.base) ancestors.add(versionOf(save.base.game));
      return save;
    },
  };
}
