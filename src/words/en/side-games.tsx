/** The pages of the side games. */
import { countOf, listOf, quoted } from "./grammar.ts";
import { type Counts, countsName, type Edge, edgeName, type Square, squareName } from "./side-outcomes.ts";

const RULES =
  "Take turns to draw a line between two dots. Close a box and it is yours, and you go again. Whoever has more boxes at the end wins.";

const SETUP_FIELDS = { rows: "Rows of boxes", columns: "Columns of boxes", seconds: "Seconds for each turn" };

export const words = {
  looks: {
    outside: "outside",
    wall: "wall",
    floor: "floor",
    goal: "goal",
    box: "box",
    "box on goal": "box on goal",
    you: "you",
    "you on goal": "you on goal",
  },
  directions: { up: "Up", left: "Left", down: "Down", right: "Right" },
  solved: "solved",
  survey: (player: Square, boxes: readonly Square[], goals: readonly Square[]) =>
    `You: ${squareName(player)}. Boxes: ${listOf(boxes.map(squareName))}. Goals: ${listOf(goals.map(squareName))}.`,
  dotsRules: RULES,
  dotsIntroduction: `For two people at one screen. ${RULES} If your time runs out you lose the turn, not the game.`,
  edge: (edge: Edge, isDrawn: boolean) => `${isDrawn ? "Drawn" : "Free"}: ${edgeName(edge)}`,
  setupFields: SETUP_FIELDS,
  badNumber: (field: keyof typeof SETUP_FIELDS, most: number, text: string) =>
    `${SETUP_FIELDS[field]} must be a whole number from 1 to ${most}${text && `, not ${quoted(text)}`}.`,

  sokoban: "Sokoban",
  moreGames: "More games",
  moreDescription: "Sokoban, Dots and Boxes, and some wheels to watch.",
  moreNote: "For a rest between Sudokus.",

  backToGame: "Back to your game",
  badMove: "That move was not understood",
  badSeen: (text: string) => `The field named seen holds a whole number, not ${quoted(text)}.`,
  missingAction: (expected: string) => `The field named action is missing. ${expected}`,
  unknownAction: (action: string, expected: string) => `This game has no action ${quoted(action)}. ${expected}`,

  fewerRows: "Fewer rows",
  moreRows: "More rows",
  fewerColumns: "Fewer columns",
  moreColumns: "More columns",
  wheels: "Wheels",
  wheelsDescription: "Nothing to win: a grid of turning wheels, each with one more point than the wheel before it.",
  startWheelsAfresh: "Start the wheels afresh",
  actionChoices: (actions: readonly string[]) => `An action is ${listOf(actions, "or")}.`,
  turnAgain: "Turn again",
  pause: "Pause",
  wheelsKeys: "The arrow keys grow and shrink the grid too.",
  wheelsCaption: (isGrowing: boolean, fewest: number, most: number) =>
    `Each wheel joins every pair of its points: ${isGrowing ? `from ${fewest} at the top left to ${most} at the bottom right` : most}. Red rises by row, green falls by column, and neighbours turn opposite ways.`,

  clockStopped: "Clock stopped",
  noTimeLimit: "No time limit",
  gameOver: "Game over",
  secondsLeft: (left: number) => `${countOf(left, "second")} left`,

  dotsAndBoxes: "Dots and Boxes",
  dotsDescription: "For two people at one screen. Take turns to join the dots, and close more boxes than your rival.",
  startNewGame: "Start a new game",
  dotsActions: "An action is wait, or draw: and the number of an edge on this board, such as draw:1.",
  playerBox: (owner: string) => `Player ${owner}’s box`,
  openBox: (sidesDrawn: number) => `Open box, ${countOf(sidesDrawn, "side")} drawn`,
  score: (score: number) => countOf(score, "box", "boxes"),
  toPlay: "to play",
  player: (player: string) => `Player ${player}`,
  playAgain: "Play again",
  scrollNote: (columns: number) => `Scroll sideways to see all ${columns} columns.`,
  latticeLabel: (rows: number, columns: number) => `${countOf(rows, "row")} of ${countOf(columns, "box", "boxes")}`,
  dotsKeys: "The arrow keys move between lines, and Enter draws one.",
  setUpGame: "Set up a new game",

  continueUnfinishedGame: "Continue your unfinished game",
  gameGone: "That game is no longer saved on this device.",
  startGame: "Start the game",
  range: (most: number) => `From 1 to ${most}.`,

  sokobanDescription: (levels: number) =>
    `Push every box onto a goal without getting one stuck. ${levels} levels, from gentle to knotty.`,
  levelRange: (levels: number, text: string) => `Sokoban has levels 1 to ${levels}, not ${quoted(text)}.`,
  noSuchLevel: "There is no such level",
  playFirstLevel: "Play level 1",
  sokobanTitle: (number: number) => `Sokoban, level ${number}`,
  startLevelAfresh: "Start this level afresh",
  lastLevel: "That was the last level!",
  wellDone: "Well done!",
  solvedIn: (attempt: Counts) => `Solved in ${countsName(attempt)}.`,
  nextLevel: "Next level",
  level: (number: number) => `Level ${number}`,
  undo: "Undo",
  restart: "Restart",
  sokobanKeys: "The arrow keys move, U undoes and R restarts.",
  sokobanRules: "Push every box onto a goal. You can push one box at a time, and never pull.",
  levels: "Levels",
};
