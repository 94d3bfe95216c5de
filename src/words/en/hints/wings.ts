/** Patterns of cells with few candidates: wings, remote pairs and almost locked sets. */

import type { LinkedSets, SueDeCoq } from "../../../engine/techniques/almost-locked-sets.ts";
import { cellsOf, distinct, type Finding } from "../../../engine/techniques/finding.ts";
import type { Exclusion, Wing, WWing } from "../../../engine/techniques/wings.ts";
import { listOf, spelled } from "../grammar.ts";
import { type Sentence, sayOn, seeing, withCandidates } from "./phrases.ts";
import type { Words } from "./words.ts";

function placesFor({ evidence }: Finding, digit: number): number[] {
  return cellsOf(evidence.candidates.filter((candidate) => candidate[1] === digit));
}

function targetsOf({ eliminate }: Finding, words: Words): string {
  return words.digits(distinct(eliminate.map(([, digit]) => digit)));
}

/** The ending of a pattern that must hold the digits which it rules out. */
function seeingEvery(finding: Finding, where: string, words: Words): string {
  return seeing(finding, `every ${targetsOf(finding, words)} ${where}`, words);
}

const largeWing: Sentence<Wing> = (finding, words) => {
  const { body, digits, tip, hinge, target, isDouble } = finding.pattern;
  const [x, z] = [hinge, target].map(words.digit);
  const shape = `${withCandidates(finding, body, words)} have one spare digit`;
  const cell = withCandidates(finding, [tip], words);
  if (isDouble) {
    return words.say(
      shape,
      `whichever digit ${cell} takes, they lose it and must use the other ${spelled(digits.length - 1)}`,
      `so ${words.ruledOut(finding.eliminate)}`,
    );
  }
  return words.say(
    shape,
    `either ${cell} is ${z}, or takes their ${x}, so they must use ${z}`,
    seeingEvery(finding, "here", words),
  );
};

/** With three cells the same argument is plainer when told from the middle one. */
const smallWing: Sentence<Wing> = (finding, words) => {
  const { body, digits, tip, hinge, target, isDouble } = finding.pattern;
  const pivots = placesFor(finding, hinge).filter((cell) => cell !== tip);
  const [pivot] = pivots;
  const [third] = digits.filter((digit) => digit !== hinge && digit !== target);
  if (isDouble || pivots.length > 1 || !placesFor(finding, third).includes(pivot)) return largeWing(finding, words);
  const [middle, ...arms] = [pivot, tip, ...body.filter((cell) => cell !== pivot)].map((cell) =>
    withCandidates(finding, [cell], words),
  );
  const [which, all] = placesFor(finding, target).includes(pivot) ? ["the three", "all three"] : ["those two", "both"];
  return words.say(
    `the pivot ${middle} sees ${arms.join(" and ")}`,
    `whichever digit the pivot takes, one of ${which} must be ${words.digit(target)}`,
    seeing(finding, all, words),
  );
};

const wWing: Sentence<WWing> = (finding, words) => {
  const { wings, link, target } = finding.pattern;
  return words.say(
    `${words.cells(wings)} are each ${words.digits([link, target], "or")}`,
    `if both were ${words.digit(link)}, ${words.unit(finding.evidence.units[0])} would have no place for ` +
      `${words.aDigit(link)}, so one of them is ${words.digit(target)}`,
    seeing(finding, "both", words),
  );
};

const remotePair: Sentence<{ readonly pair: readonly number[] }> = (finding, words) =>
  words.say(
    `${listOf(finding.evidence.cells.map(words.cell))} are each ${words.digits(finding.pattern.pair, "or")}`,
    "each sees the next, so the two digits alternate along the chain",
    seeing(finding, "two that must differ", words),
  );

const alignedPair: Sentence<Exclusion> = (finding, words) => {
  const { partner, forced } = finding.pattern;
  return words.say(
    `suppose ${sayOn(finding.eliminate, words)}`,
    `then ${listOf(forced.map((candidate) => sayOn([candidate], words)))}`,
    `that leaves nothing for ${withCandidates(finding, [partner], words)}, so ${words.ruledOut(finding.eliminate)}`,
  );
};

const alsXz: Sentence<LinkedSets> = (finding, words) => {
  const { sets, joins } = finding.pattern;
  const shape = `two sets each have one spare digit: ${sets.map((cells) => withCandidates(finding, cells, words)).join(", and ")}`;
  if (joins.length > 1) {
    return words.say(
      shape,
      `they cannot both hold ${words.digit(joins[0])}, nor both ${words.digit(joins[1])}, so each takes one of those and all its other digits`,
      `so ${words.ruledOut(finding.eliminate)}`,
    );
  }
  return words.say(
    shape,
    `they cannot both hold ${words.digit(joins[0])}, so one must use its ${targetsOf(finding, words)}`,
    seeingEvery(finding, "here", words),
  );
};

const alsXyWing: Sentence<LinkedSets> = (finding, words) => {
  const [first, middle, last] = finding.pattern.sets.map((cells) => withCandidates(finding, cells, words));
  const [x, y] = finding.pattern.joins.map(words.digit);
  return words.say(
    `three sets each have one spare digit: the pivot is ${middle}, and its wings are ${first}, and ${last}`,
    `the pivot takes ${x} from the first wing or ${y} from the second, so one wing must use its ${targetsOf(finding, words)}`,
    seeingEvery(finding, "in both wings", words),
  );
};

const sueDeCoq: Sentence<SueDeCoq> = (finding, words) => {
  const { core, inLine, inBox } = finding.pattern;
  const [line, box] = finding.evidence.units.map(words.unit);
  const [shared, first, second] = [core, inLine, inBox].map((cells) => withCandidates(finding, cells, words));
  return words.say(
    `${shared} share ${line} with ${first}, and ${box} with ${second}`,
    `there are only just enough digits to fill these ${spelled(finding.evidence.cells.length)} cells, so each is used up`,
    `so ${words.ruledOut(finding.eliminate)}`,
  );
};

export const wingSentences = {
  "xy-wing": smallWing,
  "xyz-wing": smallWing,
  "w-wing": wWing,
  "wxyz-wing": largeWing,
  "vwxyz-wing": largeWing,
  "uvwxyz-wing": largeWing,
  "aligned-pair-exclusion": alignedPair,
  "remote-pair": remotePair,
  "sue-de-coq": sueDeCoq,
  "als-xz": alsXz,
  "als-xy-wing": alsXyWing,
};
