import { isFailure, sentenceOf } from "../../engine/failure.ts";
import { type Action, parseAction } from "../../game/actions.ts";
import type { Game } from "../../game/game.ts";
import { actionFaults } from "../../words/en/actions.ts";
import { quoted } from "../../words/en/grammar.ts";
import { actionsOf, textOf, textsOf } from "../http/form.ts";
import { Problem, type Way } from "../http/problem.ts";
import { inPostedMode } from "../views/mode.ts";

/**
 * The actions of a post, at least one. A `cell` is a number, or several with commas between them. Several actions
 * take one `cell` each, or share a single one; a single action takes all the cells.
 */
export function batchOf(form: FormData, game: Game, ways: readonly Way[]): Action[] {
  const refuse = (message: string): never => {
    throw new Problem(400, "That move was not understood", `${message} Your game is as it was.`, ways);
  };
  const cellCount = game.puzzle.givens.length;
  const cellsIn = (text: string): number[] => {
    const cells = text.split(",").filter(Boolean);
    const bad = cells.find((cell) => !/^\d{1,3}$/.test(cell) || Number(cell) >= cellCount);
    if (bad !== undefined) refuse(`The cell is ${quoted(bad)}, but cells run from 0 to ${cellCount - 1}.`);
    return [...new Set(cells.map(Number))];
  };

  const pen = textOf(form, "pen");
  const cells = textsOf(form, "cell");
  const texts = actionsOf(form, ways);
  // In digit-first entry the cell is the button, so a tap has no action and any other button has no cell.
  if (texts.length === 0) texts.push(pen && cells.length ? pen : "select");
  const isPaired = texts.length > 1 && cells.length > 1;
  if (isPaired && cells.length !== texts.length) refuse(`There are ${texts.length} actions but ${cells.length} cells.`);

  const shared = isPaired ? [] : cellsIn(cells.join());
  return texts.map((text, index) => {
    const action = parseAction(
      inPostedMode(form, text),
      isPaired ? cellsIn(cells[index]) : shared,
      Math.sqrt(cellCount),
    );
    return isFailure(action)
      ? refuse(`The action is ${quoted(text)}, but ${sentenceOf(actionFaults, action)}.`)
      : action;
  });
}
