// `npm run dev [-- WRANGLER_DEV_ARGUMENTS]`. wrangler reloads on a change to the Worker or to static/,
// and esbuild turns a change to a browser script into a change to static/.
import { spawn } from "node:child_process";
import { context } from "esbuild";
import { openDataFolder } from "../src/cli/serve/data-folder.ts";
import { clientOptions } from "./bundles.js";
import { exitWith } from "./modern-node.js";
import { ROOT, toolPath } from "./paths.js";

await (await context(clientOptions())).watch();

const { secrets } = openDataFolder(`${ROOT}.pencilmark`);
exitWith(
  spawn(process.execPath, [toolPath("wrangler"), "dev", "--minify=false", ...process.argv.slice(2)], {
    cwd: ROOT,
    stdio: "inherit",
    env: { ...process.env, SECRETS: secrets },
  }),
);
