/** A board kept with plain sets, sharing no code with the techniques, and what can be checked against it. */
import { expect } from "vitest";
import { shapeOf } from "../../../src/engine/shape.ts";

export function positionOf(puzzle, shape = shapeOf(puzzle)) {
  const { givens } = puzzle;
  const all = Array.from({ length: shape.side }, (_, index) => index + 1);
  const position = { shape, digits: givens.map(() => 0), candidates: givens.map(() => new Set(all)) };
  play(position, { place: [...givens.entries()].filter(([, digit]) => digit), eliminate: [] });
  return position;
}

export function play({ shape, digits, candidates }, { place, eliminate }) {
  for (const [cell, digit] of eliminate) candidates[cell].delete(digit);
  for (const [cell, digit] of place) {
    digits[cell] = digit;
    candidates[cell].clear();
    for (const peer of shape.peers[cell]) candidates[peer].delete(digit);
  }
}

export function masksOf({ candidates }) {
  return candidates.map((set) => [...set].reduce((mask, digit) => mask + 2 ** (digit - 1), 0));
}

export function placesIn({ shape, candidates }, unit, digit) {
  return shape.units[unit].filter((cell) => candidates[cell].has(digit));
}

export function optionsOf(position, need) {
  const { side, cellCount } = position.shape;
  if (need < cellCount) return [...position.candidates[need]].map((digit) => [need, digit]);
  const digit = (need % side) + 1;
  return placesIn(position, Math.floor((need - cellCount) / side), digit).map((cell) => [cell, digit]);
}

const same = (a, b) => a[0] === b[0] && a[1] === b[1];
const clash = ({ peers }, a, b) => (a[0] === b[0] ? a[1] !== b[1] : a[1] === b[1] && peers[a[0]].includes(b[0]));

/** Whether one candidate can be chosen from each list without two of them clashing. */
function canChoose(shape, lists) {
  const [shortest, ...rest] = lists.toSorted((a, b) => a.length - b.length);
  const without = (chosen) => rest.map((list) => list.filter((other) => !clash(shape, chosen, other)));
  return !shortest || shortest.some((chosen) => canChoose(shape, without(chosen)));
}

/** The step changes something, agrees with the solution, and shows only what is on the board. */
export function expectTrueOf(position, step, solution) {
  const { place, eliminate, evidence } = step;
  const lists = step.basis.map((need) => optionsOf(position, need));
  const among = (list, candidate) => list.some((other) => same(other, candidate));
  const shown = [
    ...place,
    ...eliminate,
    ...evidence.candidates,
    ...evidence.links.flatMap(({ from, to }) => [from, to]),
  ];
  const isLink = ({ from, to, strong }) =>
    strong ? lists.some((list) => among(list, from) && among(list, to)) : clash(position.shape, from, to);
  expect({
    hasOneKindOfEffect: place.length ? place.length === 1 && !eliminate.length : eliminate.length > 0,
    hasArea: evidence.units.length > 0,
    repeats: eliminate.length - new Set(eliminate.map(String)).size,
    wrong: [
      ...place.filter(([cell, digit]) => solution[cell] !== digit),
      ...eliminate.filter(([cell, digit]) => solution[cell] === digit),
    ],
    absent: shown.filter(([cell, digit]) => !position.candidates[cell].has(digit)),
    falseLinks: evidence.links.filter((link) => !isLink(link)),
  }).toEqual({ hasOneKindOfEffect: true, hasArea: true, repeats: 0, wrong: [], absent: [], falseLinks: [] });
}

/** The needs that the step cites prove its conclusion by the rules alone. Uniqueness steps need more than the rules. */
export function isProvedByBasis(position, { place, eliminate, basis }) {
  const lists = basis.map((need) => optionsOf(position, need));
  const without = (candidate) => lists.map((list) => list.filter((other) => !same(other, candidate)));
  return (
    place.every((candidate) => !canChoose(position.shape, without(candidate))) &&
    eliminate.every((candidate) => !canChoose(position.shape, [[candidate], ...lists]))
  );
}
