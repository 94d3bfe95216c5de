/** The features of the command and the library. Each timing has a process of its own. */
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import sharp from "sharp";
import { generate } from "../../../src/index.ts";
import { ROOT } from "../../paths.js";
import type { Row, Timing } from "../features.ts";

/** Loaded before the command, to report what all its threads used. */
const REPORT_USAGE = `data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))`;

const MAIN = join(ROOT, "dist/main.js");
const PUZZLES = Array.from({ length: 200 }, (_, seed) => generate({ seed }));
const LINES = PUZZLES.map(({ givens }) => `${givens.join("")}\n`);

function timeCommand(args: readonly string[]): Timing {
  // A process inherits its parent's peak memory, so a small shell stands between this one and the command.
  const words = ["-c", '"$@"; exit $?', "sh", process.execPath, "--import", REPORT_USAGE, MAIN, ...args];
  const { status, stderr } = spawnSync("sh", words, { stdio: ["ignore", "ignore", "pipe"] });
  if (status !== 0) throw new Error(`${args.join(" ")} failed: ${stderr}`);
  const usage: NodeJS.ResourceUsage = JSON.parse(String(stderr).trim().split("\n").at(-1) ?? "");
  return { cold: (usage.userCPUTime + usage.systemCPUTime) / 1000, megabytes: usage.maxRSS / 1024 };
}

export async function commandRows(): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), "pencilmark-bench-"));
  const [list, picture, book] = ["puzzles.txt", "puzzle.png", "book.pdf"].map((name) => join(folder, name));
  const read = (count: number): string[] => {
    writeFileSync(list, Array.from({ length: count }, (_, index) => LINES[index % LINES.length]).join(""));
    return [list];
  };
  const make = (count: number): string[] => ["--seed", "1", "--count", String(count)];
  const cases: [command: string, usual: number, argsFor: (count: number) => string[]][] = [
    ["solve --json", 100_000, read],
    ["grade", 20, read],
    ["explain", 20, read],
    ["dedupe", 1000, read],
    ["convert --to grid", 1000, read],
    ["generate", 20, make],
    ["book", 10, (count) => [...make(count), "--out", book]],
    ["scan", 1, (count) => Array(count).fill(picture)],
  ];
  try {
    const svg = execFileSync(process.execPath, [MAIN, "convert", "--to", "svg", ...read(1)]);
    await sharp(svg).resize(900).flatten({ background: "white" }).toFile(picture);
    return cases.map(([command, usual, argsFor]) => ({
      feature: `\`${command}\``,
      through: "command",
      sizes: `${usual.toLocaleString("en")}; ${(10 * usual).toLocaleString("en")}`,
      timings: [usual, 10 * usual].map((count) => timeCommand([...command.split(" "), ...argsFor(count)])),
    }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Calls one of the library's functions on each of some values. The time to load the library is left out. */
function timeLibrary(name: string, values: readonly unknown[]): Timing {
  const script = `
    import { ${name} } from "${pathToFileURL(join(ROOT, "src/index.ts"))}";
    import { perSecond, timed } from "${new URL("../measure.ts", import.meta.url)}";
    const values = ${JSON.stringify(values)};
    const task = () => values.map((value) => ${name}(value));
    const cold = timed(task).ms;
    perSecond([0], task, 200);
    console.log(JSON.stringify({ cold, warm: 1000 / perSecond([0], task, 200) }));`;
  return JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" }));
}

export function libraryRows(): Row[] {
  const puzzles = PUZZLES.map(({ box, givens }) => ({ box, givens }));
  const cases = { solve: puzzles, grade: puzzles, generate: puzzles.map((_, seed) => ({ seed })) };
  return Object.entries(cases).map(([name, values]) => ({
    feature: `\`${name}\``,
    through: "library",
    sizes: "10; 100",
    timings: [10, 100].map((count) => timeLibrary(name, values.slice(0, count))),
  }));
}
