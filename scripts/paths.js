import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The folder that holds package.json. */
export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/**
 * The script behind a dependency's command, to be run with `process.execPath`: that needs no shell and no PATH.
 * @param {string} dependency
 * @param {string} command
 */
export function toolPath(dependency, command = dependency) {
  const folder = join(ROOT, "node_modules", dependency);
  return join(folder, JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).bin[command]);
}
