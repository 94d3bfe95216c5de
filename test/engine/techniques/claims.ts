/** Reads an explanation as a person would, and checks each claim in it against the board. */
import { unitName } from "../../../src/words/en/names.ts";
import { placesIn, play } from "./positions.ts";

const NUMBERS = String.raw`\d+(?:(?:, \d+)* (?:and|or) \d+)?`;
const CELL = String.raw`r\d+c\d+`;
const CELLS = `${CELL}(?:(?:, ${CELL})* (?:and|or) ${CELL})?`;
const UNIT = String.raw`(?:(?:row|column|box|region) \d+|the [a-z-]+ (?:box|diagonal|window)|the cage at row \d+, column \d+)`;
const LINES = `(?:rows|columns) ${NUMBERS}`;

const numbersIn = (text) => text.match(/\d+/g).map(Number);
const sameSet = (a, b) => String([...new Set(a)].sort()) === String([...new Set(b)].sort());

function cellsIn({ side }, text) {
  return [...text.matchAll(/r(\d+)c(\d+)/g)].map(([, row, column]) => (row - 1) * side + (column - 1));
}

const unitIn = (shape, text) => shape.groups.findIndex((_, unit) => unitName(shape, unit) === text);
const linesIn = (shape, text) =>
  numbersIn(text).map((number) => (text.startsWith("row") ? 0 : shape.side) + number - 1);

/** "column 2" within a row, or a cell's name. */
function cellsWithin(shape, unit, text) {
  return text.includes(" ") ? [shape.groups[unit][numbersIn(text)[0] - 1]] : cellsIn(shape, text);
}

const held = ({ candidates }, cells) => cells.flatMap((cell) => [...candidates[cell]]);
const sees = ({ shape }, a, b) => shape.peers[a].includes(b);
const allSee = (position, cells) => cells.every((a) => cells.every((b) => a === b || sees(position, a, b)));
const holders = ({ candidates }, cells, digit) => cells.filter((cell) => candidates[cell].has(Number(digit)));
const placesAre = (position, unit, digit, cells) =>
  sameSet(placesIn(position, unitIn(position.shape, unit), Number(digit)), cellsIn(position.shape, cells));

/** The cells of each "r1c1 and r1c2 (1, 2 or 3)" in a text. */
const setsIn = ({ shape }, text) =>
  [...text.matchAll(new RegExp(`(${CELLS}) \\(`, "g"))].map(([, cells]) => cellsIn(shape, cells));
const hasOneToSpare = (position, cells) =>
  allSee(position, cells) && new Set(held(position, cells)).size === cells.length + 1;
const areJoined = (position, first, second, digit) =>
  holders(position, first, digit).every((a) => holders(position, second, digit).every((b) => sees(position, a, b)));

function liesIn(position, bases, digit, covers, fins = []) {
  const covered = [...fins, ...linesIn(position.shape, covers).flatMap((unit) => position.shape.groups[unit])];
  const places = linesIn(position.shape, bases).flatMap((unit) => placesIn(position, unit, Number(digit)));
  return numbersIn(bases).length === numbersIn(covers).length && places.every((cell) => covered.includes(cell));
}

/** Replays a case analysis: each single must be one, each split must be whole, and each failure must be real. */
function casesHold(start, text) {
  const { shape } = start;
  const positions = new Map();
  const promised = [];
  const supposed = [];
  const holds = text.split(/(?=case [\d.]+: )/).every((branch, index) => {
    const label = index ? /^case ([\d.]+):/.exec(branch)[1] : "";
    const before = index ? positions.get(label.replace(/\.?\d+$/, "")) : start;
    const position = { shape, digits: [...before.digits], candidates: before.candidates.map((set) => new Set(set)) };
    positions.set(label, position);
    const [filled, outcome] = branch.split(". now ");
    const singles = [...filled.matchAll(new RegExp(`(${CELL}) is (\\d+)`, "g"))].map(([, name, text], order) => {
      const [[cell], digit] = [cellsIn(shape, name), Number(text)];
      const isSingle =
        position.candidates[cell].size === 1 ||
        shape.unitsOf[cell].some((unit) => placesIn(position, unit, digit).length === 1);
      const isOpen = position.candidates[cell].has(digit);
      if (index && !order) supposed.push(`${label} ${cell} ${digit}`);
      play(position, { place: [[cell, digit]], eliminate: [] });
      return isOpen && (isSingle || !order);
    });
    const [, unit, digit] = new RegExp(`^(${UNIT}) has (?:its|no place for an?) (\\d+)`).exec(outcome) ?? [];
    const [cell] = cellsIn(shape, outcome);
    const options = unit
      ? placesIn(position, unitIn(shape, unit), Number(digit)).map((place) => `${place} ${digit}`)
      : [...position.candidates[cell]].map((each) => `${cell} ${each}`);
    const isMet = unit
      ? shape.units[unitIn(shape, unit)].some((own) => position.digits[own] === Number(digit))
      : position.digits[cell] > 0;
    promised.push(...options.map((option, number) => `${label}${label && "."}${number + 1} ${option}`));
    return singles.every(Boolean) && !isMet && outcome.includes("this case fails") === !options.length;
  });
  return holds && sameSet(promised, supposed);
}

/** Each claim: its wording, and whether it holds given the position, the step and the wording's parts. */
export const CLAIMS = {
  "last cell": [
    String.raw`^(${UNIT}) has one empty cell and lacks only an? (\d+)`,
    ({ shape, digits }, _, unit, digit) => {
      const present = shape.groups[unitIn(shape, unit)].map((cell) => digits[cell]).filter(Boolean);
      return present.length === shape.side - 1 && !present.includes(Number(digit));
    },
  ],
  "hidden single": [
    String.raw`^(${UNIT}) needs an? (\d+)\.(.*) only (${CELL}) is left`,
    (position, _, unitText, digit, reasons, left) => {
      const { shape, digits } = position;
      const blocking = [...reasons.matchAll(new RegExp(`(${UNIT}) already has one`, "g"))];
      const [, ruledOut] = new RegExp(`has been ruled out of (${CELLS})`).exec(reasons) ?? [];
      const closed = [
        ...blocking.flatMap(([, unit]) => shape.groups[unitIn(shape, unit)]),
        ...(ruledOut ? cellsIn(shape, ruledOut) : []),
      ];
      const unit = unitIn(shape, unitText);
      const open = shape.groups[unit].filter((cell) => !digits[cell] && !closed.includes(cell));
      return sameSet(open, cellsIn(shape, left)) && sameSet(open, placesIn(position, unit, Number(digit)));
    },
  ],
  blocker: [
    String.raw`(${UNIT}) already has one, (?:in|at) (${CELL}|(?:row|column) \d+)`,
    ({ shape, digits }, step, unitText, where) => {
      const unit = unitIn(shape, unitText);
      const [cell] = cellsWithin(shape, unit, where);
      return (
        shape.groups[unit].includes(cell) && digits[cell] === step.place[0][1] && step.evidence.cells.includes(cell)
      );
    },
  ],
  "naked single": [
    String.raw`^only (\d+) fits in (${CELL}): (.*)`,
    (position, _, digit, cell, reasons) =>
      sameSet(held(position, cellsIn(position.shape, cell)), [Number(digit)]) &&
      new Set(numbersIn(`${digit} ${reasons.replace(new RegExp(UNIT, "g"), "")}`)).size === position.shape.side,
  ],
  "seen digits": [
    `[:;] (${UNIT}) has (${NUMBERS})`,
    ({ shape, digits }, _, unit, list) =>
      numbersIn(list).every((digit) => shape.groups[unitIn(shape, unit)].some((cell) => digits[cell] === digit)),
  ],
  lock: [
    String.raw`^in (${UNIT}), every place left for an? (\d+) is in (${UNIT}),`,
    (position, _, base, digit, cover) =>
      placesIn(position, unitIn(position.shape, base), Number(digit)).every((cell) =>
        position.shape.groups[unitIn(position.shape, cover)].includes(cell),
      ),
  ],
  fish: [
    String.raw`^in (${LINES}), every place left for an? (\d+) is in (${LINES})`,
    (position, _, bases, digit, covers) => liesIn(position, bases, digit, covers),
  ],
  "finned fish": [
    String.raw`^in (${LINES}), (\d+) fits only in (${LINES}), and the fins? (${CELLS})`,
    (position, _, bases, digit, covers, fins) => liesIn(position, bases, digit, covers, cellsIn(position.shape, fins)),
  ],
  "naked set": [
    `cells can hold only (${NUMBERS}): (${CELLS})`,
    (position, _, digits, cells) => sameSet(held(position, cellsIn(position.shape, cells)), numbersIn(digits)),
  ],
  "hidden set": [
    String.raw`^in (${UNIT}), the digits (${NUMBERS}) can go only in \w+ cells: (${CELLS})`,
    (position, _, unit, digits, cells) =>
      sameSet(
        numbersIn(digits).flatMap((digit) => placesIn(position, unitIn(position.shape, unit), digit)),
        cellsIn(position.shape, cells),
      ),
  ],
  "candidates in brackets": [
    String.raw`(${CELLS}) \((${NUMBERS})\)`,
    (position, _, cells, digits) => sameSet(held(position, cellsIn(position.shape, cells)), numbersIn(digits)),
  ],
  "a cell's candidates": [
    String.raw`(?:^|rectangle, and )(${CELLS}) (?:is|are each) (${NUMBERS})\.`,
    (position, _, cells, digits) =>
      cellsIn(position.shape, cells).every((cell) => sameSet(held(position, [cell]), numbersIn(digits))),
  ],
  "a digit's places": [
    String.raw`^(${UNIT}) has its (\d+) in (${CELLS})`,
    (position, _, unit, digit, cells) => placesAre(position, unit, digit, cells),
  ],
  "second link": [
    String.raw`^${UNIT} has its (\d+) in [^.]+, and (${UNIT}) in (${CELLS})\.`,
    (position, _, digit, unit, cells) => placesAre(position, unit, digit, cells),
  ],
  "empty rectangle": [
    String.raw`^(${UNIT}) has its (\d+) in (${UNIT}) or (${UNIT}),`,
    (position, _, box, digit, ...lines) =>
      placesIn(position, unitIn(position.shape, box), Number(digit)).every((cell) =>
        lines.some((line) => position.shape.unitsOf[cell].includes(unitIn(position.shape, line))),
      ),
  ],
  "cells that see each other": [
    `(?:only one of (${CELLS}) can be|(${CELLS}) (?:cannot both be|see each other))`,
    (position, _, several, two) => allSee(position, cellsIn(position.shape, several ?? two)),
  ],
  "far ends": [
    String.raw`so (${CELLS}) is\. (${CELLS}) sees? `,
    (position, _, ends, victims) =>
      cellsIn(position.shape, ends).every((a) => cellsIn(position.shape, victims).every((b) => sees(position, a, b))),
  ],
  "sees every place": [
    `(${CELLS}) sees? every (${NUMBERS}) here`,
    (position, step, victims, digits) =>
      numbersIn(digits).every((digit) =>
        areJoined(position, cellsIn(position.shape, victims), step.evidence.cells, digit),
      ),
  ],
  pivot: [
    String.raw`^the pivot ([^.]+)\.`,
    (position, _, text) => {
      const [[pivot], ...arms] = setsIn(position, text);
      return arms.every(([arm]) => sees(position, pivot, arm));
    },
  ],
  "w-wing": [
    String.raw`^(${CELLS}) are each [^.]+\. if both were (\d+), (${UNIT}) would have no place`,
    (position, _, wings, digit, unit) =>
      placesIn(position, unitIn(position.shape, unit), Number(digit)).every((cell) =>
        cellsIn(position.shape, wings).some((wing) => sees(position, wing, cell)),
      ),
  ],
  "remote pair": [
    String.raw`^(${CELLS}) are each [^.]+\. each sees the next`,
    (position, _, cells) =>
      cellsIn(position.shape, cells).every((cell, index, all) => !index || sees(position, cell, all[index - 1])),
  ],
  colours: [
    `two colours: (${CELLS}), against (${CELLS})`,
    ({ shape }, step, ...colours) =>
      step.evidence.links.every(({ from, to }) =>
        colours.every((colour) => cellsIn(shape, colour).includes(from[0]) !== cellsIn(shape, colour).includes(to[0])),
      ),
  ],
  "a digit to spare": [
    "^([^.]*have one spare digit[^.]*)",
    (position, _, text) => setsIn(position, text).every((cells) => hasOneToSpare(position, cells)),
  ],
  "joined sets": [
    String.raw`^([^.]+)\. they cannot both hold (\d+)(?:, nor both (\d+))?`,
    (position, _, text, x, y = x) => [x, y].every((digit) => areJoined(position, ...setsIn(position, text), digit)),
  ],
  "joined wings": [
    String.raw`^([^.]+)\. the pivot takes (\d+) from the first wing or (\d+) from`,
    (position, _, text, x, y) => {
      const [pivot, first, second] = setsIn(position, text);
      return areJoined(position, pivot, first, x) && areJoined(position, pivot, second, y);
    },
  ],
  "shared units": [
    String.raw`^(${CELLS}) \([^)]+\) share (${UNIT}) with (${CELLS}) \([^)]+\), and (${UNIT}) with (${CELLS})`,
    ({ shape }, _, core, line, inLine, box, inBox) =>
      cellsIn(shape, core + inLine).every((cell) => shape.unitsOf[cell].includes(unitIn(shape, line))) &&
      cellsIn(shape, core + inBox).every((cell) => shape.unitsOf[cell].includes(unitIn(shape, box))),
  ],
  "inference in a cell": [
    String.raw`(${CELL}) is not (${NUMBERS}),(?: so)? it is (\d+)`,
    (position, _, cell, off, on) => sameSet(held(position, cellsIn(position.shape, cell)), numbersIn(`${off} ${on}`)),
  ],
  "inference in a unit": [
    String.raw`(${CELLS}) (?:is|are) not (\d+),(?: so)? (${UNIT}) has its \d+ in (${CELLS})\.`,
    (position, _, off, digit, unit, on) => placesAre(position, unit, digit, off + on),
  ],
  "deadly loop": [
    String.raw`^(${CELLS}) form a [^.]+\. with only (${NUMBERS}), they could swap`,
    (position, _, cellsText, pair) => {
      const cells = cellsIn(position.shape, cellsText);
      return (
        position.shape.groups.every((unit) => [0, 2].includes(unit.filter((cell) => cells.includes(cell)).length)) &&
        cells.every((cell) => numbersIn(pair).some((digit) => position.candidates[cell].has(digit)))
      );
    },
  ],
  "confined to the corners": [
    String.raw`^(${CELLS}) form .* in (${LINES}|row \d+ and column \d+), (\d+) fits only in these corners`,
    (position, _, corners, lines, digit) =>
      lines
        .split(/ and (?=column)/)
        .flatMap((text) => linesIn(position.shape, text))
        .flatMap((line) => placesIn(position, line, Number(digit)))
        .every((cell) => cellsIn(position.shape, corners).includes(cell)),
  ],
  "nearly a grave": [
    `^every empty cell has two candidates, except (${CELLS})`,
    ({ shape, candidates }, _, cells) =>
      sameSet(
        [...candidates.keys()].filter((cell) => ![0, 2].includes(candidates[cell].size)),
        cellsIn(shape, cells),
      ),
  ],
  "case analysis": ["^no technique applies[^.]+\\. (.*)", (position, _, text) => casesHold(position, text)],
  "what is ruled out": [
    String.raw`(?:^|\. )([^.]* cannot be ${NUMBERS})\.$`,
    ({ shape }, step, last) => {
      const clause = new RegExp(`(${CELLS})(?: sees? .*, so (?:it|they))? cannot be (${NUMBERS})`, "g");
      const said = [...last.replace(/^but .* each other/, "").matchAll(clause)].flatMap(([, cells, digits]) =>
        numbersIn(digits).flatMap((digit) => cellsIn(shape, cells).map((cell) => `${cell},${digit}`)),
      );
      return sameSet(said, step.eliminate.map(String));
    },
  ],
};

const PATTERNS = Object.entries(CLAIMS).map(([name, [wording, holds]]) => [name, new RegExp(wording, "g"), holds]);

/** Every claim that the text makes, by name, and whether it holds. */
export function claimsIn(text, position, step) {
  return PATTERNS.flatMap(([name, pattern, holds]) =>
    [...text.toLowerCase().matchAll(pattern)].map(([, ...parts]) => ({ name, holds: holds(position, step, ...parts) })),
  );
}
