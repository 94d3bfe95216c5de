/**
 * Measures the command's peak memory on a million puzzles and on a tenth of that. It streams, so the two should be
 * alike.
 */

import { spawn, spawnSync } from "node:child_process";
import { appendFileSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { generate } from "../../src/engine/generate/generate.ts";
import { makeLine } from "../../src/formats/writers/plain-text.ts";
import { readPuzzles } from "../../src/library/formats.ts";
import { figure, printTable } from "./measure.ts";

const COUNTS = [100_000, 1_000_000];
const SCRIPTS = fileURLToPath(new URL("..", import.meta.url));
const REPORT_USAGE = `data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))`;

/** Writes `count` lines to a file, repeating the given lines as often as needed. */
function writeLines(path: string, lines: readonly string[], count: number): void {
  for (let written = 0; written < count; written += lines.length) {
    appendFileSync(path, lines.slice(0, count - written).join(""));
  }
}

async function solveFile(path: string, count: number): Promise<NodeJS.ResourceUsage> {
  const child = spawn(process.execPath, [
    "--import",
    REPORT_USAGE,
    join(SCRIPTS, "pencilmark.js"),
    "solve",
    "--json",
    path,
  ]);
  const errors = text(child.stderr);
  let answers = 0;
  for await (const bytes of child.stdout)
    for (let at = bytes.indexOf(10); at >= 0; at = bytes.indexOf(10, at + 1)) answers++;
  if (answers !== count) throw new Error(`${answers} answers for ${count} puzzles: ${await errors}`);
  return JSON.parse((await errors).trim().split("\n").at(-1) ?? "");
}

export async function run(files: string[]): Promise<void> {
  const built = spawnSync(process.execPath, [join(SCRIPTS, "build.js"), "command"], { stdio: "inherit" });
  if (built.status !== 0) throw new Error("the command did not build");
  const puzzles =
    files.length > 0
      ? files.flatMap((file) => readPuzzles(readFileSync(file, "utf8")))
      : Array.from({ length: 200 }, (_, seed) => generate({ seed }));
  const lines = puzzles.map(makeLine);

  const folder = mkdtempSync(join(tmpdir(), "pencilmark-bench-"));
  const rows: (string | number)[][] = [];
  try {
    for (const count of COUNTS) {
      const path = join(folder, `${count}.txt`);
      writeLines(path, lines, count);
      const { maxRSS, userCPUTime, systemCPUTime } = await solveFile(path, count);
      const seconds = (userCPUTime + systemCPUTime) / 1e6;
      rows.push([count, ...[statSync(path).size / 2 ** 20, maxRSS / 1024, seconds, count / seconds].map(figure)]);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  printTable(["Puzzles", "Input (MB)", "Peak memory (MB)", "CPU (s)", "Puzzles a second"], rows);
}
