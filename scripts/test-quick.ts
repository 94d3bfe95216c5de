// `npm run test:quick [-- VITEST_ARGUMENTS]` runs the suites that need no build, no workerd and no browser.
import { spawnSync } from "node:child_process";
import { ROOT, toolPath } from "./paths.js";

const SUITES = ["test/engine", "test/formats", "test/game", "test/client", "test/calendar"];
const PROJECTS = ["--project=node", "--project=isolated"];
/** These try thousands of cases each. */
const SLOW = "test/**/{generate/variants,mangled,limits,truth}.test.ts";

const args = [toolPath("vitest"), "run", ...PROJECTS, "--exclude", SLOW, ...SUITES, ...process.argv.slice(2)];
process.exitCode = spawnSync(process.execPath, args, { cwd: ROOT, stdio: "inherit" }).status ?? 1;
