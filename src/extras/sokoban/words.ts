import type { Report } from "../../web/http/fragment.tsx";
import { countOf, listOf } from "../../words/en/grammar.ts";
import { news, trouble } from "../side-game.tsx";
import { type Attempt, boxesHome, type Level, type Outcome } from "./rules.ts";

function squareName({ width }: Level, square: number): string {
  return `row ${Math.floor(square / width) + 1}, column ${(square % width) + 1}`;
}

/** Returns text such as "12 moves, 3 pushes". */
export function countsOf({ moves, pushes }: Attempt): string {
  return `${countOf(moves, "move")}, ${countOf(pushes, "push", "pushes")}`;
}

/** Describes where the player, the boxes and the goals are, for someone using a screen reader. */
export function surveyOf(level: Level, { player, boxes }: Attempt): string {
  const names = (squares: readonly number[]): string => listOf(squares.map((square) => squareName(level, square)));
  const goals = level.ground.flatMap((ground, square) => (ground === "goal" ? [square] : []));
  return `You: ${squareName(level, player)}. Boxes: ${names(boxes)}. Goals: ${names(goals)}.`;
}

export function reportOf(level: Level, attempt: Attempt, outcome: Outcome): Report {
  const place = `You are at ${squareName(level, attempt.player)}.`;
  switch (outcome.kind) {
    case "walked":
      return news(`Moved ${outcome.direction}. ${place}`);
    case "pushed": {
      const home = `${boxesHome(level, attempt)} of ${attempt.boxes.length} on goals.`;
      return news(`Pushed a box ${outcome.direction}: ${home} ${place}`);
    }
    case "wall":
      return trouble(`You cannot go ${outcome.direction}: there is a wall.`);
    case "stuck":
      return trouble(`That box cannot go ${outcome.direction}: something is behind it.`);
    case "solved":
      return news(`Solved in ${countsOf(attempt)}.`);
    case "undone":
      return news(`Undone. ${place}`);
    case "restarted":
      return news(`Restarted. ${place}`);
    case "restored":
      return news(`Back to before the restart. ${place}`);
    case "nothing-to-undo":
      return trouble("There is nothing to undo.");
    case "forgotten":
      return trouble("Moves this old are not kept. You can restart the level.");
  }
}
