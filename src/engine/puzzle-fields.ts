/** The fields of a puzzle, and all that the library, the command or the site's API writes beside them. Only `rules` holds a rule. */
export const PUZZLE_FIELDS: readonly string[] = [
  ...["box", "givens", "rules", "entries", "candidates", "title", "author", "date", "variant"],
  ...["status", "message", "solution", "work", "other", "differences", "clash", "violation", "assignments", "tried"],
  ...["count", "rating", "level", "effort", "techniques", "solved", "steps", "mistakes", "doubtful", "file"],
  ...["suspects", "suspectsGaveUp"],
];
