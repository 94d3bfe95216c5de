import { type Command, Option } from "commander";
import { budgetOf } from "../engine/budget.ts";
import type { Puzzle } from "../engine/puzzle.ts";
import { MAX_PLAY_SIDE, shapeOf } from "../engine/shape.ts";
import { DEFAULT_BUDGETS, METHODS, type Method, solve, type Verdict } from "../engine/solve/solve.ts";
import { findSuspects, type Suspects } from "../engine/suspects.ts";
import { publicVerdict } from "../library/verdict.ts";
import { commandWords, describeVerdict } from "../words/en/command.ts";
import { describeRepairs, introduceSuspects, nameSuspect } from "../words/en/suspects.ts";
import { raiseStatusFor } from "./exit-status.ts";
import { addInputOptions, forEachPuzzle, type Input, type InputOptions, nameOf } from "./input.ts";
import { choice, wholeNumberFrom } from "./options.ts";
import { drawPuzzle, print, printJson } from "./output.ts";
import { tableHead, tableRow } from "./verdict-table.ts";

interface SolveFlags extends InputOptions {
  readonly method: Method;
  readonly budget?: number;
  readonly table?: boolean;
  readonly json?: boolean;
}

/** The most work that goes into looking for a slip, unless --budget says otherwise. */
const SLIP_BUDGET = 300_000;

const EXAMPLES = `
Examples:
  echo xx1x:1xxx:xxx2:x4xx | pencilmark solve
  pencilmark solve --json puzzles.sdm
  pencilmark solve --method brute --budget 1e8 --table inputs/*`;

export function addSolveCommand(program: Command): void {
  const budgetHelp = `give up on a puzzle after this much work, at about a million a second (default: ${DEFAULT_BUDGETS.fast}, or ${DEFAULT_BUDGETS.brute} for brute)`;
  const command = program
    .command("solve")
    .description("solve puzzles, and say whether each has one solution, several or none")
    .addOption(
      choice("--method <method>", "brute tries every assignment, and stops at the first solution", METHODS).default(
        "fast",
      ),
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
    raiseStatusFor(verdict.status);
    const slip = flags.table ? undefined : slipIn(input.puzzle, verdict, budget);
    if (flags.json) {
      return printJson(input.puzzle, {
        ...publicVerdict(verdict),
        suspects: slip?.suspects,
        suspectsGaveUp: slip?.gaveUp,
      });
    }
    const text = flags.table
      ? (isFirst ? tableHead(method) : "") + tableRow(input, verdict, cpuMilliseconds() - started)
      : (isFirst ? "" : "\n") + report(input, verdict) + (slip ? listSuspects(input.puzzle, slip) : "");
    isFirst = false;
    return print(text);
  });
}

function slipIn(puzzle: Puzzle, { status }: Verdict, budget: number = SLIP_BUDGET): Suspects | undefined {
  if (status !== "none" && status !== "multiple") return undefined;
  return shapeOf(puzzle).side <= MAX_PLAY_SIDE ? findSuspects(puzzle, status, budgetOf(budget)) : undefined;
}

function listSuspects(puzzle: Puzzle, slip: Suspects): string {
  const items = slip.suspects.map((suspect) => `  ${nameSuspect(puzzle, suspect)}${describeRepairs(puzzle, suspect)}`);
  return [introduceSuspects(slip), ...items].map((line) => `${line}\n`).join("");
}

/** The table uses CPU time, so that other work on the machine does not inflate it. */
function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The verdict, then the solution; or the puzzle as it was read, when there is no solution to show. */
function report(input: Input, verdict: Verdict): string {
  const { givens } = input.puzzle;
  const { assignments, tried = 0, solution } = verdict;
  const counts = assignments ? ` ${commandWords.tried(tried, assignments)}` : "";
  return `${nameOf(input)}: ${describeVerdict(input.puzzle, verdict)}${counts}\n${drawPuzzle(input.puzzle, solution ?? givens)}`;
}
