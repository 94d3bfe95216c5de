import { describe, expect, test } from "vitest";
import { below, seededRandom } from "../../src/engine/random.ts";
import { makeRuleset } from "../../src/engine/shape.ts";
import { MISTYPED } from "../engine/mistyped.ts";
import { EASY, HARD, IMPOSSIBLE, NEARLY, TWO_WAYS } from "../puzzles.ts";
import { ORIGIN, visitor } from "./visitor.ts";

const GRID = "/solve/grid";
const me = visitor();
const linkOf = (puzzle) => `${GRID}?box=${makeRuleset(puzzle)}&givens=${puzzle.givens.join("")}`;
const post = (page, fields, headers) => me.post(GRID, { state: page.token, ...fields }, headers);
const cursorOf = (page) => Number(page.one("[name=cell][checked]").getAttribute("value"));
const verdictOf = (page) => page.text("#verdict");
const typed = (digits) => ({ action: [...digits].map((digit) => `place:${digit}`), cell: [...digits].fill("") });

/** Takes `[action, cells]` pairs in one batch. */
const batch = (page, ...pairs) =>
  post(page, { action: pairs.map(([action]) => action), cell: pairs.map(([, cells = []]) => cells.join()) });

describe("typing", () => {
  test("advances, overwrites, and is undone a digit at a time, also after a reload", async () => {
    const row = await post(await me.open(GRID), typed("530070000"));
    expect([row.digits.slice(0, 9).join(""), cursorOf(row)]).toEqual(["530070000", 9]);
    const over = await me.press(row, "place:6", 1);
    expect([over.digits[1], cursorOf(over), over.text("#status")]).toEqual([
      6,
      2,
      "6, row 1, column 2. 1,000 or more solutions.",
    ]);
    const undone = await batch(await visitor().open(over.url), ["undo"], ["undo"]);
    expect([undone.digits.slice(0, 9).join(""), cursorOf(undone)]).toEqual(["530000000", 4]);
    expect((await batch(undone, ["redo"], ["clear"], ["undo"])).digits).toEqual(row.digits);
  });

  test("a long session keeps every digit and a short address, and gives up only its oldest undo", async () => {
    let page = await me.open(`${GRID}?box=4x4`);
    for (let row = 0; row < 4; row++) page = await post(page, typed(String(row + 1).repeat(64)));
    expect(page.digits).toEqual(Array.from({ length: 256 }, (_, cell) => 1 + Math.floor(cell / 64)));
    expect(page.url.length).toBeLessThan(1400);
    expect((await batch(page, ...Array(64).fill(["undo"]))).digits.indexOf(0)).toBe(192);
  });

  test("the page and its fragments stay the same as a fresh page, whatever is done", async () => {
    const random = seededRandom("editor");
    const others = [
      "erase",
      "undo",
      "redo",
      "cage:7",
      "uncage",
      "region",
      "boxes",
      "diagonal:up",
      "redundant",
      "symmetry:mirror",
    ];
    let page = await me.open(linkOf(NEARLY));
    for (let turn = 0; turn < 60; turn++) {
      const action = turn % 2 ? `place:${below(random, 5)}` : others[below(random, others.length)];
      const cell = [below(random, 16), below(random, 16)].join();
      const marked = page.one("#marked").getAttribute("value");
      const fragment = await post(page, { action, cell, marked }, { "HX-Request": "true" });
      const sent = new Map(fragment.all("hx-partial").map((part) => [part.getAttribute("hx-target"), part.innerHTML]));
      const fresh = await me.open(`${GRID}?s=${fragment.token}`);
      const ids = fresh.all("[id^=cell-], #lines, #verdict-card, #switches, #marked").map(({ id }) => `#${id}`);
      expect(ids.map((id) => sent.get(id) ?? page.one(id).outerHTML)).toEqual(ids.map((id) => fresh.one(id).outerHTML));
      page = fresh;
    }
  });

  test.each([
    [{ action: "place:10", cell: 0 }, "a cell takes 1 to 9"],
    [{ action: "place:1", cell: 81 }, "cells run from 0 to 80"],
    [{ action: "note:1", cell: 0 }, "no such action"],
  ])("%j is refused, with a way back to the grid", async (fields, reason) => {
    const refused = await post(await me.open(linkOf(EASY)), fields);
    expect([refused.status, refused.text()]).toEqual([400, expect.stringContaining(reason)]);
    expect((await me.open(refused.one("main a").getAttribute("href"))).digits).toEqual(EASY.givens);
  });

  test("its address can be pasted as a puzzle", async () => {
    const page = await me.press(await me.open(linkOf(TWO_WAYS)), "place:1", 0);
    expect((await me.post("/solve", { puzzle: ORIGIN + page.url })).text("#verdict")).toBe("One solution");
  });

  test("its address keeps its title at /solve, and says what to do while it is unfinished", async () => {
    const page = await batch(await me.open(linkOf(NEARLY)), ["title:Tea & cake?"], ["author:Zoë"]);
    expect((await me.post("/solve", { puzzle: ORIGIN + page.url })).text("h1")).toContain("Tea & cake? by Zoë");
    const half = await batch(page, ["region", [0, 15]], ["select"]);
    expect((await me.post("/solve", { puzzle: ORIGIN + half.url })).text()).toContain("finish any cages and regions");
  });

  test("a key after the last cell is left out, and Backspace takes back the last cell", async () => {
    const full = await post(await me.open(`${GRID}?box=2x2`), typed("1234341221434321"));
    expect(full.one("[name=cell][checked]")).toBe(null);
    const over = await post(full, { action: "place:2" });
    expect([over.digits, over.text("#status .trouble")]).toEqual([
      full.digits,
      expect.stringContaining("one too many"),
    ]);
    for (const action of ["backspace", "erase", "undo"]) {
      const back = await post(over, { action });
      expect([back.digits, cursorOf(back)]).toEqual([full.digits.with(15, 0), 15]);
    }
  });

  test("a damaged state opens or is refused, and never fails", async () => {
    const { token } = await batch(
      await me.open(linkOf(NEARLY)),
      ["cage:3", [0, 1]],
      ["region", [0, 5]],
      ["title:é"],
      ["paste:12"],
    );
    const damaged = [...token].flatMap((_, at) => [token.slice(0, at), `${token.slice(0, at)}_${token.slice(at + 1)}`]);
    const pages = await Promise.all(damaged.map((state) => me.open(`${GRID}?s=${state}`)));
    expect(new Set(pages.map(({ status }) => status))).toEqual(new Set([200, 400]));
  });
});

describe("pasting", () => {
  const line = EASY.givens.join("");
  const sheet = line.replace(/.{9}/g, (row) => `${[...row].join("\t").replaceAll("0", "")}\r\n`);
  const pasteInto = async (path, text, cell = 0) => post(await me.open(path), { action: `paste:${text}`, cell });

  test.each([
    ["a line", line],
    ["spreadsheet cells", sheet],
    ["a link", ORIGIN + EASY.path],
    ["a forum's code box", `Code: Select all\n${line}`],
  ])("%s replaces the whole grid, in one step of the history", async (_, text) => {
    const page = await pasteInto(linkOf(HARD), text, 40);
    expect([page.digits, page.one("#title").getAttribute("value")]).toEqual([EASY.givens, ""]);
    const undone = await post(page, { action: "undo" });
    expect([undone.digits, (await post(undone, { action: "redo" })).digits]).toEqual([HARD.givens, EASY.givens]);
  });

  test("a rule that the text states is drawn, and one that we do not have is refused", async () => {
    const crossed = await pasteInto(GRID, `Sudoku X\n1${"0".repeat(80)}`);
    expect(crossed.all("[value^=diagonal][aria-pressed=true]").length).toBe(2);
    const refused = await pasteInto(GRID, `Anti-knight Sudoku\n1${"0".repeat(80)}`);
    expect([refused.status, refused.text()]).toEqual([400, expect.stringMatching(/Nothing was pasted.*knight/i)]);
  });

  test.each([
    ["5.3", "0000000000503", 13],
    ["\t5\t\t3\n", "00000000000503", 14],
    ["1 0 2", "0000000000102", 13],
    ["1........\n.2.......\n", "00000000010000000002", 27],
  ])("the part %j is typed at the cursor", async (text, digits, cursor) => {
    const page = await pasteInto(GRID, text, 10);
    expect([page.digits.join(""), cursorOf(page)]).toEqual([digits.padEnd(81, "0"), cursor]);
  });

  test("a puzzle brings its rules and title, and bare givens go into the rules that are drawn", async () => {
    const box = makeRuleset({ box: [2, 2], rules: [{ kind: "cage", cells: [0, 1], sum: 3 }] });
    const caged = await pasteInto(`${GRID}?box=2x2`, `${ORIGIN}/play/${box}/${"0".repeat(15)}1?title=Tea`);
    const filled = await post(caged, { action: `paste:${NEARLY.givens.join("")}` });
    expect((await post(filled, { go: "result" })).url).toBe(`/solve/${box}/${NEARLY.givens.join("")}?title=Tea`);
  });

  test.each([
    ["hello", "no puzzle found"],
    ["5 3  7", "Nothing was pasted"],
    ["1\t2\n3\t4", "Nothing was pasted"],
    ["123", "It has 3 cells, and there is room for 2"],
    [NEARLY.givens.join(""), "That puzzle is 4×4, and this grid is 9×9"],
    [`${ORIGIN}/share?state=cut`, "Nothing was pasted"],
    ["1".repeat(20_001), "up to 20,000 characters"],
  ])("refusal %# says why, and the rest of its batch is kept", async (text, reason) => {
    const fields = { action: ["place:7", `paste:${text}`], cell: [78, ""] };
    const answer = await post(await me.open(GRID), fields, { "HX-Request": "true" });
    expect(answer.text(".trouble")).toContain(reason);
    expect((await me.open(`${GRID}?s=${answer.token}`)).digits).toEqual(Array(81).fill(0).with(78, 7));
  });
});

describe("the verdict", () => {
  test("gives the level, and leads to the game, a hint and the result", async () => {
    const page = await me.open(linkOf(HARD));
    expect(verdictOf(page)).toBe("One solution: Hard");
    const [game, hint, result] = await Promise.all(["play", "hint", "result"].map((go) => post(page, { go })));
    expect([game.url, result.text("#grade h2")]).toEqual([HARD.path, "Hard, rated 4.0"]);
    expect([hint.digits, hint.one("#state").hasAttribute("data-hint")]).toEqual([HARD.givens, true]);
  });

  test("marks every clash, and Play stays in the editor", async () => {
    const page = await post(await me.open(GRID), typed("110000022"));
    expect([verdictOf(page), page.cells("[data-clash]")]).toEqual(["No solution", [0, 1, 7, 8]]);
    expect((await post(page, { go: "play" })).digits).toEqual(page.digits);
  });

  test("marks a given that is one cell out as the first suspect, here and on the result", async () => {
    const slipped = HARD.givens
      .map((digit, cell) => digit && HARD.givens[cell + 1] === 0 && cell % 9 < 8 && cell)
      .filter(Boolean)
      .map((cell) => ({ ...HARD, cell, givens: HARD.givens.with(cell, 0).with(cell + 1, HARD.givens[cell]) }));
    const pages = await Promise.all(slipped.map((puzzle) => me.open(linkOf(puzzle))));
    const index = pages.findIndex((page) => verdictOf(page) === "No solution" && !page.one("[data-clash]"));
    const [page, { cell }] = [pages[index], slipped[index]];
    expect(page.cells("[data-suspect='1']")).toEqual([cell + 1]);
    const advice = `perhaps it belongs at row ${Math.floor(cell / 9) + 1}, column ${(cell % 9) + 1}`;
    expect(page.text("#suspects li")).toContain(advice);
    const moved = await me.open(page.one(".repairs a").getAttribute("href"));
    expect(moved.digits).toEqual(HARD.givens);
    const undone = await me.press(moved, "undo");
    expect([undone.digits, (await me.press(undone, "redo")).digits]).toEqual([page.digits, HARD.givens]);
    const result = await post(page, { go: "result" });
    expect([result.text("#suspects"), result.all(".marked").length]).toEqual([expect.stringContaining(advice), 1]);
    expect((await me.open(linkOf(IMPOSSIBLE))).cells("[data-suspect]")).not.toEqual([]);
  });

  test("finds a wrong digit that leaves several solutions, and a link repairs it until Undo", async () => {
    const page = await me.open(linkOf(MISTYPED));
    const line = "3 at row 1, column 3: perhaps it is 2.";
    const item = page.all("#suspects > ol > li").find(({ textContent }) => textContent.includes(line));
    expect(page.cells("[data-suspect]")).toContain(2);
    const mended = await me.open(item.querySelector("a").getAttribute("href"));
    expect([mended.digits, verdictOf(mended)]).toEqual([
      MISTYPED.givens.with(2, 2),
      expect.stringContaining("One solution"),
    ]);
    expect((await me.press(mended, "undo")).digits).toEqual(MISTYPED.givens);
    const result = await post(page, { go: "result" });
    expect(result.text("#suspects > ol")).toContain(line);
    expect(result.all("#suspects li").length).toBe(page.all("#suspects li").length);
    expect(result.text("#suspects summary")).toBe(`${result.all("#suspects details li").length} more`);
  });

  test("marks where a given would help, when no single change is enough", async () => {
    const page = await me.open(`${GRID}?box=2x2&givens=1234000000000000`);
    expect([verdictOf(page), page.all("#suspects").length]).toEqual(["12 solutions", 0]);
    expect(page.cells("[data-helpful]")).not.toEqual([]);
  });

  test("counts several solutions, and lists the cells where a given would settle it", async () => {
    const page = await me.open(linkOf(TWO_WAYS));
    expect([verdictOf(page), page.text("#suspects")]).toEqual([
      "2 solutions",
      expect.stringContaining("Row 1, column 1: perhaps 1 or 2 was left out."),
    ]);
    expect(verdictOf(await me.press(page, "place:1", 0))).toBe("One solution: Easy");
  });
});

describe("the setters' tools", () => {
  test("start folded away, and draw cages and diagonals that Play takes along", async () => {
    const empty = await me.open(`${GRID}?box=2x2`);
    expect(empty.one("#setter").hasAttribute("open")).toBe(false);
    const caged = await post(empty, { action: "cage", cell: [1, 0], sum: "３", several: "on" });
    expect([verdictOf(caged), caged.one("#setter").hasAttribute("open")]).toEqual(["48 solutions", true]);
    const game = await post(await batch(caged, ["cage:4", [1]], ["diagonal:down"]), { go: "play" });
    const rules = [
      { kind: "diagonal", way: "down" },
      { kind: "cage", cells: [0, 1], sum: 4 },
    ];
    expect(game.url).toBe(`/play/${makeRuleset({ box: [2, 2], rules })}/${"0".repeat(16)}`);
  });

  test("keep an impossible cage and half-drawn regions until they are finished", async () => {
    const half = await batch(
      await me.open(`${GRID}?box=2x2`),
      ["cage:30", [14, 15]],
      ["region", [0, 1, 2, 4]],
      ["place:1", [0]],
    );
    expect([verdictOf(half), half.text("#lines .labels")]).toEqual(["Rules not finished", "30"]);
    expect(half.text("#advice")).toContain("has the impossible sum 30");
    expect(half.cells("[data-unfinished]")).toEqual([3, 5, 6, 7, 14, 15]);
    const done = await batch(await post(half, { go: "play" }), ["cage:3", [15]], ["region", [3, 5, 6, 7]]);
    const rules = [
      { kind: "regions", regions: [0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3] },
      { kind: "cage", cells: [14, 15], sum: 3 },
    ];
    const result = await post(done, { go: "result" });
    expect(result.url).toBe(`/solve/${makeRuleset({ box: [2, 2], rules })}/1${"0".repeat(15)}`);
    const again = await me.open(result.one(`a[href^='${GRID}']`).getAttribute("href"));
    expect(again.one("#lines").outerHTML).toBe(done.one("#lines").outerHTML);
  });

  test("mark what a symmetry needs, and the givens that are redundant", async () => {
    const page = await batch(await me.open(GRID), ["symmetry:rotational"], ["place:4", [1]]);
    expect(page.cells("[data-gap]")).toEqual([79]);
    expect((await me.press(page, "place:2", 79)).text("#symmetry")).toBe("The givens are symmetric: half turn.");
    const nearly = await me.press(await me.open(linkOf(NEARLY)), "redundant", 0);
    expect(nearly.cells("[data-redundant]")).toEqual(nearly.cells("[data-given]"));
  });

  test("keep a title and author as text, on to the game, the result, its walkthrough and an export", async () => {
    const credits = { title: '"><b>Tea & 数独</b>', author: "Zoë: s=1" };
    const page = await post(await me.open(linkOf(HARD)), { action: "select", cell: 0, ...credits });
    expect(["title", "author"].map((name) => page.one(`#${name}`).getAttribute("value"))).toEqual(
      Object.values(credits),
    );
    const link = page.one("#play-link").getAttribute("value");
    const [result, ...games] = await Promise.all([
      ...["result", "play", "hint"].map((go) => post(page, { go })),
      me.open(link),
    ]);
    const walk = await me.open(result.one("a[href*='/steps/1?']").getAttribute("href"));
    games.push(await me.open(walk.one("a[href*='/play']").getAttribute("href")));
    games.push(await me.post("/solve", { puzzle: link }));
    for (const each of [result, ...games]) expect(each.text("h1")).toContain(`${credits.title} by ${credits.author}`);
    const fields = result
      .all("#export input")
      .map((input) => [input.getAttribute("name"), input.getAttribute("value")]);
    const file = await me.post("/solve", { ...Object.fromEntries(fields), download: "fpuzzles" });
    const read = await me.post("/solve", { puzzle: file.html });
    const edit = await me.open(read.one(`a[href^='${GRID}']`).getAttribute("href"));
    expect(edit.one("#author").getAttribute("value")).toBe(credits.author);
  });
});

describe("pictures", () => {
  test("a scan's doubtful cells are marked until they are typed over", async () => {
    const page = await me.open(`${linkOf(NEARLY)}&doubtful=2,5&scan=7`);
    expect([page.cells("[data-doubtful]"), cursorOf(page), page.one("#picture") !== null]).toEqual([[2, 5], 2, true]);
    const checked = await batch(page, ["place:3", [2]], ["place:0", [5]]);
    expect([checked.cells("[data-doubtful]"), checked.digits]).toEqual([[], NEARLY.givens]);
  });

  test.each([100, 2_000_000])(
    "an uploaded one of %i bytes leads to the editor, which says what scanning needs",
    async (size) => {
      const form = new FormData();
      form.append("puzzle", "");
      form.append(
        "file",
        new File([Uint8Array.of(255, 216, 255), new Uint8Array(size)], "a.jpg", { type: "image/jpeg" }),
      );
      const page = await me.post("/solve", form, size > 100 ? { "Content-Length": String(size + 300) } : {});
      expect([page.url, page.text("#picture-notice")]).toEqual([
        `${GRID}?picture`,
        expect.stringContaining("needs JavaScript"),
      ]);
    },
  );
});
