/** The Markdown table of `solve --table`. */
import { makeRuleset } from "../engine/shape.ts";
import { isSolutionOf } from "../engine/solve/check.ts";
import type { Method, Verdict } from "../engine/solve/solve.ts";
import { countText } from "../words/en/command.ts";
import type { Input } from "./input.ts";

/** Rows are printed as they come, so columns have fixed widths. A negative width aligns left. */
const COLUMNS = {
  File: -28,
  Shape: -5,
  Empty: 5,
  Verdict: -8,
  Work: 11,
  "Time (ms)": 9,
  Checker: -8,
  Tried: 11,
  Assignments: 11,
};
const BRUTE_ONLY_COLUMNS = 2;
const WIDTHS = Object.values(COLUMNS);

function tableLine(cells: readonly string[]): string {
  const padded = cells.map((cell, index) =>
    WIDTHS[index] < 0 ? cell.padEnd(-WIDTHS[index]) : cell.padStart(WIDTHS[index]),
  );
  return `| ${padded.join(" | ")} |\n`;
}

export function tableHead(method: Method): string {
  const names = Object.keys(COLUMNS).slice(0, method === "brute" ? undefined : -BRUTE_ONLY_COLUMNS);
  const rules = names.map((_, index) =>
    WIDTHS[index] < 0 ? "-".repeat(-WIDTHS[index]) : `${"-".repeat(WIDTHS[index] - 1)}:`,
  );
  return tableLine(names) + tableLine(rules);
}

export function tableRow({ file, line, puzzle }: Input, verdict: Verdict, milliseconds: number): string {
  const { status, solution, work, assignments, tried = 0 } = verdict;
  return tableLine([
    `${file.replaceAll("|", "\\|")}:${line}`,
    makeRuleset(puzzle),
    String(puzzle.givens.filter((given) => given === 0).length),
    status,
    countText(Math.round(work)),
    milliseconds.toFixed(2),
    solution ? (isSolutionOf(puzzle, solution) ? "accepted" : "REJECTED") : "-",
    ...(assignments ? [countText(tried), countText(assignments)] : []),
  ]);
}
