/** Arguments that are told a link, or a case, at a time. */

import { unitOfNeed } from "../../../engine/exact-cover.ts";
import type { Candidate } from "../../../engine/puzzle.ts";
import type { Case } from "../../../engine/techniques/case-analysis.ts";
import { cellsOf, type Finding, type Inference, keyOf, linksBetween } from "../../../engine/techniques/finding.ts";
import type { Forcing } from "../../../engine/techniques/forcing-chains.ts";
import type { Chain } from "../../../engine/techniques/link-graph.ts";
import { countOf, listOf, spelled } from "../grammar.ts";
import { type Part, type Sentence, sayConclusion, sayOff, sayOn, sayOptions } from "./phrases.ts";
import { sayBySum } from "./variants.ts";
import type { Words } from "./words.ts";

/** What follows once the `off` side has been said: "it is 3", "row 4 has its 5 in r4c3". */
function sayForced({ need, on }: Inference, words: Words): string {
  return need < words.shape.cellCount ? `it is ${words.digit(on[0][1])}` : sayOptions(need, on, words);
}

/** An inference, drawn with the weak links from those of the `earlier` candidates that make its `off` side false. */
function partOf(
  { evidence }: Finding,
  inference: Inference,
  earlier: readonly Candidate[],
  words: Words,
): Omit<Part, "depth"> {
  const { off, on } = inference;
  const [sources, targets] = [earlier, off].map((candidates) => candidates.map(keyOf));
  const weak = evidence.links.filter(
    ({ from, to, strong }) => !strong && sources.includes(keyOf(from)) && targets.includes(keyOf(to)),
  );
  const [isOff, forced] = [sayOff(off, words), sayForced(inference, words)];
  return {
    text: words.say(earlier.length ? `then ${isOff}, so ${forced}` : `if ${isOff}, ${forced}`),
    candidates: [...off, ...on],
    links: [...weak, ...linksBetween(off, on, true)],
  };
}

export const chain: Sentence<Chain> = (finding, words) => {
  const { links, isLoop } = finding.pattern;
  const [start, end] = [links[0].off, links[links.length - 1].on];
  const parts = links.map((link, depth) => ({ ...partOf(finding, link, links[depth - 1]?.on ?? [], words), depth }));
  const conclusion = sayConclusion(finding, words);
  const count = `${spelled(links.length)} either-or links`;
  const [from, to] = [start, end].map((side) => words.cells(cellsOf(side)));
  const opening = words.say(
    isLoop || from === to ? `${count} lead from ${from} back to itself` : `${count} lead from ${from} to ${to}`,
  );
  if (finding.place.length) return { opening, parts, ending: words.say(`that is a contradiction, so ${conclusion}`) };
  if (!isLoop) {
    return {
      opening,
      parts,
      ending: words.say(`so ${sayOn(start, words)}, or ${sayOn(end, words)}`, `either way, ${conclusion}`),
    };
  }
  const closing = words.say(`then ${sayOff(start, words)}, which closes the loop`);
  return {
    opening,
    parts: [...parts, { text: closing, depth: parts.length, candidates: [], links: linksBetween(end, start, false) }],
    ending: words.say("either all of this is true, or every link is the other way round", `either way, ${conclusion}`),
  };
};

const forcingChains: Sentence<Forcing> = (finding, words) => {
  const { pattern, eliminate } = finding;
  const conclusion = sayConclusion(finding, words);
  const parts = pattern.branches.flatMap(({ supposed, isTrue, inferences }) =>
    [
      { text: words.say(`suppose ${(isTrue ? sayOn : sayOff)([supposed], words)}`), candidates: [supposed], links: [] },
      ...inferences.map((inference, index) =>
        partOf(finding, inference, [supposed, ...inferences.slice(0, index).flatMap(({ on }) => on)], words),
      ),
      ...(pattern.kind === "cases" && eliminate.length
        ? [{ text: words.say(`then ${sayOff(eliminate, words)}`), candidates: [], links: [] }]
        : []),
    ].map((part, depth) => ({ ...part, depth })),
  );
  const supposed = pattern.branches.map((branch) => branch.supposed);
  if (pattern.kind === "cases") {
    const opening = words.say(sayOptions(pattern.need, supposed, words), "each case leads to the same result");
    return { opening, parts, ending: words.say(`in every case, ${conclusion}`) };
  }
  return {
    opening: words.say(`one supposition about ${words.cell(supposed[0][0])} leads to a contradiction`),
    parts,
    ending: words.say(
      `now ${sayOn([pattern.clash], words)}, and also cannot be`,
      `the supposition is false, so ${conclusion}`,
    ),
  };
};

/** The singles of a case, and between them what its sums rule out. */
function sayDeductions({ singles, bySums = [] }: Case, words: Words): string[] {
  const saySingles = (start: number, end?: number): string => {
    const said = singles.slice(start, end).map((single) => sayOn([single], words));
    return said.length ? `by singles, ${listOf(said)}` : "";
  };
  return [
    ...bySums.flatMap((each, index) => [saySingles(bySums[index - 1]?.after ?? 0, each.after), sayBySum(each, words)]),
    saySingles(bySums.at(-1)?.after ?? 0),
  ];
}

/** A case and then those within it. */
function casesOf(own: Case, label: string, words: Words): Part[] {
  const { supposed, singles, need, cases } = own;
  const unit = unitOfNeed(words.shape, need);
  const broken =
    unit === undefined
      ? `${words.cell(need)} has no digit left`
      : `${words.unit(unit)} has no place for ${words.aDigit((need % words.shape.side) + 1)}`;
  const text = words.say(
    `${label ? `case ${label}: ` : ""}suppose ${sayOn([supposed], words)}`,
    ...sayDeductions(own, words),
    cases.length
      ? `now ${sayOptions(
          need,
          cases.map((each) => each.supposed),
          words,
        )}`
      : `now ${broken}, so this case fails`,
  );
  return [
    { text, depth: label ? label.split(".").length : 0, candidates: [supposed, ...singles], links: [] },
    ...cases.flatMap((each, index) => casesOf(each, `${label}${label && "."}${index + 1}`, words)),
  ];
}

const caseAnalysis: Sentence<Case> = ({ pattern, eliminate }, words) => {
  const parts = casesOf(pattern, "", words);
  return {
    opening: words.say(
      `no technique applies, so this is a case analysis: a trial of ${words.digit(pattern.supposed[1])} in ` +
        `${words.cell(pattern.supposed[0])}, in ${countOf(parts.length, "branch", "branches")}`,
    ),
    parts,
    ending: words.say(`every case fails, so ${words.ruledOut(eliminate)}`),
  };
};

export const chainSentences = {
  "three-strong-links": chain,
  "four-strong-links": chain,
  "x-chain": chain,
  "xy-chain": chain,
  "mixed-chain": chain,
  nishio: forcingChains,
  "cell-forcing-chains": forcingChains,
  "unit-forcing-chains": forcingChains,
  "dynamic-forcing-chains": forcingChains,
  "case-analysis": caseAnalysis,
};
