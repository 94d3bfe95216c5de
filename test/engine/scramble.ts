import { shuffled } from "../../src/engine/random.ts";

const upTo = (count) => [...Array(count).keys()];

/** Any puzzle equivalent to this one. It shares no code with the engine's own disguise. */
export function scramble({ box: [width, height], givens }, random) {
  const side = width * height;
  const lines = (groups, size) =>
    shuffled(random, upTo(groups)).flatMap((group) => shuffled(random, upTo(size)).map((line) => group * size + line));
  const [rows, columns] = [lines(width, height), lines(height, width)];
  const labels = [0, ...shuffled(random, upTo(side)).map((label) => label + 1)];
  const at = (row, column) => labels[givens[row * side + column]];
  return random() < 0.5
    ? { box: [width, height], givens: rows.flatMap((row) => columns.map((column) => at(row, column))) }
    : { box: [height, width], givens: columns.flatMap((column) => rows.map((row) => at(row, column))) };
}

export function isRotationallySymmetric({ givens }) {
  return givens.every((digit, cell) => !digit === !givens.at(-1 - cell));
}
