import { type Command, Option } from "commander";
import { capitalised, cellName, countOf, describeClash, listOf } from "../engine/names.ts";
import type { Puzzle } from "../engine/puzzle.ts";
import { makeBox, shapeOf } from "../engine/shape.ts";
import { isSolutionOf } from "../engine/solve/check.ts";
import { DEFAULT_BUDGETS, METHODS, type Method, solve, type Verdict } from "../engine/solve/solve.ts";
import { drawGrid } from "../formats/drawing.ts";
import { addInputOptions, forEachPuzzle, type Input, type InputOptions, nameOf } from "./input.ts";
import { wholeNumberFrom } from "./options.ts";
import { print, printJson } from "./output.ts";
import { EXIT, type ExitStatus, raiseStatus } from "./status.ts";

interface SolveFlags extends InputOptions {
  readonly method: Method;
  readonly budget?: number;
  readonly table?: boolean;
  readonly json?: boolean;
}

const STATUSES: Record<Verdict["status"], ExitStatus> = {
  unique: EXIT.done,
  multiple: EXIT.done,
  solved: EXIT.done,
  none: EXIT.noSolution,
  "gave-up": EXIT.gaveUp,
};

const DIFFERENCES_SHOWN = 4;

const EXAMPLES = `
Examples:
  echo xx1x:1xxx:xxx2:x4xx | pencilmark solve
  pencilmark solve --json puzzles.sdm
  pencilmark solve --method brute --budget 1e8 --table inputs/*`;

export function addSolveCommand(program: Command): void {
  const budgetHelp = `give up on a puzzle after this much work, at about a million a second (default: ${DEFAULT_BUDGETS.brute} for brute, no limit for fast)`;
  const command = program
    .command("solve")
    .description("solve puzzles, and say whether each has one solution, several or none")
    .addOption(
      new Option("--method <method>", "brute tries every assignment, and stops at the first solution")
        .choices(METHODS)
        .default("fast"),
    )
    .option("--budget <work>", budgetHelp, wholeNumberFrom(0))
    .addOption(new Option("--table", "print a Markdown table of verdicts and runtimes").conflicts("json"))
    .option("--json", "print one JSON object a puzzle");
  addInputOptions(command).addHelpText("after", EXAMPLES).action(solveAll);
}

async function solveAll(files: string[], flags: SolveFlags): Promise<void> {
  const { method, budget } = flags;
  let isFirst = true;
  await forEachPuzzle(files, flags, (input) => {
    const started = flags.table ? cpuMilliseconds() : 0;
    const verdict = solve(input.puzzle, { method, budget });
    raiseStatus(STATUSES[verdict.status]);
    if (flags.json) return printJson(input.puzzle, verdict);
    const text = flags.table
      ? (isFirst ? tableHead(method) : "") + tableRow(input, verdict, cpuMilliseconds() - started)
      : (isFirst ? "" : "\n") + report(input, verdict);
    isFirst = false;
    return print(text);
  });
}

/** CPU time, so that a busy machine does not stretch the table. */
function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** A count in full up to a billion, and as 1.2e+45 beyond. It may be too large for a number. */
function countText(count: number | string): string {
  const digits = String(count);
  if (digits.length <= 9) return digits.replace(/\B(?=(?:\d{3})+$)/g, ",");
  const [mantissa, carry] = Number(`${digits[0]}.${digits.slice(1, 9)}`)
    .toExponential(1)
    .split("e");
  return `${mantissa}e+${digits.length - 1 + Number(carry)}`;
}

function describeVerdict({ box }: Puzzle, verdict: Verdict): string {
  switch (verdict.status) {
    case "unique":
      return "one solution.";
    case "solved":
      return "solved.";
    case "multiple": {
      const { differences, solution, other } = verdict;
      const shape = shapeOf(box);
      const shown = differences.slice(0, DIFFERENCES_SHOWN);
      const cells = shown.map((cell) => `${cellName(shape, cell)} (${solution[cell]} or ${other[cell]})`);
      const among = shown.length < differences.length ? ", among them" : ":";
      return `more than one solution. Two differ in ${countOf(differences.length, "cell")}${among} ${listOf(cells)}.`;
    }
    case "none":
      return verdict.clash
        ? `no solution. ${capitalised(describeClash(shapeOf(box), verdict.clash))}.`
        : "no solution.";
    case "gave-up": {
      const outcome = verdict.solution ? "found a solution, but gave up looking for a second" : "gave up";
      return `${outcome} after ${countText(Math.round(verdict.work))} units of work. Raise --budget to go on.`;
    }
  }
}

/** The verdict, then the solution; or the puzzle as it was read, when there is no solution to show. */
function report(input: Input, verdict: Verdict): string {
  const { box, givens } = input.puzzle;
  const { assignments, tried = 0, solution } = verdict;
  const counts = assignments ? ` Tried ${countText(tried)} of ${countText(assignments)} assignments.` : "";
  return `${nameOf(input)}: ${describeVerdict(input.puzzle, verdict)}${counts}\n${drawGrid(box, solution ?? givens)}`;
}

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

function tableHead(method: Method): string {
  const names = Object.keys(COLUMNS).slice(0, method === "brute" ? undefined : -BRUTE_ONLY_COLUMNS);
  const rules = names.map((_, index) =>
    WIDTHS[index] < 0 ? "-".repeat(-WIDTHS[index]) : `${"-".repeat(WIDTHS[index] - 1)}:`,
  );
  return tableLine(names) + tableLine(rules);
}

function tableRow({ file, line, puzzle }: Input, verdict: Verdict, milliseconds: number): string {
  const { status, solution, work, assignments, tried = 0 } = verdict;
  return tableLine([
    `${file.replaceAll("|", "\\|")}:${line}`,
    makeBox(puzzle.box),
    String(puzzle.givens.filter((given) => given === 0).length),
    status,
    countText(Math.round(work)),
    milliseconds.toFixed(2),
    solution ? (isSolutionOf(puzzle, solution) ? "accepted" : "REJECTED") : "-",
    ...(assignments ? [countText(tried), countText(assignments)] : []),
  ]);
}
