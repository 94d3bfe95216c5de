/** Opening the Sudoku that a request carries, on the one path where it is valid. */

import { isFailure, sentenceOf } from "../../engine/failure.ts";
import { makeCode } from "../../engine/puzzle.ts";
import { emptyCount, sameBoard } from "../../game/board.ts";
import { packGame, SMALL_GAME_BYTES } from "../../game/codec/pack.ts";
import { type Game, isPractice, isWon, reaches } from "../../game/game.ts";
import * as words from "../../words/en/problems.ts";
import { storedFaults } from "../../words/en/stored.ts";
import type { SiteContext } from "../host.ts";
import { Problem, type Way } from "../http/problem.ts";
import { pathOf } from "../paths.ts";
import type { Line } from "../player/collection.ts";
import { type Saved, type Tokens, unopenable } from "../player/saves.ts";
import { type Refused, readState, type Save, saveOf } from "./state.ts";

export { type Save, saveOf };

export function linkTo({ game, token }: Save): string {
  return `${pathOf(game)}?s=${token}`;
}

export function backTo(save: Save): Way[] {
  return [{ href: linkTo(save), text: words.backToGame }];
}

function journalRefused(refused: Refused): Problem {
  const { base } = refused;
  const reason = sentenceOf(storedFaults, refused);
  const message = words.journalRefused(reason);
  const ways = base.token.includes(".") ? backTo(base) : [{ href: pathOf(base.game), text: words.backToGame }];
  return new Problem(400, words.unreadableJournal, message, ways);
}

/** Opens the state of any Sudoku as a signed token, or refuses the request. */
export async function openToken(c: SiteContext, token: string | undefined): Promise<Save> {
  const save = await readState(c, token);
  if (!save) throw unopenable(token);
  if (isFailure(save)) throw journalRefused(save);
  return save.base ? saveOf(c, save.game) : save;
}

function isOver(game: Game): boolean {
  return isWon(game) || isPractice(game);
}

/** A Sudoku as a collection holds it. */
export function lineOf({ game, token }: Save): Line {
  const { id, revision, ancestors, lender, label, clock, hints, puzzle, board } = game;
  const line = {
    id,
    revision,
    ancestors,
    lender,
    path: pathOf(game),
    at: game.at ?? clock.at,
    isOver: isOver(game),
    token,
  };
  if (label.kind === "classic") return line;
  const grids = { givens: makeCode(puzzle.givens), digits: makeCode([...board.digits]), left: emptyCount(board) };
  return { ...line, summary: { ...grids, standing: label.standing, seconds: Math.floor(clock.elapsed / 1000), hints } };
}

export function tokensAt(c: SiteContext, path: string): Tokens<Game> {
  const afresh = { href: `${path}?fresh`, text: words.startPuzzleAfresh };
  /** The signed tokens that this request has seen, any of which a journal can follow. */
  const bases: Saved<Game>[] = [];
  return {
    path,
    includes: reaches,
    isSamePosition: (a, b) => sameBoard(a.board, b.board),
    isOver,
    lineOf,
    async shortened(save) {
      const short =
        c.env.signer.canSign && save.token.length > SMALL_GAME_BYTES.cookie && packGame(save.game, "cookie");
      return short && !isFailure(short) && short.game !== save.game ? saveOf(c, short.game) : save;
    },
    write: (game) => saveOf(c, game, bases),
    async read(token) {
      const read = await readState(c, token);
      // If a save's journal is damaged, its signed base is used.
      const save: Save | undefined = isFailure(read) ? await this.read(read.base.token) : read;
      if (!save || pathOf(save.game) !== path) return undefined;
      bases.push(save.base ?? save);
      return save;
    },
    async open(token) {
      const save = await readState(c, token);
      if (!save) throw unopenable(token, { path, afresh });
      if (isFailure(save)) throw journalRefused(save);
      if (pathOf(save.game) !== path) {
        const ways = [afresh, { href: linkTo(save), text: words.openOnOwnPuzzle }];
        const message = words.pathMismatch;
        throw new Problem(400, words.otherPuzzle, message, ways);
      }
      bases.push(save.base ?? save);
      return save;
    },
  };
}
