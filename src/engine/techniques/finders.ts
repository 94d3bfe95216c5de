import { alignedPairFinders } from "./aligned-pair.ts";
import { almostLockedSetFinders } from "./almost-locked-sets.ts";
import { bugFinders } from "./bug.ts";
import { cageFinders } from "./cages.ts";
import { caseAnalysisFinders, disproveByCases } from "./case-analysis.ts";
import { chainFinders } from "./chains.ts";
import { colouringFinders } from "./colouring.ts";
import { emptyRectangleFinders } from "./empty-rectangle.ts";
import type { Disprover, Finder } from "./finding.ts";
import { fishFinders } from "./fish.ts";
import { dynamicContradictions, forcingDisprovers, forcingFinders } from "./forcing-chains.ts";
import { innieOutieFinders } from "./innies-outies.ts";
import { intersectionFinders } from "./intersections.ts";
import { irregularUnitFinders } from "./irregular-units.ts";
import { rectangleFinders, uniqueRectangleByType } from "./rectangles.ts";
import { singleFinders } from "./singles.ts";
import { strongLinkFinders } from "./strong-links.ts";
import { subsetFinders } from "./subsets.ts";
import { sueDeCoqFinders } from "./sue-de-coq.ts";
import type { TechniqueId } from "./table.ts";
import { uniqueLoopFinders } from "./unique-loops.ts";
import { wWingFinders } from "./w-wing.ts";
import { wingFinders } from "./wings.ts";

export const FINDERS = {
  ...alignedPairFinders,
  ...almostLockedSetFinders,
  ...bugFinders,
  ...cageFinders,
  ...caseAnalysisFinders,
  ...chainFinders,
  ...colouringFinders,
  ...emptyRectangleFinders,
  ...fishFinders,
  ...forcingFinders,
  ...innieOutieFinders,
  ...intersectionFinders,
  ...irregularUnitFinders,
  ...rectangleFinders,
  ...singleFinders,
  ...strongLinkFinders,
  ...subsetFinders,
  ...sueDeCoqFinders,
  ...uniqueLoopFinders,
  ...wWingFinders,
  ...wingFinders,
} satisfies Record<TechniqueId, Finder>;

/** What hints use in place of a finder that is frozen by the ratings and finds too little. */
export const TEACHING_FINDERS: Partial<Record<TechniqueId, Finder>> = {
  "unique-rectangle": uniqueRectangleByType,
  "dynamic-forcing-chains": dynamicContradictions,
};

export const DISPROVERS: Partial<Record<TechniqueId, Disprover>> = {
  ...forcingDisprovers,
  "case-analysis": disproveByCases,
};
