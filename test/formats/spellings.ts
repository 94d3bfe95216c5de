/** Ways that people write a 9×9 puzzle down, each a function of its rows: [name, format, write]. */
import { chunks, joined, lines } from "./samples.ts";

const zeros = (rows) => joined(rows, "", "0");
const thirds = (row, within, between) =>
  chunks([...row], 3)
    .map((part) => part.join(within))
    .join(between);
const banded = (rows, border) => chunks(rows, 3).flatMap((band, index) => (index ? [border, ...band] : band));
const framed = (rows, border) => [border, ...banded(rows, border), border];
const barred = (rows) => rows.map((row) => thirds(row, " ", " | "));
const spaces = (rows) => rows.map((row) => row.replaceAll(".", " "));
const wrapped = (rows, before, after) => rows.map((row) => before + row + after);
const numbers = (rows) => rows.map((row) => [...row].map((cell) => Number(cell) || 0));
const inScript = (rows, zero) =>
  zeros(rows).map((row) => row.replace(/\d/g, (digit) => String.fromCodePoint(zero + Number(digit))));
const csv = (rows, between = ",") => joined(rows, between, "");
const numbered = (rows, label) => rows.map((row, index) => label(index + 1) + row);
const letter = (number) => "ABCDEFGHJK"[number - 1];
const RULER = [..."123456789"];

export const SPELLINGS = [
  ["a line of dots", "line", (rows) => rows.join("")],
  ["a line of zeros between a hash and a rating", "line", (rows) => `00a1f83b305c ${zeros(rows).join("")} 2.5`],
  ["a line after a long hash", "line", (rows) => `${"9f86d081884c7d65".repeat(4)}\t${rows.join("")}`],
  ["a line after a 16-digit id", "line", (rows) => `1234123412341234,${rows.join("")}`],
  ["a line after a time stamp", "line", (rows) => `2024-12-25T10:15:00.000Z;${rows.join("")}`],
  ["a line of dashes with a comment", "line", (rows) => `${joined(rows, "", "-").join("")}#ED=7.2/1.2/1.2`],
  ["a line in a sentence", "line", (rows) => `Stuck on no. 12: ${rows.join("")} any ideas?`],
  ["a line with ellipses", "line", (rows) => rows.join("").replaceAll("...", "…")],
  ["a line of zeros in bold, ending a sentence", "line", (rows) => `Try **${zeros(rows).join("")}**.`],
  [
    "a drawn grid that lost its line breaks",
    "line",
    (rows) => framed(barred(rows), "+ - - + - - +").join(" ").replaceAll(".", "\\_"),
  ],
  ["a line in nine groups", "line", (rows) => rows.join(" ")],
  ["a line with slashes", "line", (rows) => `Puzzle 7: ${rows.join("/")}`],
  ["a line of spaced numbers", "line", (rows) => joined(rows, " ", "0").join(" ")],
  ["a line of fields", "line", (rows) => csv(rows).join(",")],
  ["a line of spaces", "line", (rows) => spaces(rows).join("")],
  ["a line wrapped at 72", "line", (rows) => lines(chunks(rows.join(""), 72))],
  ["a line in three bands", "line", (rows) => lines(chunks(rows.join(""), 27))],
  ["a line in a JSON string", "line", (rows) => JSON.stringify({ id: 7, puzzle: zeros(rows).join("") })],
  ["a line with breaks of HTML", "line", (rows) => `<p>${rows.join("<br>")}</p>`],

  ["fields after a label and a colon", "csv", (rows) => lines(numbered(csv(rows), (row) => `R${row}: `))],
  ["LaTeX's sudoku package", "csv", (rows) => lines("\\begin{sudoku}", wrapped(joined(rows, "|", " "), "|", "|."))],
  ["fields that say blank", "csv", (rows) => lines(numbered(joined(rows, ", ", "blank"), (row) => `Row ${row}: `))],

  ["bare rows", "grid", (rows) => lines(rows)],
  ["rows under a title with a date", "grid", (rows) => lines("Sudoku 1234, 25 December 2024", "", rows)],
  ["rows under a date of nine characters", "grid", (rows) => lines("25.1.2024", rows)],
  ["rows under a number", "grid", (rows) => lines("20241225", zeros(rows), "42")],
  ["rows under an id of nine digits", "grid", (rows) => lines("ID: 482913057", zeros(rows))],
  ["rows under their size", "grid", (rows) => lines("9 9", joined(rows, " ", "0"))],
  ["rows under a count of puzzles", "grid", (rows) => lines("1", joined(rows, " ", "0"))],
  ["rows under the link they came from", "grid", (rows) => lines("https://example.org/?id=12345", rows)],
  ["double-spaced rows", "grid", (rows) => rows.join("\n\n")],
  [
    "bands set apart",
    "grid",
    (rows) =>
      lines(
        banded(
          rows.map((row) => thirds(row, "", " ")),
          "",
        ),
      ),
  ],
  [
    "dashes for blanks and borders",
    "grid",
    (rows) => lines(banded(barred(joined(rows, "", "-")), "------+-------+------")),
  ],
  ["stars for blanks and borders", "grid", (rows) => lines(framed(joined(rows, " ", "*"), "*".repeat(17)))],
  ["spaced dashes for borders", "grid", (rows) => lines(banded(barred(zeros(rows)), "- - - - - - - - - - -"))],
  ["the letter o for blanks", "grid", (rows) => lines(joined(rows, " ", "o"))],
  ["thirds joined by dashes", "grid", (rows) => lines(zeros(rows).map((row) => thirds(row, "", "-")))],
  ["thirds joined by colons", "grid", (rows) => lines(zeros(rows).map((row) => thirds(row, "", ":")))],
  ["commas between bars", "grid", (rows) => lines(zeros(rows).map((row) => thirds(row, ",", " | ")))],
  ["corners of the letter o", "grid", (rows) => lines(framed(barred(rows), "o-------o-------o-------o"))],
  ["question marks for blanks", "grid", (rows) => lines(joined(rows, "", "?"))],
  ["escaped underscores", "grid", (rows) => lines(joined(rows, " ", "\\_"))],
  [
    "box-drawing borders",
    "grid",
    (rows) => lines(framed(wrapped(barred(rows), "║ ", " ║"), "╠═══════╪═══════╪═══════╣")),
  ],
  [
    "spaces in a frame",
    "grid",
    (rows) => lines(framed(wrapped(barred(spaces(rows)), "| ", " |"), "+-------+-------+-------+")),
  ],
  ["spaces between bars", "grid", (rows) => lines(banded(barred(spaces(rows)), "------+-------+------"))],
  ["numbered rows", "grid", (rows) => lines(numbered(rows, (row) => `${row}. `))],
  ["rows called Row", "grid", (rows) => lines(numbered(rows, (row) => `Row ${row}: `))],
  ["bulleted rows", "grid", (rows) => lines(wrapped(rows, "- ", ""))],
  ["column labels", "grid", (rows) => lines(RULER.join(" "), joined(rows, " "))],
  [
    "labels on every edge",
    "grid",
    (rows) =>
      lines(
        "    1 2 3   4 5 6   7 8 9",
        framed(
          barred(rows).map((row, at) => `${letter(at + 1)} | ${row} | ${letter(at + 1)}`),
          "  +-------+-------+-------+",
        ),
        "    1 2 3   4 5 6   7 8 9",
      ),
  ],
  [
    "a data frame",
    "grid",
    (rows) =>
      lines(
        "   0  1  2  3  4  5  6  7  8",
        numbered(joined(rows, "  ", "0"), (row) => `${row - 1}  `),
      ),
  ],
  ["rows with comments", "grid", (rows) => lines(rows.map((row, at) => `${row}  # row ${at + 1}`))],
  [
    "Simple Sudoku's saved moves",
    "grid",
    (rows) => lines(rows, "", "I0153", "I1264", "E22003", "I3371", "I4418", "I5529"),
  ],

  ["a quoted reply", "grid", (rows) => lines("On 25/12/2024 10:15, Ann wrote:", wrapped(rows, "> > ", ""))],
  [
    "a chat message",
    "grid",
    (rows) => `[25/12/2024, 10:15:02] Ann: ${lines(rows)}\n[25/12/2024, 10:16:40] Bo: 2 hard 4 me`,
  ],
  ["a chat message a row", "grid", (rows) => lines(wrapped(rows, "12/25/24, 9:05 PM - Ann: ", ""))],
  ["a code fence", "grid", (rows) => lines("```text", rows, "```")],
  ["a tight code fence", "grid", (rows) => `\`\`\`${lines(rows)}\`\`\``],
  ["forum code tags", "grid", (rows) => `[code]${lines(barred(rows))}[/code]`],
  ["a pre element", "grid", (rows) => `<pre class="grid">${lines(rows)}</pre>`],
  ["emoji keycaps", "grid", (rows) => lines(joined(rows, "", "⬜")).replace(/\d/g, "$&\ufe0f\u20e3")],
  ["full-width digits", "grid", (rows) => lines(inScript(rows, 0xff10))],
  ["Arabic-Indic digits", "grid", (rows) => lines(inScript(rows, 0x660))],
  ["bold mathematical digits", "grid", (rows) => lines(inScript(rows, 0x1d7ec))],
  ["middle dots and no-break spaces", "grid", (rows) => lines(joined(rows, "\u00a0", "·"))],
  ["zero-width characters", "grid", (rows) => `\ufeff${lines(joined(rows, "\u200b"))}`],
  ["ellipses in rows", "grid", (rows) => lines(rows).replaceAll("...", "…")],
  ["old Mac line ends", "grid", (rows) => `${rows.join("\r")}\r`],
  ["Windows line ends and Ctrl+Z", "grid", (rows) => `${rows.join("\r\n")}\r\n\x1a`],
  ["a string of several lines", "grid", (rows) => `board = """${lines(rows)}"""`],

  ["commas", "csv", (rows) => lines(csv(rows))],
  ["tabs", "csv", (rows) => `${csv(rows, "\t").join("\r\n")}\r\n`],
  ["semicolons under sep=", "csv", (rows) => lines("sep=;", csv(rows, ";"))],
  ["quoted fields", "csv", (rows) => lines(wrapped(csv(rows, '","'), '"', '"'))],
  ["decimals", "csv", (rows) => lines(csv(rows)).replace(/\d/g, "$&.0")],
  ["decimal commas", "csv", (rows) => lines(joined(rows, ";", "0")).replace(/\d/g, "$&,00")],
  ["n/a for blanks", "csv", (rows) => lines(joined(rows, ",", "#N/A"))],
  ["exponents", "csv", (rows) => lines(joined(rows, ",", "0")).replace(/\d/g, "$&.000000000000000000e+00")],
  [
    "exponents from numpy's savetxt",
    "grid",
    (rows) => lines(joined(rows, " ", "0")).replace(/\d/g, "$&.000000000000000000e+00"),
  ],
  ["a title row", "csv", (rows) => lines("Sudoku 12,2024,,,,,,,", csv(rows))],
  ["a header of words", "csv", (rows) => lines(RULER.map((column) => `col${column}`).join(","), csv(rows))],
  ["a header of numbers", "csv", (rows) => lines(RULER.join(","), csv(rows))],
  [
    "a header and row labels",
    "csv",
    (rows) =>
      lines(
        ",A,B,C,D,E,F,G,H,I",
        numbered(csv(rows), (row) => `${row},`),
      ),
  ],
  [
    "a header from pandas",
    "csv",
    (rows) =>
      lines(
        ",0,1,2,3,4,5,6,7,8",
        numbered(csv(rows), (row) => `${row - 1},`),
      ),
  ],
  [
    "a header with a corner",
    "csv",
    (rows) =>
      lines(
        "0,1,2,3,4,5,6,7,8,9",
        numbered(joined(rows, ",", "0"), (row) => `${row},`),
      ),
  ],
  ["row labels", "csv", (rows) => lines(numbered(csv(rows), (row) => `Row ${row},`))],
  ["a margin above and to the left", "csv", (rows) => lines(",".repeat(9), wrapped(csv(rows), ",", ""))],
  [
    "zeros with a last comma and empty rows",
    "csv",
    (rows) => lines(wrapped(joined(rows, ",", "0"), "", ","), ",,,,,,,,,", ",,,,,,,,,"),
  ],
  ["bands of fields set apart", "csv", (rows) => lines(banded(csv(rows), ""))],
  [
    "empty rows and columns between boxes",
    "csv",
    (rows) =>
      lines(
        banded(
          rows.map((row) => thirds(row, ",", ",,")),
          ",".repeat(10),
        ),
      ).replaceAll(".", ""),
  ],
  [
    "Markdown with an empty header",
    "csv",
    (rows) => lines(`${"|   ".repeat(9)}|`, `${"|---".repeat(9)}|`, wrapped(joined(rows, " | ", " "), "| ", " |")),
  ],
  [
    "Markdown with its first row as the header",
    "csv",
    (rows) => lines(wrapped(joined(rows, "|", " "), "|", "|").toSpliced(1, 0, `${"|:-:".repeat(9)}|`)),
  ],
  [
    "Markdown with labels and bold givens",
    "csv",
    (rows) =>
      lines(
        `| |${RULER.map((column) => `C${column}|`).join("")}`,
        `${"|-".repeat(10)}|`,
        numbered(
          wrapped(joined(rows, "|", " "), "", "|").map((row) => row.replace(/\d/g, "**$&**")),
          (row) => `|R${row}|`,
        ),
      ),
  ],
  [
    "a frame round every cell",
    "csv",
    (rows) => lines(wrapped(joined(rows, " │ ", " "), "┃ ", " ┃").flatMap((row) => [`${"┼───".repeat(9)}┼`, row])),
  ],

  [
    "an HTML table",
    "html",
    (rows) =>
      lines("<table>", wrapped(joined(rows, "</td><td>", "&nbsp;"), '<tr class="r1"><td>', "</td></tr>"), "</table>"),
  ],
  [
    "an HTML table of fields, without end tags",
    "html",
    (rows) =>
      `<TABLE id=t2>${rows.map((row) => `<TR>${[...row].map((cell) => `<TD><INPUT size=2 VALUE="${cell.replace(".", "")}">`).join("")}`).join("")}</TABLE>`,
  ],
  [
    "OpenSudoku",
    "opensudoku",
    (rows) => `<opensudoku>\n<created>2024-12-25</created>\n<game\n  data='${zeros(rows).join("")}'\n/>\n</opensudoku>`,
  ],

  ["JSON on one line", "list", (rows) => JSON.stringify(numbers(rows))],
  [
    "JSON with a number a line",
    "list",
    (rows) => JSON.stringify({ id: "482913057", size: 9, board: numbers(rows) }, null, 2),
  ],
  ["flat JSON", "list", (rows) => JSON.stringify(numbers(rows).flat(), null, 1)],
  ["JSON with null", "list", (rows) => JSON.stringify(numbers(rows)).replaceAll("0", "null")],
  ["JSON rows as strings", "list", (rows) => JSON.stringify({ date: "2024-12-25", rows })],
  ["JSON with line breaks in a string", "list", (rows) => JSON.stringify({ grid: lines(rows) })],
  [
    "Python with None and comments",
    "list",
    (rows) =>
      lines(
        "def board9x9():  # 81 cells",
        "  return [",
        wrapped(joined(rows, ", ", "None"), "    [", "],  # [1, 2, 3, 4]"),
        "  ]",
      ),
  ],
  ["Python's printed rows", "list", (rows) => lines(wrapped(joined(rows, ", ", "0"), "[", "]"))],
  ["tuples", "list", (rows) => `(${wrapped(joined(rows, ",", "0"), "(", ")").join(",\n")})`],
  [
    "numpy floats",
    "list",
    (rows) => `array([${wrapped(joined(rows, ". ", "0"), "[", ".]").join("\n ")}], dtype=float32)`,
  ],
  [
    "C",
    "list",
    (rows) =>
      lines(
        "int main(void) {",
        "int grid[9][9] = { /* 9 by 9 */",
        wrapped(joined(rows, ",", "0"), "{", "}, // row"),
        "};",
        "}",
      ),
  ],
  [
    "Java characters",
    "list",
    (rows) => lines("char[][] b = {", wrapped(joined(rows, "','"), "new char[] {'", "'},"), "};"),
  ],
  ["Rust", "list", (rows) => `let g = vec![${wrapped(joined(rows, ", ", "0"), "vec![", "]").join(", ")}];`],
  ["MATLAB", "list", (rows) => `A = [${joined(rows, " ", "0").join(";\n")}];`],
  ["OCaml", "list", (rows) => `let b = [|${wrapped(joined(rows, "; ", "0"), "[|", "|]").join(";\n")}|]`],
  ["a call a row", "list", (rows) => lines(wrapped(joined(rows, ", ", "0"), "board.append([", "])"))],
  ["Prolog", "list", (rows) => `problem(1, [${wrapped(joined(rows, ",", "_"), "[", "]").join(",\n")}]).`],
  ["joined strings", "list", (rows) => `String s = ${wrapped(rows, '"', '"').join(" +\n  ")};`],
  ["curly quotes", "list", (rows) => `[${wrapped(joined(rows, "”,“"), "[“", "”]").join(",")}]`],

  ["our JSON, spread out", "json", (rows) => JSON.stringify([{ box: [3, 3], givens: numbers(rows).flat() }], null, 2)],
  [
    "dimensions",
    "dimensions",
    (rows) => lines("comment 12", "c [1, 2, 3, 4] xxxx:xxxx:xxxx:xxxx", "c", "3", "3", joined(rows, " ", "0")),
  ],
  ["dimensions on one line", "dimensions", (rows) => `3 3 ${numbers(rows).flat().join(" ")}`],
  [
    "dimensions wrapped at ten",
    "dimensions",
    (rows) => lines(chunks([3, 3, ...numbers(rows).flat()], 10).map((part) => part.join("\t"))),
  ],
  ["dimensions with a number a line", "dimensions", (rows) => lines(3, 3, numbers(rows).flat())],
  [
    "an sdk file with progress",
    "sdk",
    (rows) => lines("#B 25/12/2024", "[Puzzle]", rows, "[State]", rows.toReversed(), "[Colours]", rows.toSorted()),
  ],
  ["our link", "link", (rows) => `https://example.org/play/3x3/${zeros(rows).join("")}?s=AQ${"0".repeat(81)}`],
  [
    "a link in Markdown",
    "link",
    (rows) => `[try it](https://example.org/sudoku.htm?v=2&bd=${rows.join("").replaceAll(".", "%2E")}).`,
  ],
  [
    "a packed SudokuWiki link",
    "link",
    (rows) =>
      `https://www.sudokuwiki.org/sudoku.htm?bd=S9B${rows.join("").replace(/./g, (cell) => (cell === "." ? "0c" : `0${cell}`))}`,
  ],
  ["a HoDoKu line with entries", "hodoku", (rows) => `:0000:x:${rows.join("").replace(".", "+5")}:316 716::`],
  [
    "a Solo game ID",
    "solo",
    (rows) =>
      `3x3:${rows
        .join("")
        .replace(/\d(?=\d)/g, "$&_")
        .replace(/\.+/g, (run) => (run.length + 9).toString(36))}`,
  ],
  [
    "pencil marks",
    "pencil-marks",
    (rows) =>
      lines(
        framed(
          wrapped(barred(rows), "| ", " |").map((row) => row.replaceAll(".", "1589")),
          ".-----.-----.-----.",
        ),
      ),
  ],
  ["an sdx file with entries", "pencil-marks", (rows) => lines(joined(rows, " ", "u5"))],
  [
    "tags with ellipses",
    "tagged",
    (rows) =>
      lines(
        "puzzle=<TITLE>",
        "No. 123456789",
        "<GRID>",
        rows.map((row) => row.replace(/\d/g, "o").replaceAll("...", "…")),
        "<ANSWER>",
        joined(rows, "", "7"),
      ),
  ],
];
