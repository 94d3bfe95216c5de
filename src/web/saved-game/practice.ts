import type { Position } from "../../engine/position.ts";
import { startingBoard } from "../../game/board.ts";
import { creditsFrom } from "../../game/credits.ts";
import { startGame } from "../../game/game.ts";
import type { SiteContext } from "../host.ts";
import { newGameId } from "../player/saves.ts";
import { linkTo, saveOf } from "./token.ts";

/**
 * Redirects to a new game that starts at a position. The game has automatic candidates turned on, so that the
 * candidates which earlier steps ruled out stay ruled out.
 */
export async function openPractice(c: SiteContext, { puzzle, digits, ruledOut }: Position): Promise<Response> {
  const board = { ...startingBoard(puzzle, true), digits, masks: ruledOut };
  const game = startGame(puzzle, { kind: "puzzle", standing: "practice" }, { id: newGameId(), now: Date.now(), board });
  return c.redirect(linkTo(await saveOf(c, { ...game, credits: creditsFrom(c.req.query()) })));
}
