export const LEVELS = ["easy", "medium", "hard", "evil"] as const;
export type Level = (typeof LEVELS)[number];

/** The highest rating, on the Sudoku Explainer scale, that each level allows. */
export const LEVEL_CEILINGS: Record<Level, number> = {
  easy: 1.5,
  medium: 2.8,
  hard: 4.4,
  evil: Number.POSITIVE_INFINITY,
};

export function levelOf(rating: number): Level {
  return LEVELS.find((level) => rating <= LEVEL_CEILINGS[level]) ?? "evil";
}

export function isLevel(text: unknown): text is Level {
  return LEVELS.includes(text as Level);
}
