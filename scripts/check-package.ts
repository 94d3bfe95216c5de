// `npm run check:package` installs the engine's package outside the checkout, and the full package both from `npm pack`
// and from the git URL of the last commit. It uses each as a stranger would: on the Node that npm runs on, however old.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { manifest } from "./bundles.js";
import {
  bytesOfSolve,
  ENGINE_NAME,
  MOST_ENGINE_BYTES,
  MOST_SOLVE_BYTES,
  type Packed,
  packEngine,
} from "./engine-package.ts";
import { ROOT, toolPath } from "./paths.js";
import { playOneMove, startServing } from "./served-site.ts";

const NODE = process.env.npm_node_execpath ?? process.execPath;
const PATH = [dirname(NODE), ...(process.env.PATH ?? "").split(delimiter).filter((path) => !path.startsWith(ROOT))];
const env = { ...process.env, PATH: PATH.join(delimiter) };

/** All that the engine's package may hold, and what the full package may hold besides. */
const ENGINE_FILE =
  /^(dist\/(index\.js|(engine|formats|library|words)\/.+\.js|types\/.+\.d\.ts|library-licences\.txt)|package\.json|README\.md|LICENSE)$/;
const SITE_FILE =
  /^(dist\/((chunks\/)?[\w-]+\.js|\w+-licences\.txt)|static\/.+|scripts\/(pencilmark|modern-node|watchdog)\.js|wrangler\.toml)$/;

/** Git ignores these, so they are there only if the package was built before it was packed. */
const BUILT_FILES = ["static/sw.js", "static/built/site.css", "static/built/fonts/OFL.txt", "dist/worker.js"];

/** Uses the library, and is checked against its types: the line that expects an error fails if they are `any`. */
const consumerOf = (name: string): string => `
import { countSolutions, explain, generate, grade, readPuzzles, solve, writePuzzle } from "${name}";
const [puzzle] = readPuzzles("1.3..4.22.4..3.1");
const { status } = solve(puzzle);
// @ts-expect-error
const notANumber = /** @type {number} */ (status);
const { count } = countSolutions({ box: [2, 2], givens: Array(16).fill(0) });
// These two formats use the libraries that are copied into the package.
const rows = ["1 3 ", " 4 2", "2 4 ", " 3 1"].map((row) => "<tr><td>" + [...row].join("<td>"));
const link = writePuzzle(puzzle, "fpuzzles");
const copies = ["<table>" + rows.join("") + "</table>", "text" in link ? link.text : ""].flatMap((text) => readPuzzles(text));
const areSame = copies.length === 2 && copies.every(({ givens }) => givens.join() === puzzle.givens.join());
export const seen = [notANumber, count, areSame, typeof grade(puzzle), typeof explain(puzzle), typeof generate].join();
`;

function run(cwd: string, program: string, args: string[], input = ""): string {
  return execFileSync(program, args, { cwd, env, input, encoding: "utf8", stdio: ["pipe", "pipe", "inherit"] });
}

function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)));
}

function installedFiles(project: string, name: string): string[] {
  return filesIn(join(project, "node_modules", name)).filter((path) => !path.startsWith("node_modules/"));
}

/** The size of a package with all that it pulls in. npm links some large files twice, and they count once. */
function installedBytes(project: string): number {
  const folder = join(project, "node_modules");
  const stats = filesIn(folder).map((path) => statSync(join(folder, path)));
  return [...new Map(stats.map(({ ino, size }) => [ino, size])).values()].reduce((sum, size) => sum + size, 0);
}

function checkContents(project: string, name: string): void {
  const files = installedFiles(project, name);
  const needless = files.filter((path) => !ENGINE_FILE.test(path) && !SITE_FILE.test(path));
  assert.deepEqual(needless, [], "the package holds only what it needs");
  for (const path of BUILT_FILES) assert.ok(files.includes(path), `the package holds ${path}`);

  const read = (path: string): string => readFileSync(join(project, "node_modules", name, path), "utf8");
  const scripts = files.filter((path) => /^(dist|scripts)\/.+\.js$/.test(path)).map(read);
  const isImported = (dependency: string): boolean =>
    scripts.some((script) => new RegExp(`(from |import\\()"${dependency}[/"]`).test(script));
  const unused = Object.keys(JSON.parse(read("package.json")).dependencies).filter((each) => !isImported(each));
  assert.deepEqual(unused, [], "every dependency is imported at run time");
}

function checkEngineContents(project: string, name: string): void {
  const needless = installedFiles(project, name).filter((path) => !ENGINE_FILE.test(path));
  assert.deepEqual(needless, [], "the package holds only the library");
  const packages = readdirSync(join(project, "node_modules")).filter((entry) => !entry.startsWith("."));
  assert.deepEqual(packages, [name], "it pulls in nothing");
  assert.ok(installedBytes(project) < MOST_ENGINE_BYTES, `it is under ${MOST_ENGINE_BYTES} bytes`);
}

async function checkSolveAlone(project: string, name: string): Promise<void> {
  const bytes = await bytesOfSolve(name, project);
  console.log(`        solve alone is ${(bytes / 1000).toFixed(1)} KB minified`);
  assert.ok(bytes <= MOST_SOLVE_BYTES, `solve alone is within ${MOST_SOLVE_BYTES} bytes`);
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
  assert.match(pencilmark("book --count 2 --title Sudoku --out -"), /^%PDF-.+%%EOF\n$/s);
}

async function checkLibrary(project: string, name: string): Promise<void> {
  const expected = "unique,288,true,object,object,function";
  writeFileSync(join(project, "consumer.js"), consumerOf(name));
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

async function checkServe(project: string, name: string): Promise<void> {
  const before = installedFiles(project, name);
  const site = await startServing("node_modules/.bin/pencilmark", ["serve", "--port", "0"], { cwd: project, env });
  try {
    await playOneMove(site.url);
    assert.equal((await fetch(`${site.url}/sw.js`)).status, 200);
    assert.match(await (await fetch(`${site.url}/print.pdf?count=2`)).text(), /^%PDF-/);
  } finally {
    assert.equal(await site.stop(), 0, site.output());
  }
  assert.ok(existsSync(join(project, ".pencilmark/secrets")));
  assert.deepEqual(installedFiles(project, name), before, "serving writes nothing in the package");
}

type Check = (project: string, name: string) => void | Promise<void>;

const FULL_CHECKS: Check[] = [checkContents, checkCommands, checkLibrary, checkSolveAlone, checkServe];
const ENGINE_CHECKS: Check[] = [checkEngineContents, checkLibrary, checkSolveAlone];

const scratch = mkdtempSync(join(tmpdir(), "pencilmark-package-"));
try {
  const [full]: Packed[] = JSON.parse(run(scratch, "npm", ["pack", "--json", ROOT]));
  const engine = packEngine(scratch);
  for (const { filename, size, entryCount } of [full, engine]) {
    console.log(`Packed ${entryCount} files in ${Math.round(size / 1000)} KB as ${filename}`);
  }
  console.log(`Node is ${run(scratch, NODE, ["-v"])}`);
  const installs: [label: string, name: string, source: string, checks: Check[]][] = [
    ["engine", ENGINE_NAME, join(scratch, engine.filename), ENGINE_CHECKS],
    ["pack", manifest.name, join(scratch, full.filename), FULL_CHECKS],
    ["git", manifest.name, `git+${pathToFileURL(ROOT).href.replace(/\/$/, "")}`, FULL_CHECKS],
  ];

  for (const [label, name, source, checks] of installs) {
    const project = join(scratch, label);
    mkdirSync(project);
    writeFileSync(join(project, "package.json"), JSON.stringify({ private: true, type: "module" }));
    run(project, "npm", ["install", "--no-audit", "--no-fund", "--loglevel=error", source]);
    console.log(`        ${label}: installed in ${(installedBytes(project) / 1e6).toFixed(2)} MB`);
    for (const check of checks) {
      try {
        await check(project, name);
        console.log(`ok      ${label}: ${check.name}`);
      } catch (error) {
        console.error(`FAILED  ${label}: ${check.name}\n${(error as Error).message}`);
        process.exitCode = 1;
      }
    }
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
