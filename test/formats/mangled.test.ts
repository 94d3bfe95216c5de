import * as fc from "fast-check";
import { expect, test } from "vitest";
import { budgetOf } from "../../src/engine/budget.ts";
import { checkPuzzle } from "../../src/engine/puzzle.ts";
import { createReader } from "../../src/library/formats.ts";
import { outcomes, PUZZLE, ROWS, results, SPARSE } from "./samples.ts";
import { SPELLINGS } from "./spellings.ts";

const spelling = fc.constantFrom(...SPELLINGS.map(([, , write]) => write));
const text = fc.tuple(spelling, fc.constantFrom(ROWS, SPARSE)).map(([write, rows]) => write(rows));
const debris = fc.constantFrom(..."0159.,;:|-+*x \t\n\r\"'[]{}()<>#…", "", "", "<table>", "<GRID>", "3x3:", "\ud800");

const mangled = fc
  .tuple(
    fc.array(text, { minLength: 1, maxLength: 2 }),
    fc.array(fc.tuple(fc.nat(), fc.nat(12), debris), { maxLength: 5 }),
  )
  .map(([texts, edits]) =>
    edits.reduce((whole, [place, cut, inserted]) => {
      const at = (place * 7919) % (whole.length + 1);
      return whole.slice(0, at) + inserted + whole.slice(at + cut);
    }, texts.join("\n")),
  );

test("mangled text gives well-formed puzzles, or faults that point into it", async () => {
  await fc.assert(
    fc.property(mangled, (input) => {
      const lines = input.split(/\r\n|\r|\n/);
      const all = results(input, { budget: budgetOf(10_000) });
      expect(all.length).toBeGreaterThan(0);
      for (const { puzzle, fault } of all) {
        if (puzzle) expect(checkPuzzle(puzzle, 100)).toBe(puzzle);
        else expect(fault.column).toBeLessThanOrEqual(lines[fault.line - 1].length + 1);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("where a text is cut into pieces makes no difference", async () => {
  await fc.assert(
    fc.property(mangled, fc.integer({ min: 1, max: 60 }), (input, size) => {
      const reader = createReader();
      const streamed = [];
      for (let at = 0; at < input.length; at += size) streamed.push(...reader.push(input.slice(at, at + size)));
      expect([...streamed, ...reader.end()]).toEqual(results(input));
    }),
    { seed: 2, numRuns: 120 },
  );
});

// In these the damaged text is exactly how another puzzle is written: an id takes the place of a lost row, or a space of a lost cell.
const UNCHECKABLE = /an id of nine|spaces between bars/;

test.each(SPELLINGS.filter(([name]) => !UNCHECKABLE.test(name)))(
  "%s: a lost or extra cell or row is never misread in silence",
  (_, __, write) => {
    const usualNotes = results(write(ROWS))[0].assumptions;
    const damaged = [0, 3, 8].flatMap((row) => [
      ROWS.with(row, ROWS[row].slice(1)),
      ROWS.with(row, `${ROWS[row]}6`),
      ROWS.toSpliced(row, 1),
      ROWS.toSpliced(row, 0, "6.......1"),
    ]);
    for (const rows of damaged) {
      const all = results(write(rows));
      const isFlagged = all.some(({ fault, assumptions }) => fault || String(assumptions) !== String(usualNotes));
      if (!isFlagged) expect(all, write(rows)).toMatchObject([{ puzzle: PUZZLE }]);
    }
  },
);

test("prose above and below changes nothing", async () => {
  const prose = fc.constantFrom(
    ...["Sudoku 7", "Daily #1234 (hard)", "25/12/2024", "2024-12-25 10:15", "Rated 7.2/1.2/1.2", "Page 1 of 12"],
    ...[
      "Help, I'm stuck :(",
      "=========",
      "Time: 12:34",
      "Call 555-0100",
      "難易度 3",
      "EASY",
      "-- Ann",
      "© 2024 Example",
    ],
  );
  await fc.assert(
    fc.property(spelling, prose, prose, fc.constantFrom("\n", "\n\n"), (write, above, below, gap) => {
      expect(outcomes([above, write(ROWS), below].join(gap))).toEqual([PUZZLE]);
    }),
    { seed: 3, numRuns: 400 },
  );
});

test("a long file is given out as it comes in", () => {
  for (const one of [`${ROWS.join("")}\n`, `${ROWS.join("\n")}\n\n`, `${ROWS.join("\n")}\n`]) {
    const reader = createReader();
    expect([...reader.push(one.repeat(1100))].length).toBeGreaterThanOrEqual(1000);
  }
});
