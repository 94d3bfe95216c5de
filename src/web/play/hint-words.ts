import type { Candidate } from "../../engine/puzzle.ts";
import type { Step } from "../../engine/techniques/step.ts";
import { type Hint, REASON_RUNG, WHOLE_CHAIN_RUNG } from "../../game/hint.ts";
import { listOf } from "../../words/en/grammar.ts";
import { describeStep, describeWhere, stepName, type Telling, tellStep } from "../../words/en/hints/tell.ts";
import { type CellStyle, wordsOf } from "../../words/en/hints/words.ts";
import { cellName } from "../../words/en/names.ts";
import { NOT_ONE_SOLUTION, wrongEntries } from "./check-words.ts";
import type { View } from "./view.ts";

interface HintWords {
  readonly heading: string;
  readonly text: string;
  /** What asking again will do, where it will do anything. */
  readonly next?: string;
}

export function hintWords(view: View, hint: Hint, style: CellStyle = "long"): HintWords {
  const { shape } = view;
  switch (hint.kind) {
    case "step":
      return stepWords(view, hint, style);
    case "wrong": {
      const next = hint.cells.length > 1 ? "Erase them" : "Erase it";
      return { heading: "A mistake comes first", text: wrongEntries(view, hint.cells), next };
    }
    case "ruled-out": {
      const text = `The true digit of ${cellName(shape, hint.cell)} has been ruled out.`;
      return { heading: "A mistake comes first", text, next: "Bring it back" };
    }
    case "stuck":
    case "too-deep": {
      const place = cellName(shape, hint.cell);
      if (!hint.unique) {
        const text = `This puzzle has more than one solution, and no deduction was found here. A digit for ${place} can be chosen from one of them.`;
        return { heading: "Logic runs out", text, next: "Choose for me" };
      }
      const cause = hint.kind === "stuck" ? "No technique finds a step here." : "The search for a step gave up.";
      const text = `${cause} The digit in ${place} can be revealed instead: that is a look at the solution, not a deduction.`;
      return { heading: "Logic runs out", text, next: "Reveal it" };
    }
    case "dead-end":
      return { heading: "A dead end", text: NOT_ONE_SOLUTION[hint.kind], next: "Go back to before it" };
    case "none":
    case "gave-up":
      return { heading: "No hint", text: NOT_ONE_SOLUTION[hint.kind] };
  }
}

function stepWords(
  view: View,
  { step, unique, premises }: Extract<Hint, { kind: "step" }>,
  style: CellStyle,
): HintWords {
  const { game, shape, symbols } = view;
  const { rung } = game.screen;
  const name = stepName(step);
  const where = describeWhere(shape, step, symbols);
  if (rung === 1) {
    const text = unique ? where : `${where} This puzzle has more than one solution.`;
    return { heading: "Where to look", text, next: "Which technique?" };
  }
  if (rung < REASON_RUNG)
    return { heading: name, text: view.summary ? `${view.summary} ${where}` : where, next: "Show me why" };
  // A whole case analysis runs to a thousand words, so it is only ever shown a branch at a time.
  const chain = rung < WHOLE_CHAIN_RUNG || step.technique === "case-analysis" ? chainOf(view, step, style) : undefined;
  const lead = !chain || chain.shown === 1 ? premisesText(view, premises, style) : "";
  const text = lead + (chain ? linkText(chain) : describeStep(shape, step, symbols, style));
  if (step.place.length) return { heading: name, text, next: `Place the ${symbols(step.place[0][1])}` };
  return { heading: name, text, next: step.eliminate.length > 1 ? "Rule them out" : "Rule it out" };
}

interface Chain extends Telling {
  /** How many of its parts have been revealed. */
  readonly shown: number;
}

/** The argument of a step that is being revealed a link at a time. */
export function chainOf({ game, shape, symbols }: View, step: Step, style?: CellStyle): Chain | undefined {
  const count = game.screen.rung - REASON_RUNG + 1;
  const telling = count > 0 ? tellStep(shape, step, symbols, style) : undefined;
  return telling && telling.parts.length > 1 ? { ...telling, shown: Math.min(count, telling.parts.length) } : undefined;
}

/** Whether the open hint is a chain with links that are still to be revealed. */
export function hasMoreLinks(view: View): boolean {
  const chain = view.hint?.kind === "step" ? chainOf(view, view.hint.step) : undefined;
  return chain !== undefined && chain.shown < chain.parts.length;
}

/**
 * Words only the newest link, which is all that a phone's card has room for. The board still shows the earlier links.
 */
function linkText({ opening, parts, ending, shown }: Chain): string {
  return [shown === 1 && opening, parts[shown - 1].text, shown === parts.length && ending].filter(Boolean).join(" ");
}

/** More candidates than this are left to the drawing on the board. */
const MOST_PREMISES_NAMED = 3;

/** A step may rest on earlier ones that left no trace in the player's marks, so they are named. */
function premisesText({ shape, symbols }: View, premises: readonly Candidate[], style: CellStyle): string {
  if (premises.length === 0) return "";
  if (premises.length > MOST_PREMISES_NAMED) {
    return `Earlier steps ruled out the ${premises.length} candidates that are crossed out in grey. `;
  }
  const named = premises.map(([cell, digit]) => `${symbols(digit)} in ${wordsOf(shape, symbols, style).cell(cell)}`);
  return `Earlier steps ruled out ${listOf(named)}. `;
}
