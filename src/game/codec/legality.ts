/** Checks that the values of a decoded game agree with each other. The reader has checked the range of each one. */

import { keepsRules } from "../../engine/clashes.ts";
import { fail } from "../../engine/failure.ts";
import { makeRuleset, shapeOf } from "../../engine/shape.ts";
import { breaksRule, type Edit } from "../board.ts";
import { type Game, isWon, woundTo } from "../game.ts";
import type { StoredFailure } from "./bits.ts";

/** Colouring is the only kind of edit that is allowed on a given. */
const ON_GIVENS: readonly Edit["kind"][] = ["colour", "flip-colour"];

/** Gives the game with its moves replayed on its board, or the reason that no play could have led to it. */
export function replayedIfLegal(read: Game): Game | StoredFailure {
  const { puzzle, label, moves, played } = read;
  const shape = shapeOf(puzzle);
  if (!keepsRules(shape, puzzle.givens)) return fail({ code: "givens-clash" });
  if (label.kind === "classic" && makeRuleset(puzzle) !== "2x2") return fail({ code: "classic-size" });
  if (played > moves.length) return fail({ code: "played-too-many", moves: moves.length, played });
  for (let index = 0; index < moves.length; index++) {
    for (const edit of moves[index]) {
      if (!("cell" in edit) || !puzzle.givens[edit.cell] || ON_GIVENS.includes(edit.kind)) continue;
      return fail({ code: "move-on-given", index, side: shape.side, cell: edit.cell });
    }
  }
  const game = woundTo(read, played);
  const { outcome, rung } = game.screen;
  if (rung > 0 && isWon(game)) return fail({ code: "hint-after-win" });
  if (outcome.kind !== "clash") return game;
  const isClash = !puzzle.givens[outcome.cell] && breaksRule(shape, game.board.digits, outcome.cell, outcome.digit);
  return isClash ? game : fail({ code: "false-clash" });
}
