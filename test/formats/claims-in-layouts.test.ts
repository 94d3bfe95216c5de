import { expect, test } from "vitest";
import { EASY } from "../puzzles.ts";
import { results } from "./samples.ts";

const UNIQUE = EASY.givens.join("");
/** With its last three rows empty, it has several solutions. */
const OPEN = UNIQUE.slice(0, 54).padEnd(81, "0");

const LAYOUTS: ((words: string, cells: string) => string)[] = [
  (words, cells) => `${words}\n${cells.replace(/.{9}/g, "$&\n")}`,
  (words, cells) => `name,puzzle\n"${words}",${cells}`,
  (words, cells) => JSON.stringify({ title: words, puzzle: cells }),
];

function isReadAsOrdinary(text: string): boolean {
  return results(text).some(({ puzzle }) => puzzle && !puzzle.rules?.length);
}

test.each([
  "X-Sudoku",
  "Hypersudoku",
  "Kropki",
  "Sudoku (X)",
  "Diagonaal sudoku",
  "Offset Sudoku",
  "Chess Sudoku",
  "No digit touches itself, even at a corner.",
  "The centres of the nine boxes contain 1 to 9.",
  "Same digits are not allowed a chess knight apart.",
  "Can you solve it with no consecutive neighbours?",
  "Special rules apply: see the picture",
])("%j is not dropped, as a heading or as a field with no space beside the cells", (words) => {
  expect(LAYOUTS.map((layout) => isReadAsOrdinary(layout(words, OPEN)))).toEqual([false, false, false]);
});

test.each([
  ["Diagonal", UNIQUE],
  ["Hyper hard", UNIQUE],
  ["Each row, column and box must contain the digits 1 to 9.", OPEN],
  ["The givens have diagonal symmetry", OPEN],
])("%j adds no rule", (words, cells) => {
  expect(LAYOUTS.map((layout) => isReadAsOrdinary(layout(words, cells)))).toEqual([true, true, true]);
});

test("a field that is switched off adds no rule", () => {
  expect(isReadAsOrdinary(JSON.stringify({ puzzle: OPEN, windoku: false, cages: [] }))).toBe(true);
});
