/** The pages of the side games. */
import { listOf, quoted } from "./grammar.ts";
import { type Edge, edgeName, type Square, squareName } from "./side-outcomes.ts";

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
};
