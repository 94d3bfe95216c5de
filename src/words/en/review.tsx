/** The review of a finished game. */

import type { Shape } from "../../engine/shape.ts";
import { countOf } from "./grammar.ts";
import { cellName } from "./names.ts";

export const words = {
  reviewOf: (title: string) => `Review of ${title}`,
  review: "Review",
  mistakes: "Mistakes",
  mistakeCount: (slips: number) =>
    `${slips ? countOf(slips, "mistake") : "No mistakes"}, not counting any that you took back with Undo.`,
  notUnique: "This puzzle is not proved to have just one solution, so no entry can be called a mistake.",
  folded: " The oldest moves are no longer kept.",
  solutionLabel: "The solution, with each mistake’s cell framed",
  move: (move: number) => `Move ${move}`,
  hints: "Hints",
  tookHints: (hints: number) => `You took ${countOf(hints, "hint")}.`,
  tookNoHints: "You took no hints.",
  drillAdvice: " A few drills will help you to see these for yourself:",
  rated: (rating: string) => `rated ${rating}`,
  hardestTechniques: "Its hardest techniques",
  backToGame: "Back to your game",
  wrongEntry: (entered: string, shape: Shape, cell: number, truth: string) =>
    `you entered ${entered} in ${cellName(shape, cell)}, where ${truth} belongs`,
  wronglyRuledOut: (symbol: string, shape: Shape, cell: number) =>
    `you ruled ${symbol} out of ${cellName(shape, cell)}, where it belongs`,
  mistakeStood: (made: string, stood: number) => `${made}. It stood for ${countOf(stood, "move")}.`,
  lesson: "Lesson",
  drills: "Drills",
};
