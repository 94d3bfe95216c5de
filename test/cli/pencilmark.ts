import { spawn, spawnSync } from "node:child_process";
import { resolve } from "node:path";

const MAIN = resolve("src/cli/main.ts");
// Stripping the types is most of a short run, and Node can keep the result, checked against each file's content.
const env = { ...process.env, NODE_COMPILE_CACHE: resolve("node_modules/.cache/node") };

/** Runs the command from its source, with this text on standard input. */
export function pencilmark(words, input = "", cwd = undefined) {
  return spawnSync(process.execPath, [MAIN, ...words.split(" ")], { input, cwd, env, encoding: "utf8" });
}

/** Starts the command, for a test that talks to it while it runs. */
export function startPencilmark(words) {
  return spawn(process.execPath, [MAIN, ...words.split(" ")], { env });
}

/** What `--json` printed. */
export function objectsOf({ stdout }) {
  return JSON.parse(`[${stdout.trim().split("\n")}]`);
}
