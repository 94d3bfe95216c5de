import { SingleBar } from "cli-progress";
import { commandWords } from "../words/en/command.ts";

/** A run shorter than this, in milliseconds, shows no bar. */
const DELAY = 500;
const INTERVAL = 100;

interface Progress {
  /** `done` is out of the total, and `puzzles` is the count that the label gives. */
  update(done: number, puzzles?: number): void;
  stop(): void;
}

let shown: SingleBar | undefined;

/** Clears the bar, so that other text starts on a clean line. A later update draws it again. */
export function hideProgress(): void {
  shown?.stop();
  shown = undefined;
}

/** A bar on standard error, if that is a terminal. With no total, only the label and the time are shown. */
export function startProgress(total?: number): Progress {
  const started = Date.now();
  let due = started + DELAY;
  return {
    update(done, puzzles = done) {
      if (!process.stderr.isTTY || Date.now() < due) return;
      due = Date.now() + INTERVAL;
      const label = commandWords.progress(puzzles);
      if (!shown) {
        const format = `${total ? "{bar} {percentage}%  " : ""}{label}, {seconds} s`;
        shown = new SingleBar({ format, barsize: 24, fps: 20, linewrap: true, clearOnComplete: true });
        shown.start(total || 1, 0, { label, seconds: 0 });
      }
      shown.update(done, { label, seconds: Math.round((Date.now() - started) / 1000) });
    },
    stop: hideProgress,
  };
}
