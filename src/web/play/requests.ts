/** The two requests that every game makes, wherever its puzzle comes from. */

import type { Budget } from "../../engine/budget.ts";
import { actAll } from "../../game/actions.ts";
import { creditsFrom } from "../../game/credits.ts";
import { dailyKindOf, type Game, showing } from "../../game/game.ts";
import { solvedDailies } from "../../game/record-figures.ts";
import type { SiteContext } from "../host.ts";
import { readForm, textOf } from "../http/form.ts";
import { type Regions, wantsFragment } from "../http/fragment.tsx";
import { BUDGETS, withinBudget } from "../http/limits.ts";
import { recordOf } from "../player/record.ts";
import { keep, type Loss, type Resumed, resume } from "../player/saves.ts";
import { makeSettings, parseSettings, type Settings, settingsOf } from "../player/settings.ts";
import type { Opening } from "../saved-game/openings.ts";
import { freshGame } from "../saved-game/openings.ts";
import { hasJournal } from "../saved-game/state.ts";
import { backTo, linkTo, type Save, saveOf, tokensAt } from "../saved-game/token.ts";
import { keepWin } from "../saved-game/wins.ts";
import { modeQuery } from "../views/mode.ts";
import { batchOf } from "./batch.ts";
import { gameFragment, gamePage } from "./game-page.tsx";
import { regionsOf } from "./regions.tsx";
import { replayPage } from "./replay-page.tsx";
import { reviewPage } from "./review-page.tsx";
import { withVictory } from "./victory.ts";
import { type View, viewOf, withSummary } from "./view.ts";

/** Called only when there is no game to resume. */
type Find = () => Promise<Opening>;

export function serveGame(c: SiteContext, path: string, find: Find): Response | Promise<Response> {
  if (c.req.method === "POST") return playMoves(c, path);
  // A game's cookie is scoped to its path, so every other spelling of the path must lead to that one.
  const { pathname, search } = new URL(c.req.url);
  return pathname === path ? showGame(c, path, find) : c.redirect(path + search, 301);
}

async function showGame(c: SiteContext, path: string, find: Find): Promise<Response> {
  const settings = settingsOf(c);
  const resumed = await resume(c, tokensAt(c, path));
  const found = await credited(c, resumed.save ?? (await saveOf(c, await freshGame(c, await find(), settings))));
  // A page would sync a journal by itself, and opening someone's link must save nothing.
  const save = c.env.signer.canSign && hasJournal(found.token) ? await saveOf(c, found.game) : found;
  const loss = resumed.save || resumed.other ? undefined : lossOf(c, save.game, resumed);
  const view = await withinBudget(c, BUDGETS.play, (budget) => viewOf(save, settings, budget));
  if (c.req.query("review") !== undefined) return reviewPage(c, view);
  const move = c.req.query("move");
  return move === undefined ? gamePage(c, await completed(c, view), { ...resumed, loss }) : replayPage(c, view, move);
}

/** A title and author in the link replace the game's own, and are saved with its next move. */
function credited(c: SiteContext, save: Save): Save | Promise<Save> {
  const credits = save.game.label.kind === "puzzle" && creditsFrom(c.req.query());
  return credits ? saveOf(c, { ...save.game, credits }, [save.base ?? save]) : save;
}

/** Adds to a view what only the host knows. */
async function completed(c: SiteContext, view: View): Promise<View> {
  return withVictory(c, await withSummary(c, view));
}

/** Says why a game is starting afresh, if the player had one on this path. */
function lossOf(c: SiteContext, game: Game, { loss }: Resumed<Game>): Loss | undefined {
  const { label } = game;
  const isSolved = label.kind === "daily" && solvedDailies(recordOf(c), label.date).includes(dailyKindOf(label));
  return loss ?? (isSolved && c.req.query("fresh") === undefined ? "solved" : undefined);
}

async function playMoves(c: SiteContext, path: string): Promise<Response> {
  const settings = settingsOf(c);
  const form = await readForm(c);
  const tokens = tokensAt(c, path);
  const posted = await tokens.open(textOf(form, "state"));
  const ways = backTo(posted);
  const actions = batchOf(form, posted.game, ways);
  const present = textOf(form, "present") ?? "";
  const occasion = {
    now: Date.now(),
    present: /^\d{1,9}$/.test(present) ? Number(present) : undefined,
    allowClashes: settings.clashes === "allow",
  };
  const budgeted = <T>(work: (budget: Budget) => T): Promise<T> => withinBudget(c, BUDGETS.play, work, ways);

  const played = await budgeted((budget) => actAll(posted.game, actions, { ...occasion, budget }));
  const save: Save & Resumed<Game> = played === posted.game ? posted : await keep(c, tokens, played, posted);
  if (save !== posted) await keepWin(c, save.game);
  if (!wantsFragment(c)) {
    // Focus goes to a hint's card, which on a phone may lie below the fold.
    const anchor = save.game.screen.rung > 0 ? "#panel" : "";
    return c.redirect(linkTo(save) + modeQuery(form, actions[actions.length - 1]) + anchor, 303);
  }

  const drawnWith = textOf(form, "settings") ?? makeSettings(settings);
  const hasOldSettings = drawnWith !== makeSettings(settings);
  if (hasOldSettings) c.header("Pencilmark-Theme", settings.theme);
  const shownWith = liveSettings(parseSettings(drawnWith), settings);
  // A page that may not show the posted game as it would be drawn now is sent every region.
  const isUnknown = hasOldSettings || form.has("whole");
  const [before, view] = await budgeted(
    (budget) => [isUnknown ? {} : regionsShown(c, posted, shownWith, budget), viewOf(save, shownWith, budget)] as const,
  );
  return gameFragment(c, before, await completed(c, view), save.other);
}

/** These settings change only regions of the page, so an open page can take them up. The rest wait for its next load. */
function liveSettings(drawnWith: Settings, { clashes, mistakes, timer, cells }: Settings): Settings {
  return { ...drawnWith, clashes, mistakes, timer, cells };
}

/**
 * Gives the regions that the posting page shows. Finding its hint again is costly, so the hint's regions count as
 * changed.
 */
function regionsShown(c: SiteContext, { game, token }: Save, settings: Settings, budget: Budget): Regions {
  const view = viewOf({ game: showing(game, game.screen.outcome, 0), token }, settings, budget);
  const regions = regionsOf(view, new URL(c.req.url).origin);
  return game.screen.rung > 0 ? { ...regions, panel: "", overlay: "" } : regions;
}
