/**
 * Walkthroughs in the teaching order: how many advanced steps and unnamed chains they take, and how long they are in
 * words and in time. From a file of `ID PUZZLE RATING` lines it takes a sample of those rated 4.5 to 7.5.
 */

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { generate } from "../../src/engine/generate/generate.ts";
import { readPuzzles } from "../../src/library/formats.ts";
import { spread } from "./grading/soundness.ts";
import { reportTeaching } from "./grading/teaching.ts";

const SAMPLE_SIZE = 232;

/** Puzzles that stood in an earlier file are left out of a sample, so that it is a fair second test. */
export async function run(files: string[]): Promise<void> {
  if (!files.length) reportTeaching(Array.from({ length: 100 }, (_, seed) => generate({ level: "evil", seed })));
  let earlier = "";
  for (const file of files) {
    console.log(`### ${basename(file)}\n`);
    const text = readFileSync(file, "utf8");
    const rated = [...text.matchAll(/^\w+[ \t]+(\d{81})[ \t]+([\d.]+)/gm)];
    const unseen = rated.filter(
      ([, code, rating]) => Number(rating) >= 4.5 && Number(rating) <= 7.5 && !earlier.includes(code),
    );
    reportTeaching(
      readPuzzles(
        rated.length
          ? spread(unseen, SAMPLE_SIZE)
              .map(([, code]) => code)
              .join("\n")
          : text,
      ),
    );
    earlier += text;
  }
}
