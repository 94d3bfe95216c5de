/** One cell's content, in HTML and in words. It is built from strings, because every move renders every cell twice. */
import { bit, countDigits, digitsOf } from "../../engine/digits.ts";
import { makeCode } from "../../engine/puzzle.ts";
import { colourOf } from "../../game/board.ts";
import { cellName } from "../../words/en/names.ts";
import { cornerRows } from "../views/board-marks.ts";
import { groupsText } from "./rule-words.tsx";
import type { View } from "./view.ts";

/** Each colour comes with a pattern, and is named by both. */
export const COLOUR_NAMES = ["no colour", "green stripes", "purple dots", "orange checks", "teal bars"];
/** On a single candidate there is no room for a pattern, so each colour comes with an outline. */
export const INK_NAMES = ["no colour", "green circle", "purple dots", "orange square", "teal bars"];

/** "marks 2 7 in green circle, corner marks 4", or nothing. */
export function marksText({ game: { board }, digits, notes, symbols }: View, cell: number): string {
  if (digits[cell]) return "";
  const named = (digit: number): string => {
    const colour = colourOf(board, cell, digit);
    return symbols(digit) + (colour ? ` in ${INK_NAMES[colour]}` : "");
  };
  const listed = (kind: string, mask: number): string[] =>
    mask ? [`${kind} ${digitsOf(mask).map(named).join(" ")}`] : [];
  return [...listed("marks", notes[cell]), ...listed("corner marks", board.corners[cell])].join(", ");
}

/** What a cell holds, with the most useful fact first: "5, entered, clash" or "empty, marks 2 7". */
export function cellState(view: View, cell: number): string {
  const { game, digits, symbols } = view;
  const digit = digits[cell];
  let state = digit ? `${symbols(digit)}, ${game.puzzle.givens[cell] ? "given" : originOf(view, cell)}` : "empty";
  const marks = marksText(view, cell);
  if (marks) state += `, ${marks}`;
  if (view.clashing.has(cell)) state += ", clash";
  if (isShownWrong(view, cell)) state += ", wrong";
  for (const colour of digitsOf(game.board.colours[cell])) state += `, ${COLOUR_NAMES[colour]}`;
  return state;
}

function originOf({ game, digits }: View, cell: number): "entered" | "refused" {
  return digits[cell] === game.board.digits[cell] ? "entered" : "refused";
}

function isShownWrong(view: View, cell: number): boolean {
  return view.wrong.has(cell) && originOf(view, cell) === "entered";
}

/** The label names the cell's control. It is an attribute, so a text browser shows the bare digit. */
export function cellHtml(view: View, cell: number): string {
  const { game, digits, symbols } = view;
  const digit = digits[cell];
  let marks = digit ? ` class="d${digit}"` : "";
  let content = digit ? symbols(digit) : notesHtml(view, cell) + cornersHtml(view, cell);
  if (game.puzzle.givens[cell]) {
    marks += " data-given";
    content = `<b>${content}</b>`;
  }
  if (view.clashing.has(cell)) marks += " data-clash";
  if (originOf(view, cell) === "refused") marks += " data-refused";
  if (isShownWrong(view, cell)) marks += " data-wrong";
  if (!digit && view.notes[cell]) marks += ` data-notes="${makeCode(digitsOf(view.notes[cell]))}"`;
  if (!digit && game.board.corners[cell]) marks += ` data-corners="${makeCode(digitsOf(game.board.corners[cell]))}"`;
  if (!digit && countDigits(game.board.corners[cell]) > 4) marks += " data-crowded";
  if (game.board.colours[cell]) {
    const colours = digitsOf(game.board.colours[cell]);
    marks += ` data-colour="${colours.join(" ")}"`;
    content += `<u>${colours.map((colour) => `<u class="k${colour}"></u>`).join("")}</u>`;
  }
  const label = `${cellState(view, cell)}, ${cellName(view.shape, cell)}${groupsText(view, cell)}`;
  return `<span id="cell-${cell}" data-value="${digit}"${marks} role="img" aria-label="${label}">${content}</span>`;
}

function markHtml({ game, symbols }: View, cell: number, digit: number): string {
  const colour = colourOf(game.board, cell, digit);
  return `<i class="d${digit}${colour ? ` k${colour}` : ""}">${symbols(digit)}</i>`;
}

/**
 * Draws an element for each slot up to the highest note. Text browsers put `sub` in brackets, so notes differ from
 * entries.
 */
function notesHtml(view: View, cell: number): string {
  const mask = view.notes[cell];
  let slots = "";
  for (let digit = 1; bit(digit) <= mask; digit++) slots += mask & bit(digit) ? markHtml(view, cell, digit) : "<i></i>";
  return slots && `<sub>${slots}</sub>`;
}

/** One row along the top of the cell and one along the bottom. Text browsers put a caret before `sup`. */
function cornersHtml(view: View, cell: number): string {
  const mask = view.game.board.corners[cell];
  if (!mask) return "";
  const rows = cornerRows(mask);
  const html = rows.map((row) => `<span>${row.map((digit) => markHtml(view, cell, digit)).join("")}</span>`);
  return `<sup${rows[0].length > 4 ? ' class="most"' : ""}>${html.join("")}</sup>`;
}
