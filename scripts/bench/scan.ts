/**
 * How well photographs are read. The folder holds them and `expected.tsv`, whose lines are a file's name, a tab and its
 * 81 digits. Every fourth line is held out: tune the scanner on the others only.
 */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readPicture } from "../../src/cli/picture-file.ts";
import { isFailure } from "../../src/engine/failure.ts";
import { scan } from "../../src/scan/scan.ts";
import { cpuMs, figure, percentile, printTable, sum } from "./measure.ts";

interface Outcome {
  readonly isWhole: boolean;
  readonly isRefused: boolean;
  readonly doubts: number;
  readonly wrongAndSure: number;
  readonly ms: number;
}

async function measure(folder: string, line: string): Promise<Outcome> {
  const [name, expected] = line.split("\t");
  const start = cpuMs();
  const picture = await readPicture(join(folder, name));
  const result = isFailure(picture) ? picture : scan(picture);
  const ms = cpuMs() - start;
  if (isFailure(result)) {
    console.error(`${name}: ${result.code}`);
    return { isWhole: false, isRefused: true, doubts: 0, wrongAndSure: 0, ms };
  }
  const { givens, doubtful } = result;
  const wrong = [...givens.keys()].filter((cell) => givens[cell] !== Number(expected[cell]));
  if (wrong.length > 0)
    console.error(`${name}: wrong in cells ${wrong.join(" ")}; doubtful: ${doubtful.join(" ") || "none"}`);
  const wrongAndSure = wrong.filter((cell) => !doubtful.includes(cell)).length;
  return { isWhole: wrong.length === 0, isRefused: false, doubts: doubtful.length, wrongAndSure, ms };
}

function rowOf(name: string, outcomes: Outcome[]): (string | number)[] {
  const count = (test: (outcome: Outcome) => boolean): number => outcomes.filter(test).length;
  const times = outcomes.map(({ ms }) => ms);
  return [
    name,
    outcomes.length,
    `${figure((100 * count(({ isWhole }) => isWhole)) / outcomes.length)}%`,
    count(({ isRefused }) => isRefused),
    count(({ isWhole, isRefused, doubts }) => !isWhole && !isRefused && doubts === 0),
    sum(outcomes, ({ wrongAndSure }) => wrongAndSure),
    figure(sum(outcomes, ({ doubts }) => doubts) / outcomes.length),
    figure(percentile(times, 50)),
    figure(percentile(times, 100)),
  ];
}

export async function run([folder]: string[]): Promise<void> {
  if (folder === undefined) return console.log("This needs photographs: npm run bench scan FOLDER\n");
  const outcomes: Outcome[] = [];
  for (const line of readFileSync(join(folder, "expected.tsv"), "utf8").trim().split(/\r?\n/))
    outcomes.push(await measure(folder, line));
  const [tuning, heldOut] = [false, true].map((isHeldOut) =>
    outcomes.filter((_, index) => (index % 4 === 3) === isHeldOut),
  );
  printTable(
    [
      "Set",
      "Photographs",
      "Read whole",
      "Refused",
      "Wrong with no doubt",
      "Wrong cells not in doubt",
      "Doubtful cells, mean",
      "Median ms",
      "Slowest ms",
    ],
    [rowOf("Tuning", tuning), ...(heldOut.length > 0 ? [rowOf("Held out", heldOut)] : [])],
  );
}
