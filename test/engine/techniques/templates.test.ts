import { expect, test } from "vitest";
import { budgetOf } from "../../../src/engine/budget.ts";
import { shapeOf } from "../../../src/engine/shape.ts";
import { boardOf } from "../../../src/engine/techniques/logic-board.ts";
import { applyStep, easiestStep } from "../../../src/engine/techniques/step.ts";
import { isExhausted } from "../../../src/engine/techniques/templates.ts";
import { generate } from "../../../src/index.ts";
import { placesIn, play, positionOf } from "./positions.ts";

/** Every way to take one cell from each list so that no two see each other. */
function templatesOf(shape, [cells, ...rest]) {
  if (!cells) return [[]];
  return cells.flatMap((cell) => {
    const left = rest.map((others) => others.filter((other) => !shape.peers[cell].includes(other)));
    return templatesOf(shape, left).map((template) => [cell, ...template]);
  });
}

test.each([{ box: [3, 3] }, { box: [3, 2] }, { box: [3, 2], variant: "x" }, { box: [3, 2], variant: "jigsaw" }])(
  "in %j, a digit is exhausted just when each place is in a template",
  (order) => {
    const answers = new Set();
    for (const seed of [1, 2, 3]) {
      const puzzle = generate({ ...order, level: "hard", seed });
      const shape = shapeOf(puzzle);
      const board = boardOf(shape, puzzle.givens);
      const position = positionOf(puzzle);
      while (board.emptyCells) {
        for (const digit of board.layout.digits) {
          const rows = board.layout.rows.map((row) => placesIn(position, row, digit)).filter(({ length }) => length);
          const units = shape.units.map((_, unit) => placesIn(position, unit, digit)).filter(({ length }) => length);
          const isWhole = (template) => units.every((cells) => cells.some((cell) => template.includes(cell)));
          const expected = new Set(templatesOf(shape, rows).filter(isWhole).flat()).size === rows.flat().length;
          expect(isExhausted(board, digit, budgetOf())).toBe(expected);
          answers.add(expected);
        }
        const step = easiestStep(board, { unique: true, budget: budgetOf() });
        applyStep(board, step);
        play(position, step);
      }
    }
    expect(answers.size).toBe(2);
  },
);
