/** Puzzles for the tests of formats, and ways to write them that share nothing with the writers. */
import { readEach } from "../../src/library/formats.ts";

/** Its first row, first column and fifth row are empty on purpose: those are the cells that get lost. */
export const SPARSE = [
  ".........",
  "..7.3.9.1",
  ".1.9..4..",
  ".8..5..23",
  ".........",
  ".25.9.7.4",
  "...3..8.2",
  ".4...2.9.",
  ".6.18...5",
];
export const ROWS = [
  "4..2.1..7",
  "..7.3.9.1",
  "31.9..4..",
  "98..5..23",
  "..6...1..",
  "12..9.7.4",
  "...3..8.2",
  ".4...2.9.",
  "2..18...5",
];
export const LINE = ROWS.join("");

export function puzzleOf(rows, box = [3, 3]) {
  return { box, givens: [...rows.join("")].map((cell) => Number.parseInt(cell, 36) || 0) };
}

export const PUZZLE = puzzleOf(ROWS);

/** A full grid of any shape: each row is the one above, shifted. */
export function solvedGrid([width, height]) {
  const side = width * height;
  return Array.from({ length: side * side }, (_, cell) => {
    const row = Math.floor(cell / side);
    return ((width * (row % height) + Math.floor(row / height) + cell) % side) + 1;
  });
}

/** A full grid with about a third of its cells emptied. */
export function patterned(box) {
  return { box, givens: solvedGrid(box).map((digit, cell) => ((cell * cell + (cell >> 2)) % 7 < 2 ? 0 : digit)) };
}

export function chunks(items, size) {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

/** Each row as cells with `between` between them and `blank` for an empty one. */
export function joined(rows, between, blank = ".") {
  return rows.map((row) => [...row].map((cell) => (cell === "." ? blank : cell)).join(between));
}

export function lines(...parts) {
  return parts.flat().join("\n");
}

export function results(text, options?) {
  return [...readEach(text, options)];
}

/** Puzzles as they are, and faults as "line:column message". */
export function outcomes(text, options?) {
  return results(text, options).map((result) =>
    "fault" in result ? `${result.fault.line}:${result.fault.column} ${result.fault.message}` : result.puzzle,
  );
}

/** The usual boxes, with two cells swapped between the first and the second. */
export const REGIONS = [
  "111122333",
  "111222333",
  "112222333",
  "444555666",
  "444555666",
  "444555666",
  "777888999",
  "777888999",
  "777888999",
];
