import { afterEach, describe, expect, test, vi } from "vitest";
import { solve } from "../../src/engine/solve/solve.ts";
import { readPuzzles } from "../../src/library/formats.ts";
import { BUDGETS } from "../../src/web/http/limits.ts";
import { thinned } from "../engine/solve/grids.ts";
import { EASY, HARD, IMPOSSIBLE, NEARLY, TWO_WAYS } from "../puzzles.ts";
import { visitor } from "./visitor.ts";

const linkOf = ({ path }) => path.replace("/play", "/solve");
const open = (path) => visitor().open(path);
const hrefOf = (page, text) =>
  page
    .all("main a")
    .find((link) => link.textContent === text)
    ?.getAttribute("href");
const solutionsIn = (page) => page.all("#solution textarea").map((area) => readPuzzles(area.textContent)[0].givens);

/** The cells of a 4×4 that have a frame drawn in them. */
const markedIn = (page) =>
  [
    ...page
      .one("figure .marked")
      .getAttribute("d")
      .matchAll(/M(\d+) (\d+)/g),
  ].map(([, x, y]) => 4 * Math.floor(y / 100) + Math.floor(x / 100));

describe("the verdict", () => {
  test("one solution offers Play, and the solution behind a closed disclosure", async () => {
    const page = await open(linkOf(EASY));
    expect([page.text("#verdict"), hrefOf(page, "Play")]).toEqual(["One solution", EASY.path]);
    expect([solutionsIn(page), page.one("details[open], figure .entries text")]).toEqual([[EASY.solution], null]);
  });

  test("several solutions mark the first three suspects, say where two differ, and have no grade", async () => {
    const page = await open(linkOf(TWO_WAYS));
    expect([page.text("#verdict"), markedIn(page), page.one("#grade")]).toEqual([
      "More than one solution",
      [9, 8, 1],
      null,
    ]);
    expect(page.text("#verdict + p")).toContain(
      "row 1, column 1; row 1, column 2; row 3, column 1 and row 3, column 2",
    );
    const both = solutionsIn(page).map((digits) => digits.join(""));
    expect(both.sort()).toEqual(["1234341221434321", "2134341212434321"]);
  });

  test("a clash is named and marked, and cannot be played", async () => {
    const page = await open("/solve/2x2/1001000000000000");
    expect(page.text("#verdict + p")).toBe(
      "The givens clash. Row 1 has 1 twice, at row 1, column 1 and row 1, column 4.",
    );
    expect([markedIn(page), hrefOf(page, "Play"), page.one("#solution")]).toEqual([[0, 3], undefined, null]);
  });

  test("no solution without a clash says so", async () => {
    const page = await open(linkOf(IMPOSSIBLE));
    expect([page.text("#verdict"), page.text("#verdict + p")]).toEqual([
      "No solution",
      expect.stringMatching(/^No two/),
    ]);
  });

  test("a full grid is checked, and has nothing to play", async () => {
    const page = await open(`/solve/2x2/${NEARLY.solution.join("")}`);
    expect([page.text("#verdict + p"), hrefOf(page, "Play")]).toEqual([expect.stringContaining("full"), undefined]);
  });

  test("above side 25 a puzzle is solved and linked, and the limit on playing is named", async () => {
    const puzzle = thinned([6, 6], 0.9, 1);
    const posted = await visitor().post("/solve", { puzzle: JSON.stringify(puzzle) });
    const page = await open(posted.one("#result-link").getAttribute("href"));
    expect(page.text()).toContain("Playing and rating stop at 25×25.");
    expect([hrefOf(page, "Play"), page.one("#grade")]).toEqual([undefined, null]);
    expect(solutionsIn(page)[0].map((digit, cell) => puzzle.givens[cell] && digit)).toEqual(puzzle.givens);
  });
});

describe("budgets", () => {
  const shrink = (name, limit) => vi.spyOn(BUDGETS, name, "get").mockReturnValue(limit);
  afterEach(() => vi.restoreAllMocks());

  test("a search that gives up points to the command line", async () => {
    shrink("solve", 1000);
    const page = await visitor().post("/solve", { puzzle: JSON.stringify(thinned([10, 10], 0.52, 1)) });
    expect([page.status, page.text("#verdict"), page.one("#result-link")]).toEqual([200, "The search gave up", null]);
    expect(page.text("#verdict + p")).toContain("pencilmark solve FILE");
  });

  test("grading that gives up keeps the verdict, and the steps that it found", async () => {
    // Read backwards, so that no other test's analysis is remembered for it.
    const puzzle = { box: HARD.box, givens: HARD.givens.toReversed() };
    shrink("solve", solve(puzzle).work * 2 + 100);
    const page = await visitor().post("/solve", { puzzle: JSON.stringify(puzzle) });
    expect([page.text("#verdict"), page.text("#grade h2")]).toEqual(["One solution", "Not rated"]);
    const count = Number(/(\d+) steps? found.*pencilmark grade/.exec(page.text("#grade p"))[1]);
    const end = await open(hrefOf(page, "Walkthrough").replace(/1$/, count + 1));
    expect(end.text("#step h2")).toBe("The search gave up");
  });

  test("a link counts as costly only when it needs much work, and only the first time", async () => {
    const limited = visitor({ env: { COSTLY: { limit: async () => ({ success: false }) } } });
    const [cheap, costly] = [1, 2].map((seed) => `/solve/3x3/${thinned([3, 3], 0.8, seed).givens.join("")}`);
    expect((await limited.open(cheap)).status).toBe(200);
    shrink("cheap", 0);
    expect((await limited.open(costly)).status).toBe(429);
    expect((await open(costly)).text("#grade h2")).toMatch(/^Easy/);
    expect((await limited.open(`${costly}/steps/1`)).status).toBe(200);
  });
});

describe("the grade", () => {
  test("names the level and the techniques, each linked to its lesson and to its first step", async () => {
    const page = await open(linkOf(HARD));
    expect(page.text("#grade h2")).toBe("Hard, rated 4.0");
    expect(hrefOf(page, "Skyscraper")).toBe("/learn/strong-links#skyscraper");
    const step = await open(page.one("#grade tbody tr:last-child td:last-child a").getAttribute("href"));
    expect([step.text("#step h2"), step.all(".diagram .link").length]).toEqual(["Skyscraper Hard, 4.0", 3]);
  });

  test("the plot has a bar for each step, and says what it shows", async () => {
    const plot = (await open(linkOf(NEARLY))).one(".plot");
    expect(plot.querySelector(".bars").getAttribute("d").match(/M/g)).toHaveLength(3);
    expect(plot.getAttribute("aria-label")).toBe(
      "The difficulty of 3 steps: 3 Easy. The hardest is step 1, Last cell, rated 1.0.",
    );
  });
});

describe("the walkthrough", () => {
  test("Next leads from the givens to the solution, with every step drawn and told", async () => {
    let page = await open(hrefOf(await open(linkOf(HARD)), "Walkthrough"));
    expect([page.all(".entries text").length, hrefOf(page, "Back")]).toEqual([0, undefined]);
    while (hrefOf(page, "Next")) {
      expect(page.one(".diagram :is(.target, .struck)")).toBeTruthy();
      expect(page.text("#step p")).toMatch(/r\dc\d/);
      page = await open(hrefOf(page, "Next"));
    }
    const entries = page.all(".entries text").map((entry) => Number(entry.textContent));
    expect([page.text("#step h2"), entries]).toEqual(["Solved", HARD.solution.filter((_, cell) => !HARD.givens[cell])]);
  });

  test("Skip easy steps lands on a harder one, and Play from here opens that position", async () => {
    const page = await open(hrefOf(await open(`${linkOf(HARD)}/steps/1`), "Skip easy steps"));
    expect(page.text("#step h2")).toMatch(/Medium|Hard/);
    const game = await open(hrefOf(page, "Play from here"));
    expect(game.digits.filter(Boolean)).toHaveLength(page.all(".diagram :is(.givens, .entries) text").length);
  });

  test.each([
    [`${linkOf(NEARLY)}/steps/0`, 404],
    [`${linkOf(NEARLY)}/steps/5`, 404],
    [`${linkOf(NEARLY)}/steps/1e0/play`, 404],
    [`${linkOf(TWO_WAYS)}/steps/1`, 404],
    ["/solve/2x2/123/steps/1", 400],
    ["/solve/6x6/0", 400],
    ["/solve/grid?box=6x6", 400],
    ["/solve/grid?box=2x2&givens=9", 400],
  ])("%s is refused with %i", async (path, status) => {
    expect((await open(path)).status).toBe(status);
  });
});

describe("the grid of plain fields", () => {
  const valuesIn = (page) => page.all("[name=cell]").map((input) => input.getAttribute("value"));
  const blanks = (count) => Array(count).fill("");

  test("has the chosen shape", async () => {
    const page = await open("/solve/grid?box=2x3&fields");
    expect(valuesIn(page)).toEqual(blanks(36));
    expect(page.all("tbody")).toHaveLength(2);
    // The lines between boxes are drawn last, and run down after every second column.
    const paths = page.all("#lines path").map((path) => path.getAttribute("d"));
    expect(paths.findLast((path) => path.includes("M200 0V")).match(/M[1-5]00 0V/g)).toEqual(["M200 0V", "M400 0V"]);
  });

  test("leads to the result, and Edit leads back", async () => {
    const cell = [".", "２", ..."343", "0", ..."122143432", " "];
    const page = await visitor().post("/solve/grid", { box: "2x2", cell });
    expect(page.url).toBe(linkOf(NEARLY));
    const editor = await open(hrefOf(page, "Edit"));
    expect(editor.digits).toEqual(NEARLY.givens);
    const fields = await open(hrefOf(editor, "Type it into plain fields"));
    expect(valuesIn(fields)).toEqual(NEARLY.givens.map((digit) => String(digit || "")));
  });

  test("keeps every cell when one is not a digit, and points to it", async () => {
    const cell = ["1", "5", '"><', ...blanks(13)];
    const page = await visitor().post("/solve/grid", { box: "2x2", cell });
    expect([page.status, valuesIn(page), page.all("[aria-invalid]").length]).toEqual([400, cell, 2]);
    expect(page.text("#trouble p")).toBe("Row 1, column 2 holds “5”, but a cell is 1 to 4, or empty.");
  });

  test.each([
    ["letters", ["a", "12", "0"], "AC0"],
    ["hex", ["a", "1", "0"], "B21"],
  ])("reads a large grid in the visitor's %s", async (symbols, typed, code) => {
    const me = visitor();
    me.setCookie(`settings=1~symbols.${symbols}`);
    const page = await me.post("/solve/grid", { box: "4x3", cell: [...typed, ...blanks(141)] });
    expect(page.url).toBe(`/solve/4x3/${code.padEnd(144, "0")}`);
  });

  test("refuses a form with the wrong number of cells", async () => {
    expect((await visitor().post("/solve/grid", { box: "2x2", cell: blanks(15) })).status).toBe(400);
  });
});
