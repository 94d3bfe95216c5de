/** What the win card says beyond the game itself: how the win stands in the player's record, and beside other players. */

import { budgetOf } from "../../engine/budget.ts";
import { grade } from "../../engine/grade.ts";
import { isLevel } from "../../engine/level.ts";
import { firstWin, kindOf, winOf } from "../../game/record.ts";
import { bestOf, medianOf, recentWins, solvedDailies, streakOf } from "../../game/record-figures.ts";
import type { SiteContext } from "../host.ts";
import { BUDGETS } from "../http/limits.ts";
import { topicOf } from "../player/course.ts";
import { recordOf } from "../player/record.ts";
import { todayFor } from "../player/settings.ts";
import type { View } from "./view.ts";

/** Completes the view of a won game. A request that wins must call `keepWin` first. */
export async function withVictory(c: SiteContext, view: View): Promise<View> {
  if (!view.won) return view;
  const { label, puzzle } = view.game;
  const record = recordOf(c);
  const kind = kindOf(view.game);
  const wins = kind === "other" ? [] : recentWins(record, kind);
  // Only the puzzle and the times are compared, so the device and the source of the moves do not matter here.
  const win = winOf(view.game, 0, false);
  const first = win && firstWin(record, win);
  const own = first?.minute === win?.minute && first?.seconds === win?.seconds ? first : undefined;
  const usual = medianOf(wins.filter((other) => other !== own));
  // Effort is fitted to ordinary 9×9 puzzles. It has a small budget of its own, so that a win is never refused as costly.
  const effort = isLevel(kind) ? grade(puzzle, { budget: budgetOf(BUDGETS.cheap) }).effort : null;
  const victory = {
    streak: streakOf(record, todayFor(c)),
    solved: label.kind === "daily" ? solvedDailies(record, label.date) : [],
    usual,
    isBest: usual !== undefined && own?.hinted === false && !own.borrowed && own.seconds === bestOf(record, kind),
    isRepeat: first !== own,
    isBorrowed: own?.borrowed === true,
    typical: effort ?? undefined,
    isInCourse: (await topicOf(c, view.game)) !== undefined,
  };
  return { ...view, victory };
}
