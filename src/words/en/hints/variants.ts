/** The sentences of the techniques that need cages, regions or extra units. */

import { digitsOf } from "../../../engine/digits.ts";
import { type Equation, sumOfUnit } from "../../../engine/rule-of-45.ts";
import type { CageClaim, CageConflict } from "../../../engine/techniques/cages.ts";
import { cellsOf, type Finding } from "../../../engine/techniques/finding.ts";
import type { CommonPeer, LeftoversPattern } from "../../../engine/techniques/irregular-units.ts";
import type { OpenSum, SumPattern } from "../../../engine/techniques/open-sums.ts";
import type { SumDeduction } from "../../../engine/techniques/probe.ts";
import { listOf } from "../grammar.ts";
import { type Sentence, sayConclusion, seeing } from "./phrases.ts";
import type { Words } from "./words.ts";

/** A longer list of combinations is left for the player to read from the cage. */
const MOST_LISTED = 8;

/** "the 17 cage at r1c2" */
function cageName(group: number, words: Words): string {
  const { cells, sum } = words.shape.cages[group - words.shape.units.length];
  return `the ${sum} cage at ${words.cell(cells[0])}`;
}

/** "1+9, 2+8 or 3+7" */
function sayCombinations(combinations: readonly number[], words: Words): string {
  return listOf(
    combinations.map((mask) => digitsOf(mask).map(words.digit).join("+")),
    "or",
  );
}

/** The clauses that say what some cells add up to, and why. */
function saySum({ plus, minus, total, units }: OpenSum, words: Words): string[] {
  const { shape } = words;
  const cells = words.cells(plus);
  const cage = shape.cages[units[0] - shape.units.length];
  if (cage) {
    const name = cageName(units[0], words);
    return [cage.cells.length === plus.length ? `${name} is ${cells}` : `${name} needs ${total} more, from ${cells}`];
  }
  const area = new Set(units.flatMap((unit) => shape.units[unit]));
  // A sum of outies alone is kept as `plus`, like one of innies.
  const [innies, outies, excess] = area.has(plus[0]) ? [plus, minus, total] : [minus, plus, -total];
  const whole = units.length * sumOfUnit(shape);
  const changes = [innies.length && `without ${words.cells(innies)}`, outies.length && `with ${words.cells(outies)}`];
  return [
    `${words.units(units)} ${units.length > 1 ? "add" : "adds"} up to ${whole}`,
    `${changes.filter(Boolean).join(" but ")}, the cages and placed digits make that ${whole - excess}`,
    `so ${sayEquation({ plus, minus, total }, words)}`,
  ];
}

function sayEquation({ plus, minus, total }: Equation, words: Words): string {
  if (!minus.length) return `${words.cells(plus)} ${plus.length > 1 ? "add up to" : "is"} ${total}`;
  const worth = (list: readonly number[]): string =>
    list.length > 1 ? `${words.cells(list)} together` : words.cell(list[0]);
  const gap = total === 0 ? "the same as" : `${Math.abs(total)} ${total > 0 ? "more" : "less"} than`;
  return `${worth(plus)} ${plus.length > 1 ? "are" : "is"} ${gap} ${worth(minus)}`;
}

/** What a sum rules out within a case analysis, in one clause. */
export function sayBySum({ sum, digit, eliminate }: Omit<SumDeduction, "masks">, words: Words): string {
  const isCage = sum.units[0] >= words.shape.units.length;
  const source = isCage
    ? `${cageName(sum.units[0], words)} must ${digit ? `hold ${words.aDigit(digit)}` : "make its sum"}`
    : `by the rule of 45 for ${words.units(sum.units)}, ${sayEquation(sum, words)}` +
      (digit ? ` and must hold ${words.aDigit(digit)}` : "");
  return `${source}, so ${words.ruledOut(eliminate)}`;
}

/** One cell is left of a cage, or of the innies or outies. */
const lastOfSum: Sentence<SumPattern> = (finding, words) => {
  const { sum } = finding.pattern;
  const cage = words.shape.cages[sum.units[0] - words.shape.units.length];
  if (!cage) return words.say(...saySum(sum, words));
  const name = cageName(sum.units[0], words);
  const reason =
    cage.cells.length > 1 ? `the rest of ${name} adds up to ${Number(cage.sum) - sum.total}` : `${name} has one cell`;
  return words.say(`${reason}, so ${sayConclusion(finding, words)}`);
};

const cageCombination: Sentence<SumPattern> = (finding, words) => {
  const { sum, combinations } = finding.pattern;
  const absent = words.digits([...new Set(finding.eliminate.map(([, digit]) => digit))], "or");
  const reason =
    combinations.length > MOST_LISTED
      ? `no way to make ${sum.total} has ${absent}`
      : `they can only be ${sayCombinations(combinations, words)}`;
  return words.say(...saySum(sum, words), reason, `so ${words.ruledOut(finding.eliminate)}`);
};

function sayFits({ combinations }: SumPattern, words: Words): string {
  const isListed = combinations.length > 0 && combinations.length <= MOST_LISTED;
  return isListed ? `their candidates allow only ${sayCombinations(combinations, words)}` : "";
}

/** Whether a step rules out a digit that one of some combinations has, so that it depends on where the digits go. */
function dependsOnOrder({ eliminate }: Finding, combinations: readonly number[]): boolean {
  return eliminate.some(([, digit]) => combinations.some((mask) => digitsOf(mask).includes(digit)));
}

function sayLeft(finding: Finding, combinations: readonly number[], words: Words): string {
  const ruledOut = words.ruledOut(finding.eliminate);
  return dependsOnOrder(finding, combinations) ? `however those fit in the cells, ${ruledOut}` : `so ${ruledOut}`;
}

/** What a sum leaves of its cells' candidates: by arrangement, by a digit that they must hold, or by a conflict. */
const sumArgument: Sentence<SumPattern & Partial<CageConflict>> = (finding, words) => {
  const { pattern, evidence } = finding;
  const { sum, combinations, digit, blocked = [] } = pattern;
  const opening = [...saySum(sum, words), sayFits(pattern, words)];
  if (digit) {
    const places = words.cells(cellsOf(evidence.candidates), "or");
    const held = `every combination has ${words.aDigit(digit)}, so ${places} is ${words.digit(digit)}`;
    return words.say(...opening, held, seeing(finding, evidence.candidates.length > 1 ? "them all" : "it", words));
  }
  if (!opening.at(-1)) {
    return words.say(
      ...opening,
      `trying their candidates against that shows that ${words.ruledOut(finding.eliminate)}`,
    );
  }
  const conflicts = blocked.map(({ combination, cells, cage }) => {
    const victim =
      cage === undefined ? `${words.cell(cells[0])} no candidate` : `${cageName(cage, words)} no combination`;
    return `${sayCombinations([combination], words)} would leave ${victim}`;
  });
  const left = combinations.filter((each) => blocked.every(({ combination }) => combination !== each));
  return words.say(...opening, ...conflicts, sayLeft(finding, left, words));
};

const cageClaim: Sentence<CageClaim> = (finding, words) => {
  const { sum, combinations, digit = 0, unit } = finding.pattern;
  const ways = combinations.length > MOST_LISTED ? "" : `, so they can only be ${sayCombinations(combinations, words)}`;
  return words.say(
    ...saySum(sum, words),
    `they hold every place left for ${words.aDigit(digit)} in ${words.unit(unit)}${ways}`,
    sayLeft(finding, combinations, words),
  );
};

const commonPeer: Sentence<CommonPeer> = (finding, words) => {
  const { unit, digit } = finding.pattern;
  const { cells } = finding.evidence;
  return words.say(
    `${words.unit(unit)} has its ${words.digit(digit)} in ${words.within(unit, cells)}`,
    seeing(finding, cells.length > 2 ? "them all" : "both", words),
  );
};

const leftovers: Sentence<LeftoversPattern> = (finding, words) => {
  const { lines, innies, outies, isFromInnies, digits } = finding.pattern;
  const [from, to] = isFromInnies ? [innies, outies] : [outies, innies];

  const named = words.digits(digits, "or");
  const opening =
    `swap ${words.cells(innies)} for ${words.cells(outies)}, and ${words.units(lines)} ` +
    `${lines.length > 1 ? "become whole regions" : "becomes a whole region"}`;
  const reason = finding.place.length
    ? `${words.cells(from, "or")} is ${named}, and of ${words.cells(to)} only one can be`
    : `${words.cells(from)} cannot be ${named}`;
  return words.say(
    opening,
    "the two sets of cells therefore hold the same digits",
    reason,
    `so ${sayConclusion(finding, words)}`,
  );
};

export const variantSentences = {
  "cage-remainder": lastOfSum,
  "cage-combination": cageCombination,
  "rule-of-45": lastOfSum,
  "cage-arrangement": sumArgument,
  "cage-pointing": sumArgument,
  "common-peer": commonPeer,
  "cage-claiming": cageClaim,
  "innies-and-outies": sumArgument,
  "law-of-leftovers": leftovers,
  "cage-conflict": sumArgument,
  "hidden-cage": sumArgument,
  "innie-outie-difference": sumArgument,
};
