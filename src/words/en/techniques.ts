/** What each technique is called. The sentences of its steps are in hints/, so that a page can name it without them. */
import type { TechniqueId } from "../../engine/techniques/table.ts";

export const TECHNIQUE_NAMES: Record<TechniqueId, string> = {
  "last-cell": "Last cell",
  "hidden-single": "Hidden single",
  "cage-remainder": "Last cell of a cage",
  "cage-combination": "Cage combinations",
  "direct-pointing": "Direct pointing",
  "direct-claiming": "Direct claiming",
  "direct-hidden-pair": "Direct hidden pair",
  "rule-of-45": "Rule of 45",
  "naked-single": "Naked single",
  "cage-arrangement": "Cage arrangement",
  "direct-hidden-triple": "Direct hidden triple",
  pointing: "Pointing",
  "cage-pointing": "Cage pointing",
  claiming: "Claiming",
  "common-peer": "Common peer",
  "cage-claiming": "Cage claiming",
  "naked-pair": "Naked pair",
  "innies-and-outies": "Innies and outies",
  "x-wing": "X-wing",
  "law-of-leftovers": "Law of leftovers",
  "hidden-pair": "Hidden pair",
  "naked-triple": "Naked triple",
  "cage-conflict": "Cage conflict",
  swordfish: "Swordfish",
  "hidden-triple": "Hidden triple",
  skyscraper: "Skyscraper",
  "two-string-kite": "Two-string kite",
  "turbot-fish": "Turbot fish",
  "xy-wing": "XY-wing",
  "empty-rectangle": "Empty rectangle",
  "finned-x-wing": "Finned X-wing",
  "hidden-cage": "Hidden cage",
  "xyz-wing": "XYZ-wing",
  "w-wing": "W-wing",
  "unique-rectangle": "Unique rectangle",
  "remote-pair": "Remote pair",
  "unique-loop": "Unique loop",
  "innie-outie-difference": "Innie-outie difference",
  "hidden-rectangle": "Hidden rectangle",
  "naked-quad": "Naked quad",
  jellyfish: "Jellyfish",
  "hidden-quad": "Hidden quad",
  "three-strong-links": "Three strong links",
  "simple-colouring": "Simple colouring",
  "finned-swordfish": "Finned swordfish",
  "wxyz-wing": "WXYZ-wing",
  bug: "Bivalue universal grave",
  "four-strong-links": "Four strong links",
  "finned-jellyfish": "Finned jellyfish",
  "sue-de-coq": "Sue de Coq",
  "als-xz": "ALS-XZ",
  "vwxyz-wing": "VWXYZ-wing",
  "aligned-pair-exclusion": "Aligned pair exclusion",
  "uvwxyz-wing": "UVWXYZ-wing",
  "x-chain": "X-chain",
  "xy-chain": "XY-chain",
  "mixed-chain": "AIC",
  "als-xy-wing": "ALS-XY-wing",
  nishio: "Nishio",
  "cell-forcing-chains": "Cell forcing chains",
  "unit-forcing-chains": "Unit forcing chains",
  "dynamic-forcing-chains": "Dynamic forcing chains",
  "case-analysis": "Case analysis",
};

/** The names of finned fish that would have only one place left in a line without their fins. */
export const SASHIMI_NAMES: Partial<Record<TechniqueId, string>> = {
  "finned-x-wing": "Sashimi X-wing",
  "finned-swordfish": "Sashimi swordfish",
  "finned-jellyfish": "Sashimi jellyfish",
};

/** For each technique, one sentence that gives the idea and nothing about the board. A hint shows it with the name. */
export const SUMMARIES: Record<TechniqueId, string> = {
  "last-cell": "A row, column or box with one empty cell takes the one digit it lacks.",
  "hidden-single": "A digit has only one place left in a row, column or box.",
  "cage-remainder": "A cage with one empty cell takes what is left of its sum.",
  "cage-combination": "A cage cannot hold a digit that is in none of the combinations that make its sum.",
  "direct-pointing": "A digit confined to one line of a box leaves itself a single place in another box.",
  "direct-claiming": "A digit confined to one box along a line leaves itself a single place in another line.",
  "direct-hidden-pair": "Two digits take up two cells of a row, column or box, leaving a third digit a single place.",
  "rule-of-45":
    "Cages cover whole rows, columns or boxes but for one cell, so the difference in their sums gives that cell.",
  "naked-single": "A cell has only one digit left that fits.",
  "cage-arrangement": "A candidate in a cage goes when the other cells’ candidates cannot make up the sum with it.",
  "direct-hidden-triple":
    "Three digits take up three cells of a row, column or box, leaving a fourth digit a single place.",
  pointing: "A digit confined to one line of a box cannot go elsewhere on that line.",
  "cage-pointing": "A digit that a cage must hold cannot go in a cell that sees all its places there.",
  claiming: "A digit confined to one box along a line cannot go elsewhere in that box.",
  "common-peer": "A digit cannot go in a cell that sees all its places in some row, column, box or other unit.",
  "cage-claiming":
    "A cage that holds all of a digit’s places in a row, column or box must use a combination with that digit.",
  "naked-pair": "Two cells with the same two candidates keep those digits from the rest of their row, column or box.",
  "innies-and-outies": "The rule of 45 gives the sum of two or three cells, which then work like a cage.",
  "x-wing":
    "A digit confined to the same two places in two parallel lines cannot go elsewhere on the lines that cross there.",
  "law-of-leftovers":
    "Where some lines nearly match as many regions, the cells left over on each side hold the same digits.",
  "hidden-pair": "Two digits with the same two places in a row, column or box leave no room there for others.",
  "naked-triple":
    "Three cells with three candidates between them keep those digits from the rest of their row, column or box.",
  "cage-conflict":
    "A combination is impossible if it would leave a cell with no candidate, or another cage with no combination.",
  swordfish:
    "A digit confined to three crossing lines in three parallel lines cannot go elsewhere on the crossing lines.",
  "hidden-triple":
    "Three digits with three places between them in a row, column or box leave no room there for others.",
  skyscraper:
    "A digit has two places in each of two parallel lines, and one from each line up, so one of the other two holds it.",
  "two-string-kite":
    "A digit has two places in a row and two in a column, and one from each share a box, so one of the other two holds it.",
  "turbot-fish":
    "Two either-or choices for one digit, using a box or a group of cells, meet at one end, so one of the far ends holds it.",
  "xy-wing":
    "Whichever of its two digits a cell takes, one of two cells that it sees is left with the same third digit.",
  "empty-rectangle":
    "A digit confined to one row and one column of a box turns a corner there, and carries on an either-or choice from outside.",
  "finned-x-wing": "An X-wing with extra places in one box, its fins, still rules out whatever sees all the fins.",
  "hidden-cage":
    "Four or more innies or outies work like a cage, or one of their combinations conflicts with a neighbour.",
  "xyz-wing":
    "Whichever of its three digits a cell takes, the same digit lands in it or in one of two cells that it sees.",
  "w-wing": "Two cells with the same two candidates cannot both take one of them, so one of the cells takes the other.",
  "unique-rectangle":
    "Four corners left with the same two digits could swap them, which a puzzle with one solution never allows.",
  "remote-pair":
    "Along a chain of cells with the same two candidates, the digits take turns, so a cell that sees both turns has neither.",
  "unique-loop":
    "A loop of cells left with the same two digits could swap them, which a puzzle with one solution never allows.",
  "innie-outie-difference":
    "The rule of 45 gives the difference between a few cells inside an area and a few outside it.",
  "hidden-rectangle":
    "One digit in a corner would force a rectangle of two digits that could swap, which a puzzle with one solution never allows.",
  "naked-quad":
    "Four cells with four candidates between them keep those digits from the rest of their row, column or box.",
  jellyfish:
    "A digit confined to four crossing lines in four parallel lines cannot go elsewhere on the crossing lines.",
  "hidden-quad": "Four digits with four places between them in a row, column or box leave no room there for others.",
  "three-strong-links": "Three either-or choices for one digit join end to end, so one of the far ends holds it.",
  "simple-colouring":
    "The either-or choices for one digit are given two colours by turns, and one colour must be true throughout.",
  "finned-swordfish": "A swordfish with extra places in one box, its fins, still rules out whatever sees all the fins.",
  "wxyz-wing":
    "A cell with two candidates, and three cells with four between them, must hold a certain digit somewhere.",
  bug: "A grid with exactly two options everywhere cannot have just one solution, so one of the few extra candidates is true.",
  "four-strong-links": "Four either-or choices for one digit join end to end, so one of the far ends holds it.",
  "finned-jellyfish": "A jellyfish with extra places in one box, its fins, still rules out whatever sees all the fins.",
  "sue-de-coq": "Cells where a line meets a box, with some more from each, have only just enough digits to go round.",
  "als-xz":
    "Two sets of cells, each with one digit to spare, cannot both hold one digit, so one of them holds another.",
  "vwxyz-wing":
    "A cell with two candidates, and four cells with five between them, must hold a certain digit somewhere.",
  "aligned-pair-exclusion":
    "A candidate of one cell goes with no candidate of another, because each pairing would empty a cell that sees both.",
  "uvwxyz-wing":
    "A cell with two candidates, and five cells with six between them, must hold a certain digit somewhere.",
  "x-chain": "A chain of either-or choices for one digit shows that one of its two ends holds that digit.",
  "xy-chain": "A chain of cells with two candidates each shows that one of its two ends holds a certain digit.",
  "mixed-chain":
    "An alternating inference chain joins either-or choices of any kind, and shows that one of its two ends is true.",
  "als-xy-wing": "An XY-wing in which each of the three cells may be a set of cells with one digit to spare.",
  nishio: "Following one digit alone from a supposition ends in a contradiction.",
  "cell-forcing-chains": "Every candidate of one cell leads to the same conclusion.",
  "unit-forcing-chains": "Every place for a digit in one row, column or box leads to the same conclusion.",
  "dynamic-forcing-chains":
    "Consequences that build on one another end in a contradiction, or in the same conclusion in every case.",
  "case-analysis": "No technique applies, so one candidate is tried, case by case, until every case has broken a rule.",
};
