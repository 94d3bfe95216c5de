import { expect, test } from "vitest";
import { makeEntry } from "../../src/bank/entry.ts";
import { shelfKey } from "../../src/bank/shelves.ts";
import { stockCount, stockPuzzle } from "../../src/bank/stock.ts";
import { makeValue } from "../../src/bank/store.ts";
import { grade } from "../../src/index.ts";
import { fail, faulty, kv, setClock, useBank } from "../bank/harness.ts";
import { EASY } from "../puzzles.ts";
import { visitor } from "./visitor.ts";

useBank();

const hrefs = (page, selector) => page.all(selector).map((link) => link.getAttribute("href"));
const tabs = (page, label) => page.all(`[aria-label=${label}] a`);

test("the pages hold every puzzle of a shape and level once, in order of effort", async () => {
  const listed = [];
  for (let path = "/puzzles?box=5x5&level=easy"; path; ) {
    const page = await visitor().open(path);
    listed.push(...hrefs(page, ".shelf a"));
    [path] = hrefs(page, "[rel=next]");
  }
  const stock = Array.from({ length: stockCount([5, 5], "easy") }, (_, index) => stockPuzzle([5, 5], "easy", index));
  const codes = stock.map(({ givens }) => givens.map((digit) => digit.toString(36).toUpperCase()).join(""));
  expect(listed).toEqual(codes.map((code) => `/play/5x5/${code}`));
});

test("a variant has its own list, whose tabs and pages stay with it and whose puzzles open with their rules", async () => {
  const me = visitor();
  const killer = tabs(await me.open("/puzzles?box=4x4&level=hard"), "Rules")[1].getAttribute("href");
  const page = await me.open(killer);
  expect(page.text("main h2")).toMatch(/^Hard 9×9 Killer puzzles 1 to 24 of 110/);
  expect(tabs(page, "Size").map((tab) => tab.textContent)).toEqual(["6×6", "9×9"]);
  const links = hrefs(page, "[aria-label=Size] a, [aria-label=Level] a, [aria-label=Rating] a, [rel=next]");
  expect(links.filter((href) => !href.includes("&variant=killer"))).toEqual([]);
  expect(page.one(".pager [name=variant]").value).toBe("killer");
  expect((await me.open(hrefs(page, ".shelf a")[0])).text("h1")).toBe("9×9 Killer Sudoku Hard");
  expect((await me.open(`${killer}&technique=x-wing`)).status).toBe(404);
});

test("a rating's link lists only puzzles that earn it", async () => {
  const tab = tabs(await visitor().open("/puzzles?level=hard"), "Rating")[1];
  const page = await visitor().open(tab.getAttribute("href"));
  const ratings = hrefs(page, ".shelf a").map(
    (href) => grade({ box: [3, 3], givens: [...href.slice(-81)].map(Number) }).rating,
  );
  expect(new Set(ratings)).toEqual(new Set([Number(tab.textContent)]));
  expect(page.text("[aria-label=Rating] [aria-current]")).toBe(tab.textContent);
});

test("only shapes and levels that exist are offered", async () => {
  const sizes = tabs(await visitor().open("/puzzles?level=evil"), "Size");
  expect(sizes.map((tab) => tab.textContent)).toEqual(["4×4", "6×6", "8×8", "9×9", "12×12", "16×16", "25×25"]);
  const pages = await Promise.all(sizes.map((tab) => visitor().open(tab.getAttribute("href"))));
  expect(pages.map(({ status }) => status)).toEqual(sizes.map(() => 200));
  expect(tabs(pages[0], "Level").map((tab) => tab.textContent)).toEqual(["Easy"]);
});

test("the cron's puzzles are listed with the stock, and the stock alone when KV fails", async () => {
  const stockAlone = await visitor().open("/puzzles?level=easy");
  await kv.put(shelfKey([3, 3], "easy"), makeValue([makeEntry({ ...EASY, level: "easy", rating: 1.2, effort: 1 })]));
  setClock("2027-03-01T12:01:00Z");
  const page = await visitor().open("/puzzles?level=easy");
  expect(hrefs(page, ".shelf a")[0]).toBe(EASY.path);
  expect(page.text("h2")).toContain(`of ${stockCount([3, 3], "easy") + 1},`);
  const failed = await visitor({ env: { PUZZLES: faulty({ get: () => fail() }) } }).open("/puzzles?level=easy");
  expect([failed.status, failed.html]).toEqual([200, stockAlone.html]);
});

test("a page past the end leads to the last one", async () => {
  const lost = await visitor().open("/puzzles?page=9999");
  const last = await visitor().open(hrefs(lost, "main .primary")[0]);
  expect([lost.status, last.status]).toEqual([404, 200]);
  expect(last.all(".pager a").map((link) => link.textContent)).toEqual(["Previous"]);
});

test.each([
  ["box=2x2&level=hard", 404, "A 4×4 puzzle is always Easy."],
  ["box=5x2", 404, "not 5x2"],
  ["box=big", 400, "like 3x3"],
  ["level=easy&rating=7", 404, "no Easy 9×9 puzzles rated 7.0"],
  ["rating=<b>", 400, "not “<b>”"],
  ["page=0", 400, "not “0”"],
])("?%s answers %i", async (query, status, words) => {
  const page = await visitor().open(`/puzzles?${query}`);
  expect([page.status, page.text()]).toEqual([status, expect.stringContaining(words)]);
});

test.each([
  ["x-wing", "", "Hard 9×9 puzzles that use X-wing"],
  ["xy-wing", "&box=3x2&level=evil&page=1", "Evil 6×6 puzzles that use XY-wing"],
])("the filter for %s lists only puzzles whose rating uses it", async (id, query, heading) => {
  const page = await visitor().open(`/puzzles?technique=${id}${query}`);
  expect([page.text("main h2").startsWith(heading), page.one("option[selected]").getAttribute("value")]).toEqual([
    true,
    id,
  ]);
  for (const href of hrefs(page, ".shelf a")) {
    const [box, code] = href.split("/").slice(2);
    expect(grade({ box: box.split("x").map(Number), givens: [...code].map(Number) }).techniques).toContain(id);
  }
  for (const href of hrefs(page, "[aria-label=Rating] a, .pager a")) expect(href).toContain(id);
});

test("the filter knows techniques that only hints use, and refuses what is no technique", async () => {
  const me = visitor();
  expect((await me.open("/puzzles?technique=w-wing&level=evil")).all(".shelf a")).toHaveLength(24);
  expect((await me.open("/puzzles?technique=w-wing&level=easy")).status).toBe(404);
  expect((await me.open("/puzzles?technique=constructor")).status).toBe(400);
});
