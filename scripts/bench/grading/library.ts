/** HoDoKu's regression library has one case a line: `:code:digits:grid:deleted:eliminations:placements:extra`. */

import type { Candidate } from "../../../src/engine/puzzle.ts";
import { solve } from "../../../src/engine/solve/solve.ts";
import type { Step } from "../../../src/engine/techniques/step.ts";
import type { TechniqueId } from "../../../src/engine/techniques/table.ts";
import { hint } from "../../../src/library/explain.ts";
import { readEach } from "../../../src/library/formats.ts";
import { printTable, sum } from "../measure.ts";
import { isSound } from "./soundness.ts";

/** The library's codes for each named technique. */
const SHARED: readonly (readonly [name: string, codes: RegExp, ours: TechniqueId])[] = [
  ["Full house", /^0000/, "last-cell"],
  ["Hidden single", /^0002/, "hidden-single"],
  ["Naked single", /^0003/, "naked-single"],
  ["Pointing", /^0100/, "pointing"],
  ["Claiming", /^0101/, "claiming"],
  ["Naked or locked pair", /^(0200|0110)/, "naked-pair"],
  ["Naked or locked triple", /^(0201|0111)/, "naked-triple"],
  ["Naked quad", /^0202/, "naked-quad"],
  ["Hidden pair", /^0210/, "hidden-pair"],
  ["Hidden triple", /^0211/, "hidden-triple"],
  ["Hidden quad", /^0212/, "hidden-quad"],
  ["X-wing", /^0300/, "x-wing"],
  ["Swordfish", /^0301/, "swordfish"],
  ["Jellyfish", /^0302/, "jellyfish"],
  ["Finned or sashimi X-wing", /^03[12]0/, "finned-x-wing"],
  ["Finned or sashimi swordfish", /^03[12]1/, "finned-swordfish"],
  ["Finned or sashimi jellyfish", /^03[12]2/, "finned-jellyfish"],
  ["Skyscraper", /^0400/, "skyscraper"],
  ["Two-string kite", /^040[14]/, "two-string-kite"],
  ["Empty rectangle", /^040[25]/, "empty-rectangle"],
  ["Simple colouring", /^050[01]/, "simple-colouring"],
  ["Unique rectangle, types 1 to 6", /^060[0-5]-1/, "unique-rectangle"],
  ["The same, with a candidate missing", /^060[0-5]-2/, "unique-rectangle"],
  ["Hidden rectangle", /^0606-[12]/, "hidden-rectangle"],
  ["BUG + 1", /^0610$/, "bug"],
  ["X-chain", /^0701/, "x-chain"],
  ["XY-chain", /^0702/, "xy-chain"],
  ["Remote pair", /^0703/, "remote-pair"],
  ["XY-wing", /^0800/, "xy-wing"],
  ["XYZ-wing", /^0801/, "xyz-wing"],
  ["W-wing", /^0803/, "w-wing"],
  ["ALS-XZ", /^0901/, "als-xz"],
  ["ALS-XY-wing", /^0902/, "als-xy-wing"],
  ["Sue de Coq", /^1101/, "sue-de-coq"],
];

/** The library writes each candidate as three figures: its digit, its row and its column. */
function parseCandidates(text: string): Candidate[] {
  return (text.match(/\d{3}/g) ?? []).map(([digit, row, column]) => [
    9 * Number(row) + Number(column) - 10,
    Number(digit),
  ]);
}

/** Whether some steps make all of a case's eliminations and placements between them. */
function covers(steps: readonly Step[], line: string): boolean {
  const [eliminations, placements] = line.split(":").slice(5, 7).map(parseCandidates);
  const placed = steps.flatMap(({ place }) => place);
  const removed = steps.flatMap(({ eliminate }) => eliminate);
  const isRemoved = ([cell, digit]: Candidate): boolean =>
    removed.some(([at, other]) => at === cell && other === digit) ||
    placed.some(([at, other]) => at === cell && other !== digit);
  return (
    eliminations.every(isRemoved) &&
    placements.every(([cell, digit]) => placed.some(([at, other]) => at === cell && other === digit))
  );
}

/** Lists the steps at a case's position as `hint --all` does, and checks all of them against the solution. */
function judge(line: string, technique: TechniqueId): { found: boolean; inOneStep: boolean; unsound: number } {
  const [reading] = readEach(line);
  if ("fault" in reading) throw new Error(`${reading.fault.message}: ${line}`);
  const { steps } = hint({ ...reading.puzzle, ...reading.progress }, { all: true });
  const { solution } = solve(reading.puzzle);
  const own = steps.filter((step) => step.technique === technique);
  const unsound = steps.filter((step) => !isSound(step, solution ?? [])).length;
  return { found: covers(own, line), inOneStep: own.some((step) => covers([step], line)), unsound };
}

export function reportLibrary(lines: readonly string[]): void {
  const rows = SHARED.map(([name, codes, ours]) => {
    const cases = lines.filter((line) => line.startsWith(":") && codes.test(line.split(":")[1]));
    const judged = cases.map((line) => judge(line, ours));
    const counts = (["found", "inOneStep", "unsound"] as const).map((key) => sum(judged, (each) => Number(each[key])));
    if (counts[2]) process.exitCode = 1;
    return [name, cases.length, ...counts];
  });
  printTable(["Technique", "Cases", "Found", "In one step", "Unsound steps"], rows);
}
