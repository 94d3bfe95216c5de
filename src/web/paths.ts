import type { DailyKind } from "../calendar/daily-kinds.ts";
import type { Level } from "../engine/level.ts";
import { makeCode, type Puzzle } from "../engine/puzzle.ts";
import type { Variant } from "../engine/rules/variants.ts";
import { type Box, makeBox, makeRuleset } from "../engine/shape.ts";
import { type Credits, makeCredits } from "../game/credits.ts";
import { dailyKindOf, type Game } from "../game/game.ts";

export const CLASSIC_PATH = "/classic";
export const GAMES_PATH = "/games";

export function dailyPath(date: string, kind: DailyKind): string {
  return `/daily/${date}/${kind}`;
}

export function playPath(puzzle: Puzzle): string {
  return `/play/${makeRuleset(puzzle)}/${makeCode(puzzle.givens)}`;
}

/** A link, or only its query, with a title and an author added if there are any. */
export function withCredits(link: string, credits?: Credits): string {
  const query = makeCredits(credits);
  return query ? `${link}${link.includes("?") ? "&" : "?"}${query}` : link;
}

export function newPath(box: Box, level: Level, variant?: Variant): string {
  return `/new?${variant ? `variant=${variant}&` : ""}level=${level}&box=${makeBox(box)}`;
}

export function choosePath(variant?: Variant): string {
  return variant ? `/choose?variant=${variant}` : "/choose";
}

/** The one path on which a game's token is valid. */
export function pathOf({ label, puzzle }: Pick<Game, "label" | "puzzle">): string {
  switch (label.kind) {
    case "daily":
      return dailyPath(label.date, dailyKindOf(label));
    case "puzzle":
      return playPath(puzzle);
    case "classic":
      return CLASSIC_PATH;
  }
}
