import { budgetOf } from "../../src/engine/budget.ts";
import { digitsOf } from "../../src/engine/digits.ts";
import { actAll, parseAction } from "../../src/game/actions.ts";
import { notesOf } from "../../src/game/board.ts";
import { startGame } from "../../src/game/game.ts";

export const start = ({ box, rules, givens }) =>
  startGame({ box, ...(rules && { rules }), givens }, { kind: "puzzle", standing: "ungraded" }, { id: 7, now: 0 });

/** Plays one batch, written like "place:5@3 note:2@4,5 undo". */
export function play(game, script, occasion = {}) {
  const side = Math.sqrt(game.puzzle.givens.length);
  const actions = script.split(" ").map((word) => {
    const [text, cells] = word.split("@");
    return parseAction(text, cells?.split(",").map(Number) ?? [], side);
  });
  return actAll(game, actions, { now: 0, allowClashes: false, budget: budgetOf(), ...occasion });
}

export const notes = (game, cell) => digitsOf(notesOf(game.puzzle, game.board)[cell]);
export const said = (game) => game.screen.outcome.kind;
