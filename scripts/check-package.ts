// `npm run check:package` installs Pencilmark outside the checkout, from `npm pack` and from the git URL of the
// last commit, and uses it there as a stranger would: on the Node that npm itself runs on, however old.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { ROOT, toolPath } from "./paths.js";
import { playOneMove, startServing } from "./served-site.ts";

const NODE = process.env.npm_node_execpath ?? process.execPath;
const PATH = [dirname(NODE), ...(process.env.PATH ?? "").split(delimiter).filter((path) => !path.startsWith(ROOT))];
const env = { ...process.env, PATH: PATH.join(delimiter) };

const NEEDED_FILE =
  /^(dist\/[\w-]+\.js|dist\/types\/.+\.d\.ts|static\/.+|scripts\/(pencilmark|modern-node)\.js|wrangler\.toml|package\.json|README\.md|LICENSE)$/;

/** Uses the library, and is checked against its types: the line that expects an error fails if they are `any`. */
const CONSUMER = `import { explain, generate, grade, readPuzzles, solve } from "pencilmark";
const [puzzle] = readPuzzles("1.3..4.22.4..3.1");
const { status } = solve(puzzle);
// @ts-expect-error
const notANumber = /** @type {number} */ (status);
export const seen = [notANumber, typeof grade(puzzle), typeof explain(puzzle), typeof generate].join();
`;

function run(cwd: string, program: string, args: string[], input = ""): string {
  return execFileSync(program, args, { cwd, env, input, encoding: "utf8", stdio: ["pipe", "pipe", "inherit"] });
}

function installedFiles(project: string): string[] {
  const folder = join(project, "node_modules/pencilmark");
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .filter((path) => !path.startsWith("node_modules/"));
}

function checkContents(project: string): void {
  const needless = installedFiles(project).filter((path) => !NEEDED_FILE.test(path));
  assert.deepEqual(needless, [], "the package holds only what it needs");
  const { dependencies } = JSON.parse(readFileSync(join(project, "node_modules/pencilmark/package.json"), "utf8"));
  assert.ok(dependencies.hono && dependencies["htmx.org"], "hono and htmx.org are dependencies");
}

function checkCommands(project: string): void {
  const pencilmark = (args: string, input?: string) =>
    run(project, "node_modules/.bin/pencilmark", args.split(" "), input);
  const records = (args: string, input?: string) =>
    pencilmark(`${args} --json`, input)
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));

  const made = records("generate --count 2 --jobs 2 --level easy --seed 1");
  assert.equal(made.length, 2);
  const puzzle = `${made[0].givens.join("")}\n`;
  assert.deepEqual(records("solve", puzzle)[0].solution, made[0].solution);
  assert.equal(records("grade", puzzle)[0].level, "easy");
  assert.equal(records("explain", puzzle)[0].solved, true);
  assert.equal(records("dedupe", puzzle + puzzle).length, 1);
  assert.deepEqual(records("solve", pencilmark("convert --to sdk", puzzle))[0].givens, made[0].givens);
}

async function checkLibrary(project: string): Promise<void> {
  const expected = "unique,object,object,function";
  writeFileSync(join(project, "consumer.js"), CONSUMER);
  const print = 'console.log((await import("./consumer.js")).seen)';
  assert.equal(run(project, NODE, ["--input-type=module", "-e", print]).trim(), expected);

  for (const [module, moduleResolution] of [
    ["nodenext", "nodenext"],
    ["esnext", "bundler"],
  ]) {
    const compilerOptions = { module, moduleResolution, strict: true, checkJs: true, lib: ["es2023"], types: [] };
    writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["consumer.js"] }));
    execFileSync(process.execPath, [toolPath("typescript", "tsc"), "--noEmit", "-p", project], { stdio: "inherit" });
  }

  const outfile = join(project, "browser.js");
  await build({
    entryPoints: [join(project, "consumer.js")],
    outfile,
    bundle: true,
    platform: "browser",
    format: "esm",
  });
  assert.equal((await import(pathToFileURL(outfile).href)).seen, expected);
}

async function checkServe(project: string): Promise<void> {
  const before = installedFiles(project);
  const site = await startServing("node_modules/.bin/pencilmark", ["serve", "--port", "0"], { cwd: project, env });
  try {
    await playOneMove(site.url);
  } finally {
    assert.equal(await site.stop(), 0, site.output());
  }
  assert.ok(existsSync(join(project, ".pencilmark/secrets")));
  assert.deepEqual(installedFiles(project), before, "serving writes nothing in the package");
}

const scratch = mkdtempSync(join(tmpdir(), "pencilmark-package-"));
try {
  const [{ filename, size, entryCount }] = JSON.parse(run(scratch, "npm", ["pack", "--json", ROOT]));
  console.log(`Packed ${entryCount} files in ${Math.round(size / 1024)} KB. Node is ${run(scratch, NODE, ["-v"])}`);
  const sources = { pack: join(scratch, filename), git: `git+${pathToFileURL(ROOT).href.replace(/\/$/, "")}` };

  for (const [name, source] of Object.entries(sources)) {
    const project = join(scratch, name);
    mkdirSync(project);
    writeFileSync(join(project, "package.json"), JSON.stringify({ private: true, type: "module" }));
    run(project, "npm", ["install", "--no-audit", "--no-fund", "--loglevel=error", source]);
    for (const check of [checkContents, checkCommands, checkLibrary, checkServe]) {
      try {
        await check(project);
        console.log(`ok      ${name}: ${check.name}`);
      } catch (error) {
        console.error(`FAILED  ${name}: ${check.name}\n${(error as Error).message}`);
        process.exitCode = 1;
      }
    }
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
