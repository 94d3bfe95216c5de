/** Singles, intersections and subsets. */

import type { Finding } from "../../../engine/techniques/finding.ts";
import type { Lock } from "../../../engine/techniques/intersections.ts";
import type { HiddenSingle, NakedSingle } from "../../../engine/techniques/singles.ts";
import type { Subset } from "../../../engine/techniques/subsets.ts";
import { spelled } from "../grammar.ts";
import type { Sentence } from "./phrases.ts";
import type { Words } from "./words.ts";

const lastCell: Sentence<null> = ({ place: [[cell, digit]], evidence }, words) =>
  words.say(
    `${words.unit(evidence.units[0])} has one empty cell and lacks only ${words.aDigit(digit)}, ` +
      `so ${words.cell(cell)} is ${words.digit(digit)}`,
  );

const hiddenSingle: Sentence<HiddenSingle> = ({ place: [[cell, digit]], evidence, pattern }, words) => {
  const reasons = pattern.blockers.map((blocker) => {
    const [row, column] = words.shape.unitsOf[blocker.cell];
    if (blocker.unit === row) return `${words.unit(row)} already has one, in ${words.unit(column)}`;
    if (blocker.unit === column) return `${words.unit(column)} already has one, in ${words.unit(row)}`;
    return `${words.unit(blocker.unit)} already has one, at ${words.cell(blocker.cell)}`;
  });
  if (pattern.ruledOut.length) reasons.push(`it has been ruled out of ${words.cells(pattern.ruledOut)}`);
  const need = `${words.unit(evidence.units[0])} needs ${words.aDigit(digit)}`;
  const left = `so only ${words.cell(cell)} is left`;
  return reasons.length === 1 ? words.say(need, `${reasons[0]}, ${left}`) : words.say(need, ...reasons, left);
};

const nakedSingle: Sentence<NakedSingle> = ({ place: [[cell, digit]], pattern: { seen, ruledOut } }, words) => {
  const reasons = seen.flatMap((digits, index) =>
    digits.length ? [`${words.unit(words.shape.groupsOf[cell][index])} has ${words.digits(digits)}`] : [],
  );
  if (ruledOut.length) reasons.push(`${words.digits(ruledOut)} ${ruledOut.length > 1 ? "have" : "has"} been ruled out`);
  return words.say(`only ${words.digit(digit)} fits in ${words.cell(cell)}: ${reasons.join("; ")}`);
};

function sayLock({ digit, base, cover }: Lock, words: Words): string {
  return (
    `in ${words.unit(base)}, every place left for ${words.aDigit(digit)} is in ${words.unit(cover)}, ` +
    `which bars it from the rest of ${words.unit(cover)}`
  );
}

function sayOnePlace({ place: [[cell, digit]] }: Finding, unit: number, words: Words): string {
  return `leaves one place for ${words.aDigit(digit)} in ${words.unit(unit)}: ${words.cell(cell)}`;
}

const lock: Sentence<Lock> = ({ pattern, eliminate }, words) =>
  words.say(sayLock(pattern, words), `so ${words.ruledOut(eliminate)}`);

const directLock: Sentence<Lock & { readonly target: number }> = (finding, words) =>
  words.say(sayLock(finding.pattern, words), `that ${sayOnePlace(finding, finding.pattern.target, words)}`);

const nakedSubset: Sentence<Subset> = ({ evidence: { units, cells }, pattern: { digits }, eliminate }, words) =>
  words.say(
    `in ${words.unit(units[0])}, ${spelled(cells.length)} cells can hold only ${words.digits(digits, "or")}: ${words.cells(cells)}`,
    `between them they use up those ${spelled(cells.length)} digits, so ${words.ruledOut(eliminate)}`,
  );

const hiddenSubset: Sentence<Subset> = (finding, words) => {
  const { units, cells } = finding.evidence;
  const outcome = finding.place.length
    ? `which ${sayOnePlace(finding, units[0], words)}`
    : `so ${words.ruledOut(finding.eliminate)}`;
  return words.say(
    `in ${words.unit(units[0])}, the digits ${words.digits(finding.pattern.digits)} can go only in ` +
      `${spelled(cells.length)} cells: ${words.cells(cells)}`,
    `they fill those cells, ${outcome}`,
  );
};

export const basicSentences = {
  "last-cell": lastCell,
  "hidden-single": hiddenSingle,
  "naked-single": nakedSingle,
  "direct-pointing": directLock,
  "direct-claiming": directLock,
  pointing: lock,
  claiming: lock,
  "direct-hidden-pair": hiddenSubset,
  "direct-hidden-triple": hiddenSubset,
  "hidden-pair": hiddenSubset,
  "hidden-triple": hiddenSubset,
  "hidden-quad": hiddenSubset,
  "naked-pair": nakedSubset,
  "naked-triple": nakedSubset,
  "naked-quad": nakedSubset,
};
