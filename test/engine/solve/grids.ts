import { seededRandom, shuffled } from "../../../src/engine/random.ts";

/** A puzzle from its rows, one character a cell, with spaces between rows. */
export function puzzleOf(box, rows) {
  return { box, givens: [...rows.replaceAll(" ", "")].map((character) => Number.parseInt(character, 36) || 0) };
}

/** A full grid that no solver had a hand in: each row is the first shifted along, and then all is shuffled. */
export function fullGrid([width, height], random) {
  const side = width * height;
  const order = (count) => shuffled(random, Array(count).keys());
  const lines = (blocks, size) => order(blocks).flatMap((block) => order(size).map((line) => block * size + line));
  const digits = order(side);
  const columns = lines(height, width);
  return lines(width, height).flatMap((row) =>
    columns.map((column) => 1 + digits[((row % height) * width + Math.floor(row / height) + column) % side]),
  );
}

/** A puzzle that has a solution, with this share of its cells given. */
export function thinned(box, share, seed) {
  const random = seededRandom(seed);
  const givens = fullGrid(box, random);
  for (const cell of shuffled(random, givens.keys()).slice(Math.round(share * givens.length))) givens[cell] = 0;
  return { box, givens };
}

/** An otherwise empty grid, from [row, column, digit] triples that count rows and columns from 0. */
export function sparse(box, placements) {
  const side = box[0] * box[1];
  const givens = Array(side * side).fill(0);
  for (const [row, column, digit] of placements) givens[row * side + column] = digit;
  return { box, givens };
}
