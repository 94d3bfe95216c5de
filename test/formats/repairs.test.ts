import { describe, expect, test } from "vitest";
import { createReader } from "../../src/library/formats.ts";
import { joined, LINE, lines, outcomes, PUZZLE, puzzleOf, ROWS, results, SPARSE } from "./samples.ts";

const each = (rows, between, blank, write) => lines(joined(rows, between, blank).map(write));
const digitsAs = (rows, replacement) => lines(joined(rows, " ")).replace(/\d/g, replacement);
const NAMES = ["white_large_square", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

/** [name, a word of the assumption, write] */
const SPELLINGS = [
  ["# for a blank", "#", (rows) => lines(joined(rows, "", "#"))],
  ["# for a blank, spaced, under a heading", "#", (rows) => lines("# Puzzle 12", joined(rows, " ", "#"))],
  ["# for a blank on one line", "#", (rows) => joined(rows, "", "#").join("")],
  ...["#", "//", "///", ";;", "%", "--", "10 DATA"].map((mark) => [
    `rows after ${mark}`,
    "comment",
    (rows) => each(rows, " ", "0", (row) => `${mark} ${row}`),
  ]),
  [
    "a LaTeX table",
    "LaTeX",
    (rows) =>
      lines(
        "\\begin{tabular}{|*{9}{c|}}",
        each(rows, " & ", "", (row) => `${row} \\\\ \\hline`),
      ),
  ],
  ["a LaTeX array", "LaTeX", (rows) => each(rows, "&", "\\cdot", (row) => `${row}\\\\`)],
  ["rows set in LaTeX", "LaTeX", (rows) => each(rows, ",", " ", (row) => `\\setrow {${row}}`)],
  ["one cell a line", "each line", (rows) => [...joined(rows, "", "0").join("")].join("\r\n")],
  ["Markdown's bold", "bold", (rows) => digitsAs(rows, "**$&**")],
  ["HTML's bold", "bold", (rows) => digitsAs(rows, '<span class="given">$&</span>')],
  ["a forum's bold", "bold", (rows) => digitsAs(rows, "[b]$&[/b]")],
  ["a terminal's bold", "bold", (rows) => digitsAs(rows, "\x1b[1m$&\x1b[0m")],
  ["a box for each cell", "brackets", (rows) => each(rows, "][", " ", (row) => `[${row}]`)],
  ["Rust's options", "brackets", (rows) => each(rows, ", ", "None", (row) => `[${row}],`).replace(/\d/g, "Some($&)")],
  ["line breaks written out", "marks", (rows) => rows.join("\\n")],
  ["quoted-printable mail", "marks", (rows) => rows.join("").replace(/.{75}/, "$&=\n")],
  ["MATLAB's continued lines", "marks", (rows) => `A = [${joined(rows, " ", "0").join("; ...\n")}];`],
  ["names of emoji", "emoji", (rows) => lines(rows).replace(/./g, (cell) => `:${NAMES[Number(cell) || 0]}:`)],
  ["a matrix printed by R", "labels", (rows) => each(rows, "    ", "0", (row, index) => ` [${index + 1},]    ${row}`)],
];

describe.each(SPELLINGS)("%s", (_, word, write) => {
  test("is read, and the repair is named", () => {
    for (const rows of [ROWS, SPARSE]) {
      expect(results(write(rows))).toMatchObject([
        { puzzle: puzzleOf(rows), assumptions: expect.arrayContaining([expect.stringContaining(word)]) },
      ]);
    }
  });

  test("gives no puzzle once a cell or a row is lost", () => {
    for (const rows of [ROWS.with(3, ROWS[3].slice(1)), ROWS.slice(1)]) {
      expect(results(write(rows)).filter(({ puzzle }) => puzzle)).toEqual([]);
    }
  });
});

test("grids side by side are read from left to right", () => {
  const text = lines(ROWS.map((row, index) => `${row}${index === 4 ? " => " : "    "}${SPARSE[index]}`));
  expect(outcomes(text)).toEqual([PUZZLE, puzzleOf(SPARSE)]);
});

test("a puzzle in a comment is not meant when there is another", () => {
  expect(
    outcomes(
      lines(
        each(SPARSE, "", ".", (row) => `# ${row}`),
        ROWS,
      ),
    ),
  ).toEqual([PUZZLE]);
});

test("a rule of equals signs does not continue on the next line", () => {
  expect(outcomes(lines("Sudoku 12", "=========", ROWS[2], ROWS))).toEqual([expect.stringContaining("has 10 rows")]);
});

test("a slip is named where it stands, whatever the repair", () => {
  const short = ROWS.with(3, "98..5..2");
  expect(outcomes(lines(joined(short, "", "#")))).toEqual(["4:8 row 4 has 8 cells, expected 9"]);
  expect(outcomes(each(short, "", ".", (row) => `// ${row}`))).toEqual(["4:11 row 4 has 8 cells, expected 9"]);
});

test("the faults of a long text are not held back", () => {
  const faults = [...createReader().push(`${LINE.slice(1)}\n`.repeat(300))];
  expect(faults.length).toBeGreaterThan(290);
});
