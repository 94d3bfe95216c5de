import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readPicture } from "../../src/cli/picture-file.ts";
import { solve } from "../../src/engine/solve/solve.ts";
import { readPuzzles } from "../../src/index.ts";
import { scan } from "../../src/scan/scan.ts";
import { EASY, emptyCells } from "../puzzles.ts";
import { drawPuzzle, imageOf, LIGHT, pngClaiming } from "../scan/pictures.ts";
import { drawCrossed, drawKiller, KILLER, X } from "../scan/variant-pictures.ts";
import { scratchFolder } from "../scratch.ts";
import { objectsOf, pencilmark } from "./pencilmark.ts";

const image = (options) => imageOf(drawPuzzle(EASY, options));

function folderOf(files) {
  const folder = scratchFolder();
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  return folder;
}

test("each bad file gets its own message, and the rest are still read", async () => {
  const jpeg = await image().withMetadata({ orientation: 6 }).jpeg().toBuffer();
  const folder = folderOf({
    "cut.jpg": jpeg.subarray(0, jpeg.length / 2),
    "huge.png": await pngClaiming(30_000, 30_000),
    "long.jpg": jpeg,
    "text.png": "Some words",
    "empty.png": "",
    "turned.jpg": jpeg,
  });
  truncateSync(join(folder, "long.jpg"), 60_000_000);
  const result = pencilmark("scan --json cut.jpg huge.png long.jpg text.png empty.png gone.png turned.jpg", "", folder);
  expect(objectsOf(result)).toEqual([{ box: [3, 3], givens: EASY.givens, doubtful: [], file: "turned.jpg" }]);
  expect(result.stderr.trim().split("\n")).toEqual(
    [
      /^cut.jpg: .*damaged/,
      /^huge.png: .*30000×30000 pixels/,
      /^long.jpg: .*over 50 MB/,
      /^text.png: .*not a JPEG or PNG/,
      /^empty.png: .*empty/,
      /^gone.png: there is no such file$/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(result.status).toBe(2);
});

test("what it prints can be piped on, and doubtful cells are named apart", async () => {
  const [cell] = emptyCells(EASY);
  const bytes = await image({ entries: { [cell]: solve(EASY).solution[cell] } })
    .png()
    .toBuffer();
  const { stdout, stderr, status } = pencilmark("scan -", bytes);
  expect(readPuzzles(stdout)).toMatchObject([{ givens: EASY.givens }]);
  expect(stderr.trim().split("\n")).toEqual([
    "stdin: 1 digit looked like a player’s, and was left out",
    `stdin: doubtful, so compare with the picture: row 1, column ${cell + 1}`,
  ]);
  expect(status).toBe(0);
});

test.each([
  ["a grey PNG of 16 bits", () => image().toColourspace("grey16").png()],
  [
    "a PNG with a palette and no background",
    () => image({ colours: { ...LIGHT, paper: "none" } }).png({ palette: true, effort: 1 }),
  ],
  ["a progressive JPEG in CMYK", () => image().toColourspace("cmyk").jpeg({ progressive: true })],
  ["a JPEG that must be made smaller", () => image().resize(1800).jpeg()],
])("%s is read", async (_, make) => {
  const folder = folderOf({ picture: await make().toBuffer() });
  expect(scan(await readPicture(join(folder, "picture"))).givens).toEqual(EASY.givens);
});

test("a killer is refused, and an X Sudoku keeps its rule down a pipe", async () => {
  const folder = folderOf({
    "killer.png": await imageOf(drawKiller(KILLER, "dashed")).png().toBuffer(),
    "x.png": await imageOf(drawCrossed(X)).png().toBuffer(),
  });
  const { stdout, stderr } = pencilmark("scan killer.png x.png", "", folder);
  expect(stderr).toMatch(/^killer.png: this looks like a killer.*\nx.png: this was read as X Sudoku.*\n$/);
  expect([...readPuzzles(stdout)]).toMatchObject([X]);
});
