import { parseCode } from "../../src/engine/puzzle.ts";
import { solve } from "../../src/engine/solve/solve.ts";

export const hrefOf = (page, selector) => page.one(selector).getAttribute("href");

/** The candidates that a drill's board offers, by cell. */
export function candidatesOn(page) {
  return page.all(".drill-board td").map((cell) => [...cell.querySelectorAll("i")].map((i) => Number(i.textContent)));
}

/** The digits of a drill's board, as a screen reader is told them. */
export function digitsOn(page) {
  return page.all("[name=cell]").map((radio) => Number.parseInt(radio.getAttribute("aria-label"), 10) || 0);
}

export const solutionOn = (page) => solve({ box: [3, 3], givens: digitsOn(page) }).solution;

const CELLS = [...Array(81).keys()];
const rowOf = (cell) => Math.floor(cell / 9);
const boxOf = (cell) => 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3);

/** The marks of every pointing on a 9×9 drill, found without the engine. */
export function pointingsOn(page) {
  const candidates = candidatesOn(page);
  return CELLS.flatMap((index) => {
    const [box, digit] = [rowOf(index), (index % 9) + 1];
    const places = CELLS.filter((cell) => candidates[cell].includes(digit));
    const inside = places.filter((cell) => boxOf(cell) === box);
    return [rowOf, (cell) => cell % 9]
      .filter((lineOf) => new Set(inside.map(lineOf)).size === 1)
      .map((lineOf) => places.filter((cell) => boxOf(cell) !== box && lineOf(cell) === lineOf(inside[0])))
      .filter((cells) => cells.length)
      .map((cells) => cells.map((cell) => `${cell}.${digit}`));
  });
}

/** Submits a drill's form. `me` is a visitor or a phone. */
export const answer = (me, page, fields) => me.post(page.one("#drill").getAttribute("action"), fields);

/** Plays a 9×9 game to its end. */
export async function finish(me, game) {
  const { solution } = solve(parseCode([3, 3], game.url.split("?")[0].split("/").at(-1)));
  const left = CELLS.filter((cell) => game.digits[cell] !== solution[cell]);
  let page = game;
  for (const cell of left) page = await me.press(page, `place:${solution[cell]}`, cell);
  return page;
}
