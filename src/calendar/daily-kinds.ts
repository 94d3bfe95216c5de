/** The dailies of one date: an ordinary 9×9 at each level, and one of each of three variants. */
import { isLevel, LEVELS, type Level } from "../engine/level.ts";

/** The order of both lists is part of the stored formats of tokens, records and KV. */
export const DAILY_VARIANTS = ["killer", "jigsaw", "x"] as const;
export const DAILY_KINDS = [...LEVELS, ...DAILY_VARIANTS] as const;

export type DailyVariant = (typeof DAILY_VARIANTS)[number];
export type DailyKind = (typeof DAILY_KINDS)[number];

/** The level of the variants on each day of the week, from Sunday. Published dailies depend on it, so it never changes. */
export const WEEKDAY_LEVELS: readonly Level[] = ["evil", "easy", "easy", "medium", "medium", "hard", "hard"];

export function isDailyKind(text: unknown): text is DailyKind {
  return DAILY_KINDS.includes(text as DailyKind);
}

export function dailyLevel(date: string, kind: DailyKind): Level {
  return isLevel(kind) ? kind : WEEKDAY_LEVELS[new Date(date).getUTCDay()];
}

export function dailyVariant(kind: DailyKind): DailyVariant | undefined {
  return isLevel(kind) ? undefined : kind;
}
