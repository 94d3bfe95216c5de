/** The controls and cards of a game's page. */

import type { DailyKind } from "../../calendar/daily-kinds.ts";
import type { Candidate } from "../../engine/puzzle.ts";
import type { Shape, UnitKind } from "../../engine/shape.ts";
import type { Step } from "../../engine/techniques/step.ts";
import type { View } from "../../web/play/view.ts";
import { capitalised, countOf, listOf, quoted } from "./grammar.ts";
import { headingOf } from "./heading.ts";
import { type CellStyle, wordsOf } from "./hints/words.ts";
import { cellName, dailyName } from "./names.ts";
import { COLOUR_NAMES, INK_NAMES, moveName, resultOf } from "./reports.ts";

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

function effectOf({ shape, symbols }: View, { place, eliminate }: Step, style: CellStyle): string {
  const words = wordsOf(shape, symbols, style);
  return place.length ? `${words.cell(place[0][0])} is ${words.digit(place[0][1])}` : words.ruledOut(eliminate);
}

export const words = {
  tools: {
    undo: "Undo",
    redo: "Redo",
    erase: "Erase",
    check: "Check",
    hint: "Hint",
    more: "More",
    pause: "Pause",
    resume: "Resume",
  },
  colour: (colour: number) => capitalised(COLOUR_NAMES[colour]),
  ink: (colour: number) => `Colour a candidate: ${INK_NAMES[colour]}`,
  readUnit: (kind: UnitKind) => `Read ${kind}`,
  left: "left",
  digitsLeft: (count: number) => `(${count} left)`,
  onOrOff: (isOn: boolean) => (isOn ? "on" : "off"),
  twoSavedGames: "This puzzle now has two saved games.",
  progress: (isWon: boolean, left: number) => (isWon ? "solved" : `with ${countOf(left, "cell")} to go`),
  otherGame: (href: string, progress?: string) => (
    <>
      Another game is saved here{progress && `, ${progress}`}. <a href={href}>Open the other game</a>
    </>
  ),
  losses: {
    unreadable: "The game saved on this device could not be opened, so this is a new one.",
    gone: "The game that you had here is no longer saved on this device, so this is a new one.",
    solved: "You have solved this daily. Its finished board is no longer kept, so this is a fresh one.",
  },

  chainProgress: (isCases: boolean, shown: number, all: number) => `${isCases ? "case" : "link"} ${shown} of ${all}`,
  rungProgress: (rung: number, rungs: number) => `${rung} of ${rungs}`,
  wholeChain: (isCases: boolean) => (isCases ? "Skip to the end" : "Show it all at once"),
  nextPart: (isCases: boolean) => (isCases ? "Next case" : "Next link"),
  effect: effectOf,
  premises: premisesText,
  severalSolutions: "This puzzle has more than one solution.",
  trueDigitRuledOut: (shape: Shape, cell: number) => `The true digit of ${cellName(shape, cell)} has been ruled out.`,
  replayedMove: (view: View, at: number) =>
    `Move ${at} of ${view.game.played}: ${moveName(view, view.game.moves[at - 1])}.`,
  sharedResult: (view: View, link: string) => `Pencilmark · ${headingOf(view.game).title} · ${resultOf(view)} ${link}`,
  nextDaily: (kind: DailyKind) => `Next: ${dailyName(kind)}`,

  readCell: "Read the cell",
  rated: (rating: string) => `rated ${rating}`,
  zoom: "Zoom",
  skipToDigits: "Skip to the digits",
  itIsMine: "It is mine, from my other device",
  borrowedGame: "This game came by a link with moves in it, so it sets no best time.",
  keys: "Keys",
  combinations: "Combinations",
  hintCost: "A hint forfeits a best time",
  resume: "Resume",
  pause: "Pause",

  modes: "What a digit does",
  pencilMarks: "Pencil marks",
  mark: "Mark",
  colourCandidate: "Colour a candidate",
  digit: "Digit",
  corner: "Corner",
  centre: "Centre",
  colourMode: "Colour",
  filters: "Light up candidates",
  light: "Light",
  pairs: "Pairs",
  colours: "Colours",
  keepOpen: "Keep open",
  moreTools: "More tools",
  allMarks: "All marks",
  automaticCandidates: "Automatic candidates:",
  fillAll: "Fill all",
  clearAll: "Clear all",
  cells: "Cells",
  selectSeveral: "Select several",
  checkCell: "Check cell",
  revealCell: "Reveal cell",
  readOut: "Read out",
  game: "Game",
  restart: "Restart",
  share: "Share",
  print: "Print",

  paused: "Paused",
  timerStopped: "The timer is stopped.",
  check: "Check",
  rewind: "Rewind to before the first mistake",
  learnTechnique: "Learn this technique",
  linesHeading: "What the lines mean",
  linesKey: "Solid lines: if one end is false, the other is true. Dashed: if one is true, the other is false.",
  otherMovesHere: "Other moves here",
  iKnowThat: "I know that",
  close: "Close",
  eraseThem: "Erase them",
  eraseIt: "Erase it",
  mistakeFirst: "A mistake comes first",
  bringItBack: "Bring it back",
  offerChoice: (shape: Shape, cell: number) =>
    `This puzzle has more than one solution, and no deduction was found here. A digit for ${cellName(shape, cell)} can be chosen from one of them.`,
  logicRunsOut: "Logic runs out",
  chooseForMe: "Choose for me",
  offerReveal: (isStuck: boolean, shape: Shape, cell: number) =>
    `${isStuck ? "No technique finds a step here." : "The search for a step gave up."} The digit in ${cellName(shape, cell)} can be revealed instead: that is a look at the solution, not a deduction.`,
  revealIt: "Reveal it",
  deadEnd: "A dead end",
  leaveDeadEnd: "Go back to before it",
  noHint: "No hint",
  whereToLook: "Where to look",
  whichTechnique: "Which technique?",
  showMeWhy: "Show me why",
  placeDigit: (symbol: string) => `Place the ${symbol}`,
  ruleThemOut: "Rule them out",
  ruleItOut: "Rule it out",

  theCourse: "The course",
  congratulations: "Congratulations!",
  bestYet: "Your best yet.",
  repeatedWin: "You have solved this puzzle before. Your record keeps the first win.",
  borrowedWin: "This game came with moves already made. It counts, but its time does not.",
  shareResult: "Share the result",
  home: "Home",
  review: "Review",
  replay: "Replay",
  playAgain: "Play again",
  yourRecord: "Your record",
  yourUsual: "Your usual",
  typical: "Typical",
  typicalTime: (minutes: number) => `${minutes} min`,
  streak: "Streak",
  streakLength: (days: number) => countOf(days, "day"),
  newPuzzle: "New puzzle",
  nextPuzzle: "Next puzzle",

  moveOutOfRange: (asked: string, last: number) =>
    `The move is ${quoted(asked)}, but this game’s moves run from 0 to ${last}.`,
  noSuchMove: "There is no such move",
  foldedStart: "The replay starts here: older moves are no longer kept.",
  theStart: "The start.",
  replayOf: (title: string) => `Replay of ${title}`,
  previous: "Previous",
  next: "Next",
  fromTheStart: "From the start",
  move: "Move",
  go: "Go",
  backToGame: "Back to your game",

  digits: "Digits",
};
