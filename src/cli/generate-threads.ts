import { on } from "node:events";
import { extname } from "node:path";
import { Worker } from "node:worker_threads";
import { puzzleInSeries, type Series } from "../engine/generate/generate.ts";
import type { Generated } from "../engine/generate/make.ts";

/** How many puzzles each thread may make before they are wanted, so that one slow puzzle does not idle the others. */
const AHEAD = 32;

/** The puzzles of a series, in order, however many threads make them. Undefined stands for one that gave up. */
export async function* puzzlesOf(series: Series, jobs: number): AsyncGenerator<Generated | undefined> {
  if (jobs === 1) for (let index = 0; ; index++) yield puzzleInSeries(series, index);
  // The thread's script lies beside this one: as .ts in the source, and as .js once bundled.
  const script = new URL(`./generate-worker${extname(import.meta.url)}`, import.meta.url);
  const threads = Array.from({ length: jobs }, () => new Worker(script, { workerData: series }));
  const answers = threads.map((thread) => on(thread, "message"));
  try {
    for (let index = 0, asked = 0; ; index++) {
      for (; asked < index + jobs * AHEAD; asked++) threads[asked % jobs].postMessage(asked);
      const { value } = await answers[index % jobs].next();
      yield value[0] ?? undefined;
    }
  } finally {
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
}
