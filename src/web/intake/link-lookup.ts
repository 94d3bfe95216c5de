/** Some of the site's links name a puzzle without spelling it out. Only the site can look those up, so /solve does. */
import { isFailure } from "../../engine/failure.ts";
import type { Puzzle } from "../../engine/puzzle.ts";
import type { Credits } from "../../game/credits.ts";
import { puzzleOf } from "../drafts/draft.ts";
import { draftAt } from "../drafts/editor.ts";
import { parseState } from "../drafts/state.ts";
import type { SiteContext } from "../host.ts";
import { BUDGETS, withinBudget } from "../http/limits.ts";
import { dailyKindFrom, dailyOf, dateFrom } from "../http/params.ts";
import { withCredits } from "../paths.ts";
import { openToken } from "../saved-game/token.ts";
import { deal } from "../sheets/deal.ts";
import { sheetFrom } from "../sheets/sheet.ts";
import { GRID_PATH, resultPath } from "./solve-paths.ts";

interface Found {
  readonly puzzle: Puzzle;
  readonly credits?: Credits;
}

async function puzzlesAt(c: SiteContext, { pathname, searchParams }: URL): Promise<readonly Found[]> {
  const daily = /^(?:\/api)?\/daily\/([^/]+)\/([^/]+)$/.exec(pathname);
  if (daily) return [{ puzzle: await dailyOf(c, dateFrom(daily[1]), dailyKindFrom(daily[2])) }];
  const editor = pathname === GRID_PATH ? parseState(searchParams.get("s") ?? "") : undefined;
  if (editor && !isFailure(editor)) {
    const puzzle = puzzleOf(draftAt(editor));
    return puzzle ? [{ puzzle, credits: editor.credits }] : [];
  }
  const token = searchParams.get(pathname === "/classic" ? "s" : "state");
  if (token) return [(await openToken(c, token)).game];
  const seed = searchParams.get("seed");
  if (pathname !== "/print" || !seed) return [];
  const sheet = sheetFrom({ ...Object.fromEntries(searchParams), answers: undefined, seed });
  const dealt = await withinBudget(c, BUDGETS.print, (budget) => deal(sheet, budget));
  return dealt ?? [];
}

/**
 * If a text is only a link to one of this site's dailies, saved games, drafts or printed sheets, gives links that spell out the
 * same puzzles. Any other text comes back as it is. The link is never requested.
 */
export async function withOwnLinkResolved(c: SiteContext, text: string): Promise<string> {
  const link = text.trim();
  if (!/^https?:\/\/\S+$/.test(link) || !URL.canParse(link)) return text;
  const url = new URL(link);
  const puzzles = url.host === new URL(c.req.url).host ? await puzzlesAt(c, url) : [];
  return puzzles.length > 0
    ? puzzles.map(({ puzzle, credits }) => withCredits(resultPath(puzzle), credits)).join("\n")
    : text;
}
