/** Checks that the values of a decoded game agree with each other. The reader has checked the range of each one. */
import { keepsRules } from "../../engine/clashes.ts";
import { type OldFailure, oldFail } from "../../engine/failure.ts";
import { makeRuleset, shapeOf } from "../../engine/shape.ts";
import { cellName } from "../../words/en/names.ts";
import { breaksRule, type Edit } from "../board.ts";
import { type Game, isWon, woundTo } from "../game.ts";

/** Colouring is the only kind of edit that is allowed on a given. */
const ON_GIVENS: readonly Edit["kind"][] = ["colour", "flip-colour"];

/** Gives the game with its moves replayed on its board, or the reason that no play could have led to it. */
export function replayedIfLegal(read: Game): Game | OldFailure {
  const { puzzle, label, moves, played } = read;
  const shape = shapeOf(puzzle);
  if (!keepsRules(shape, puzzle.givens)) return oldFail("its givens break the rules");
  if (label.kind === "classic" && makeRuleset(puzzle) !== "2x2") return oldFail("the classic board is 4×4");
  if (played > moves.length) return oldFail(`it has ${moves.length} moves, but ${played} are played`);
  for (let index = 0; index < moves.length; index++) {
    for (const edit of moves[index]) {
      if (!("cell" in edit) || !puzzle.givens[edit.cell] || ON_GIVENS.includes(edit.kind)) continue;
      return oldFail(`move ${index + 1} changes the given in ${cellName(shape, edit.cell)}`);
    }
  }
  const game = woundTo(read, played);
  const { outcome, rung } = game.screen;
  if (rung > 0 && isWon(game)) return oldFail("it shows a hint on a finished board");
  if (outcome.kind !== "clash") return game;
  const isClash = !puzzle.givens[outcome.cell] && breaksRule(shape, game.board.digits, outcome.cell, outcome.digit);
  return isClash ? game : oldFail("it shows a clash that is not there");
}
