import { spawnSync } from "node:child_process";

/** Runs the command from its source, with this text on standard input. */
export function pencilmark(words, input = "") {
  return spawnSync(process.execPath, ["src/cli/main.ts", ...words.split(" ")], { input, encoding: "utf8" });
}

/** What `--json` printed. */
export function objectsOf({ stdout }) {
  return JSON.parse(`[${stdout.trim().split("\n")}]`);
}
