import type { Method } from "./finding.ts";
import { fish } from "./fish.ts";
import { directLockedCandidates, lockedCandidates } from "./intersections.ts";
import { hiddenSingle, lastCell, nakedSingle } from "./singles.ts";
import { directHiddenSubset, hiddenSubset, nakedSubset } from "./subsets.ts";

/** Each family has a Learn page, at /learn/FAMILY. */
export const FAMILIES = [
  "singles",
  "intersections",
  "subsets",
  "fish",
  "strong-links",
  "wings",
  "uniqueness",
  "chains",
  "forcing-chains",
] as const;
export type Family = (typeof FAMILIES)[number];

interface Row {
  readonly id: string;
  readonly name: string;
  /** The "uniqueness" family is used only on puzzles proved to have one solution. */
  readonly family: Family;
  /** The lowest rating that a step of this technique can have. */
  readonly rating: number;
  /** One sentence that gives the idea and nothing about the board. */
  readonly summary: string;
  readonly method: Method;
}

const ROWS = [
  {
    id: "last-cell",
    name: "Last cell",
    family: "singles",
    rating: 1.0,
    summary: "A row, column or box with one empty cell takes the one digit it lacks.",
    method: lastCell,
  },
  {
    id: "hidden-single",
    name: "Hidden single",
    family: "singles",
    rating: 1.2,
    summary: "A digit has only one place left in a row, column or box.",
    method: hiddenSingle,
  },
  {
    id: "direct-pointing",
    name: "Direct pointing",
    family: "intersections",
    rating: 1.7,
    summary: "A digit confined to one line of a box leaves itself a single place in another box.",
    method: directLockedCandidates("boxes"),
  },
  {
    id: "direct-claiming",
    name: "Direct claiming",
    family: "intersections",
    rating: 1.9,
    summary: "A digit confined to one box along a line leaves itself a single place in another line.",
    method: directLockedCandidates("lines"),
  },
  {
    id: "direct-hidden-pair",
    name: "Direct hidden pair",
    family: "subsets",
    rating: 2.0,
    summary: "Two digits take up two cells of a row, column or box, leaving a third digit a single place.",
    method: directHiddenSubset(2),
  },
  {
    id: "naked-single",
    name: "Naked single",
    family: "singles",
    rating: 2.3,
    summary: "A cell has only one digit left that fits.",
    method: nakedSingle,
  },
  {
    id: "direct-hidden-triple",
    name: "Direct hidden triple",
    family: "subsets",
    rating: 2.5,
    summary: "Three digits take up three cells of a row, column or box, leaving a fourth digit a single place.",
    method: directHiddenSubset(3),
  },
  {
    id: "pointing",
    name: "Pointing",
    family: "intersections",
    rating: 2.6,
    summary: "A digit confined to one line of a box cannot go elsewhere on that line.",
    method: lockedCandidates("boxes"),
  },
  {
    id: "claiming",
    name: "Claiming",
    family: "intersections",
    rating: 2.8,
    summary: "A digit confined to one box along a line cannot go elsewhere in that box.",
    method: lockedCandidates("lines"),
  },
  {
    id: "naked-pair",
    name: "Naked pair",
    family: "subsets",
    rating: 3.0,
    summary: "Two cells with the same two candidates keep those digits from the rest of their row, column or box.",
    method: nakedSubset(2),
  },
  {
    id: "x-wing",
    name: "X-wing",
    family: "fish",
    rating: 3.2,
    summary:
      "A digit confined to the same two places in two parallel lines cannot go elsewhere on the lines that cross there.",
    method: fish(2),
  },
  {
    id: "hidden-pair",
    name: "Hidden pair",
    family: "subsets",
    rating: 3.4,
    summary: "Two digits with the same two places in a row, column or box leave no room there for others.",
    method: hiddenSubset(2),
  },
  {
    id: "naked-triple",
    name: "Naked triple",
    family: "subsets",
    rating: 3.6,
    summary:
      "Three cells with three candidates between them keep those digits from the rest of their row, column or box.",
    method: nakedSubset(3),
  },
  {
    id: "swordfish",
    name: "Swordfish",
    family: "fish",
    rating: 3.8,
    summary:
      "A digit confined to three crossing lines in three parallel lines cannot go elsewhere on the crossing lines.",
    method: fish(3),
  },
  {
    id: "hidden-triple",
    name: "Hidden triple",
    family: "subsets",
    rating: 4.0,
    summary: "Three digits with three places between them in a row, column or box leave no room there for others.",
    method: hiddenSubset(3),
  },
  {
    id: "naked-quad",
    name: "Naked quad",
    family: "subsets",
    rating: 5.0,
    summary:
      "Four cells with four candidates between them keep those digits from the rest of their row, column or box.",
    method: nakedSubset(4),
  },
  {
    id: "jellyfish",
    name: "Jellyfish",
    family: "fish",
    rating: 5.2,
    summary:
      "A digit confined to four crossing lines in four parallel lines cannot go elsewhere on the crossing lines.",
    method: fish(4),
  },
  {
    id: "hidden-quad",
    name: "Hidden quad",
    family: "subsets",
    rating: 5.4,
    summary: "Four digits with four places between them in a row, column or box leave no room there for others.",
    method: hiddenSubset(4),
  },
] as const satisfies readonly Row[];

export type TechniqueId = (typeof ROWS)[number]["id"];

export interface Technique extends Row {
  readonly id: TechniqueId;
}

/** Every technique, in the order they are tried: easiest first. */
export const TECHNIQUES: readonly Technique[] = ROWS;

const BY_ID = Object.fromEntries(TECHNIQUES.map((technique) => [technique.id, technique]));

export function techniqueOf(id: TechniqueId): Technique {
  return BY_ID[id];
}

export function isTechniqueId(text: string): text is TechniqueId {
  return Object.hasOwn(BY_ID, text);
}
