import { Problem } from "../../web/http/problem.ts";
import { listOf, quoted } from "../../words/en/grammar.ts";
import type { SideGame } from "../side-game.tsx";
import { PLANS } from "./plans.ts";
import { type Action, act, DIRECTIONS, type Game, isSolved, levelOf } from "./rules.ts";
import { levelPath, regionsOf, viewOf } from "./view.tsx";
import { reportOf } from "./words.ts";

export const SOKOBAN_DESCRIPTION = `Push every box onto a goal without getting one stuck. ${PLANS.length} levels, from gentle to knotty.`;

const ACTIONS: readonly Action[] = [...DIRECTIONS, "undo", "restart"];

/** The game on the level that a path names. */
export function sokobanAt(levelText: string): SideGame<Game, Action> {
  const number = PLANS.findIndex((_, index) => String(index + 1) === levelText) + 1;
  if (number === 0) {
    const message = `Sokoban has levels 1 to ${PLANS.length}, not ${quoted(levelText)}.`;
    throw new Problem(404, "There is no such level", message, [{ href: levelPath(1), text: "Play level 1" }]);
  }
  const level = levelOf(PLANS[number - 1]);
  const path = levelPath(number);
  return {
    path,
    title: `Sokoban, level ${number}`,
    description: SOKOBAN_DESCRIPTION,
    afresh: { href: `${path}?fresh`, text: "Start this level afresh" },
    start: { attempt: level.start },
    expected: listOf(ACTIONS, "or"),
    read: ({ action }) => ACTIONS.find((known) => known === action),
    act(before, action) {
      const { game, outcome } = act(level, before, action);
      return { state: game, report: reportOf(level, game.attempt, outcome) };
    },
    advance(progress, { attempt }) {
      if (!isSolved(level, attempt)) return { ...progress, level: number };
      return { ...progress, level: Math.min(number + 1, PLANS.length), solved: [...progress.solved, number] };
    },
    regions: ({ attempt }, { progress }) => regionsOf(number, level, attempt, progress.solved),
    view: ({ attempt }, parts) => viewOf(number, level, attempt, parts),
  };
}
