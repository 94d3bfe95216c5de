import type { Child } from "hono/jsx";
import { levelOf } from "../../engine/level.ts";
import { LEVEL_NAMES } from "../../words/en/names.ts";

/** Shows a level and a rating, such as "Hard, 3.2", after a technique's name in a heading. */
export function Rating({ rating }: { rating: number }): Child {
  return (
    <small>
      {LEVEL_NAMES[levelOf(rating)]}, {rating.toFixed(1)}
    </small>
  );
}
