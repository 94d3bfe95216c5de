/** The review of a finished game. */

import type { Shape } from "../../engine/shape.ts";
import { countOf } from "./grammar.ts";
import { cellName } from "./names.ts";

export const reviewOf = (title: string) => `Review of ${title}`;
export const review = "Review";
export const mistakes = "Mistakes";
export const mistakeCount = (slips: number) =>
  `${slips ? countOf(slips, "mistake") : "No mistakes"}, not counting any that you took back with Undo.`;
export const notUnique = "This puzzle is not proved to have just one solution, so no entry can be called a mistake.";
export const folded = " The oldest moves are no longer kept.";
export const solutionLabel = "The solution, with each mistake’s cell framed";
export const move = (move: number) => `Move ${move}`;
export const hints = "Hints";
export const tookHints = (hints: number) => `You took ${countOf(hints, "hint")}.`;
export const tookNoHints = "You took no hints.";
export const drillAdvice = " A few drills will help you to see these for yourself:";
export const rated = (rating: string) => `rated ${rating}`;
export const hardestTechniques = "Its hardest techniques";
export const backToGame = "Back to your game";
export const wrongEntry = (entered: string, shape: Shape, cell: number, truth: string) =>
  `you entered ${entered} in ${cellName(shape, cell)}, where ${truth} belongs`;
export const wronglyRuledOut = (symbol: string, shape: Shape, cell: number) =>
  `you ruled ${symbol} out of ${cellName(shape, cell)}, where it belongs`;
export const mistakeStood = (made: string, stood: number) => `${made}. It stood for ${countOf(stood, "move")}.`;
export const lesson = "Lesson";
export const drills = "Drills";
