/** Patterns of one digit: fish, two strong links, empty rectangles and colouring. */
import type { Colouring } from "../../../engine/techniques/colouring.ts";
import { areaOf, cellsOf } from "../../../engine/techniques/finding.ts";
import type { FinnedFish, Fish } from "../../../engine/techniques/fish.ts";
import type { Chain } from "../../../engine/techniques/link-graph.ts";
import type { EmptyRectangle } from "../../../engine/techniques/strong-links.ts";
import { chain } from "./chains.ts";
import { type Sentence, sayOptions, seeing } from "./phrases.ts";

const fish: Sentence<Fish> = ({ evidence: { units }, pattern: { digit, covers }, eliminate }, words) =>
  words.say(
    `in ${words.units(units)}, every place left for ${words.aDigit(digit)} is in ${words.units(covers)}`,
    `each of those ${covers[0] < words.shape.side ? "rows" : "columns"} must get its ${words.digit(digit)} there, ` +
      `so ${words.ruledOut(eliminate)}`,
  );

const finnedFish: Sentence<FinnedFish> = ({ evidence: { units }, pattern, eliminate }, words) => {
  const { digit, covers, fins } = pattern;
  const [lines, one] = [covers[0] < words.shape.side ? "rows" : "columns", words.digit(digit)];
  return words.say(
    `in ${words.units(units)}, ${one} fits only in ${words.units(covers)}, ` +
      `and the ${fins.length > 1 ? "fins" : "fin"} ${words.cells(fins)}`,
    `either ${fins.length > 1 ? "a" : "the"} fin is ${one}, or those ${lines} get their ${one} there`,
    `either way, ${words.ruledOut(eliminate)}`,
  );
};

/** Skyscrapers, kites and turbot fish. */
const twoLinks: Sentence<Chain> = (finding, words) => {
  const [first, second] = finding.pattern.links;
  if (finding.pattern.isLoop || finding.place.length) return chain(finding, words);
  const unit = areaOf(words.shape, second.need);
  const [start, near, next, end] = [first.off, first.on, second.off, second.on].map(cellsOf);
  const digit = words.digit(first.on[0][1]);
  const clash =
    near.length + next.length > 2
      ? `only one of ${words.cells([...near, ...next])} can be ${digit}`
      : `${words.cells([...near, ...next])} cannot both be ${digit}`;
  return words.say(
    `${sayOptions(first.need, [...first.off, ...first.on], words)}, and ${words.unit(unit)} in ${words.within(unit, [...next, ...end])}`,
    `${clash}, so ${words.cells([...start, ...end], "or")} is`,
    seeing(finding, start.length + end.length > 2 ? "them all" : "both", words),
  );
};

const emptyRectangle: Sentence<EmptyRectangle> = ({ evidence, pattern, eliminate }, words) => {
  const { digit, entry, exit, near, far } = pattern;
  const [box, line] = evidence.units;
  return words.say(
    `${words.unit(box)} has its ${words.digit(digit)} in ${words.unit(entry)} or ${words.unit(exit)}, ` +
      `and ${words.unit(line)} in ${words.within(line, [near, far])}`,
    `so either ${words.cell(far)} is ${words.digit(digit)}, or ${words.cell(near)} is, leaving the ` +
      `${words.shape.hasRegions ? "region" : "box"} only ${words.unit(exit)}`,
    `either way, ${words.ruledOut(eliminate)}`,
  );
};

const colouring: Sentence<Colouring> = (finding, words) => {
  const { digit, colours, clash } = finding.pattern;
  return words.say(
    `either-or links split the places for ${words.digit(digit)} into two colours: ${words.cells(colours[0])}, ` +
      `against ${words.cells(colours[1])}`,
    "one colour is true throughout",
    clash
      ? `but ${words.cells(clash)} see each other, so ${words.ruledOut(finding.eliminate)}`
      : seeing(finding, "both colours", words),
  );
};

export const oneDigitSentences = {
  "x-wing": fish,
  swordfish: fish,
  jellyfish: fish,
  "finned-x-wing": finnedFish,
  "finned-swordfish": finnedFish,
  "finned-jellyfish": finnedFish,
  skyscraper: twoLinks,
  "two-string-kite": twoLinks,
  "turbot-fish": twoLinks,
  "empty-rectangle": emptyRectangle,
  "simple-colouring": colouring,
};
