/**
 * Grades and hints. Each file is known by its content:
 *
 *   ID PUZZLE RATING a line             agreement with those ratings, then as any puzzles
 *   CSV of puzzle,players,mean_seconds  effort against those times, and its fit
 *   HoDoKu's regression library         the cases found, by technique
 *   any puzzles                         soundness, speed and the cost of hints
 */

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { generate } from "../../src/engine/generate/generate.ts";
import type { Level } from "../../src/engine/level.ts";
import type { Puzzle } from "../../src/engine/puzzle.ts";
import type { Box } from "../../src/engine/shape.ts";
import { readPuzzles } from "../../src/library/formats.ts";
import { reportAgreement, reportSpeed } from "./grading/agreement.ts";
import { reportEffort } from "./grading/effort.ts";
import { reportHints } from "./grading/hints.ts";
import { reportLibrary } from "./grading/library.ts";
import { gradeAll, reportSoundness } from "./grading/soundness.ts";

export async function run(files: string[]): Promise<void> {
  if (files.length === 0) reportPuzzles(generateSet());
  for (const file of files) {
    console.log(`### ${basename(file)}\n`);
    const text = readFileSync(file, "utf8");
    const lines = text.trim().split(/\r?\n/);
    if (/^:\d{4}[-\dx]*:/m.test(text)) reportLibrary(lines);
    else if (lines[0] === "puzzle,players,mean_seconds") {
      const rows = lines.slice(1).map((line) => line.split(","));
      const puzzles = rows.map(([code]) => readPuzzles(code)[0]);
      reportEffort(
        puzzles,
        rows.map((row) => Number(row[2])),
      );
      reportSoundness(puzzles);
    } else if (/^\w+\s+\d{81}\s+[\d.]+\s*$/.test(lines[0])) {
      const rows = lines.map((line) => line.trim().split(/\s+/));
      reportPuzzles(
        rows.map((row) => readPuzzles(row[1])[0]),
        rows.map((row) => Number(row[2])),
      );
    } else reportPuzzles(readPuzzles(text));
  }
}

function reportPuzzles(puzzles: readonly Puzzle[], ratings?: readonly number[]): void {
  const graded = gradeAll(puzzles);
  if (ratings) reportAgreement(graded, ratings);
  reportSpeed(graded, ratings ?? graded.map(({ grade }) => grade.rating ?? Number.NaN));
  reportSoundness(puzzles);
  reportHints(graded);
}

const GENERATED: readonly (readonly [Box, Level, count: number])[] = [
  [[3, 3], "easy", 100],
  [[3, 3], "medium", 100],
  [[3, 3], "hard", 60],
  [[3, 3], "evil", 100],
  [[4, 4], "hard", 3],
  [[4, 4], "evil", 3],
];

function generateSet(): Puzzle[] {
  return GENERATED.flatMap(([box, level, count]) =>
    Array.from({ length: count }, (_, seed) => generate({ box, level, seed })),
  );
}
