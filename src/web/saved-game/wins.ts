import { type Game, isWon } from "../../game/game.ts";
import { winOf, withWin } from "../../game/record.ts";
import type { SiteContext } from "../host.ts";
import { isBorrowed } from "../player/collection.ts";
import { keepCourseWin } from "../player/course.ts";
import { keepRecord, recordOf } from "../player/record.ts";

/** Enters a game in the record and the course, if it is won. Entering it again changes nothing. */
export async function keepWin(c: SiteContext, game: Game): Promise<void> {
  if (!isWon(game)) return;
  const collection = c.env.player.collection();
  const win = winOf(game, game.device ?? collection.device ?? game.id, isBorrowed(collection, game));
  // A game that names no browser was won offline in an earlier release, whose record lists it by the game's id.
  if (win) keepRecord(c, withWin(recordOf(c), game.device === undefined ? { ...win, id: game.id } : win));
  await keepCourseWin(c, game);
}
