import type { Symbols } from "../names.ts";
import type { Shape } from "../shape.ts";
import type { Finding } from "./finding.ts";
import { type TechniqueId, techniqueOf } from "./table.ts";
import { wordsOf } from "./words.ts";

export type { Evidence, Link } from "./finding.ts";

/** One deduction: it places one digit or rules out some candidates, never both. Plain data. */
export interface Step extends Omit<Finding, "surcharge"> {
  readonly technique: TechniqueId;
  readonly rating: number;
}

/** The whole argument in plain sentences. Built only on request, so that grading never pays for it. */
export function describeStep(shape: Shape, step: Step, symbols: Symbols = String): string {
  return techniqueOf(step.technique).method.describe(step, wordsOf(shape, symbols));
}

/** Where to look, and nothing more. */
export function describeWhere(shape: Shape, step: Step, symbols: Symbols = String): string {
  return `Look at ${wordsOf(shape, symbols).units(step.evidence.units)}.`;
}
