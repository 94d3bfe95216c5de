import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { startGame, woundTo } from "../../src/game/game.ts";
import { withJournal } from "../../src/web/saved-game/token.ts";
import { makeBackup, parseBackup } from "../../src/web/stats/transfer.ts";
import { phone } from "../device/phone.ts";
import { EASY, emptyCells, NEARLY } from "../puzzles.ts";
import { ORIGIN, visitor } from "./visitor.ts";
import { win } from "./win.ts";

beforeEach(() => vi.setSystemTime("2026-06-15T12:00:00Z"));
afterEach(() => vi.useRealTimers());

const linkOf = async (me) => (await me.open("/stats/move")).one("#record-link").value;
const listed = async (me) => (await me.open("/games")).all(".games a").map((link) => link.getAttribute("href"));
const agree = (me, asked) => me.post("/stats/merge", { record: asked.one("[name=record]").value, action: "merge" });
const textOf = (games) => makeBackup({ record: "", settings: {}, devices: [], removals: [], games });

/** Unsigned games of some puzzles, each with a number of digits entered and of marks made. */
function states(count, entries, marks = 0) {
  const empty = emptyCells(EASY);
  return Array.from({ length: count }, (_, index) => {
    // One more given makes another puzzle.
    const extra = empty[index % empty.length];
    const givens = EASY.givens.map((given, cell) => (cell === extra ? EASY.solution[cell] : given));
    const cells = empty.filter((cell) => cell !== extra);
    const moves = [
      ...Array.from({ length: marks }, (_, at) => [{ kind: "flip", cell: cells[at % 37], digit: 1 + (at % 9) }]),
      ...cells.slice(0, entries(index)).map((cell) => [{ kind: "place", cell, digit: EASY.solution[cell] }]),
    ];
    const start = startGame(
      { box: [3, 3], givens },
      { kind: "puzzle", standing: "easy" },
      { id: index + 1, now: 1e12 },
    );
    return withJournal(woundTo({ ...start, moves, revision: moves.length }, moves.length), []).token;
  });
}

/** Follows a merge's redirects and Continue buttons, and checks each reply's headers. */
async function mergeInRounds(me, record) {
  let [path, redirects, presses] = ["/stats/merge", 0, 0];
  for (;;) {
    const reply = await me.request(path, { method: "POST", body: new URLSearchParams({ record, action: "merge" }) });
    expect([...reply.headers].map((field) => field.join(": ")).join("\r\n").length).toBeLessThan(4000);
    expect(++redirects).toBeLessThan(20);
    if (reply.status === 303) return { page: await me.open(reply.headers.get("Location")), presses };
    if (reply.status !== 307) [redirects, presses] = [0, presses + 1];
    path = reply.headers.get("Location") ?? reply.one("main form").getAttribute("action");
  }
}

test("without script a backup carries digits, hints and settings, and the whole game outlasts its copy", async () => {
  const [first, second] = [visitor(), visitor()];
  await win(first, "/daily/2026-06-14/easy");
  await first.post("/settings", { theme: "dark" });
  const [a, b] = emptyCells(EASY);
  const played = await first.press(await first.open(EASY.path), [`place:${EASY.solution[a]}`, "fill"], [a, b]);
  await first.press(await first.open("/daily/2026-06-15/killer"), "fill");
  const move = await first.open("/stats/move");
  expect(move.text("#digits-alone")).toContain("only by the game’s own Share link");
  expect(move.text("#in-link")).toContain("your 2 unfinished games");

  const asked = await second.open(await linkOf(first));
  expect(
    asked
      .all("form dd")
      .slice(6)
      .map((each) => each.textContent),
  ).toEqual(["0", "2", "2"]);
  expect([asked.text("#changes"), await listed(second), second.cookie("settings")]).toEqual([
    "Theme: Dark",
    [],
    undefined,
  ]);
  await agree(second, asked);
  expect([await listed(second), second.cookie("settings")]).toEqual([await listed(first), first.cookie("settings")]);
  expect((await second.open(EASY.path)).digits).toEqual(played.digits);
  const [own, ...known] = second.cookie("device").slice(2).split(".");
  expect([known, known.includes(own)]).toEqual([[first.cookie("device").slice(2)], false]);

  await agree(first, await first.open(await linkOf(second)));
  expect((await first.open(EASY.path)).one("table").innerHTML).toBe(played.one("table").innerHTML);
  expect(await listed(first)).toHaveLength(2);
});

test("the QR code is an image of a link that brings the latest games", async () => {
  const [first, second] = [phone(), visitor()];
  await first.post("/stats/merge", { record: textOf(states(12, () => 20, 50)), action: "merge" });
  const move = await first.open("/stats/move");
  const source = move.one("img.qr").getAttribute("src");
  expect((await second.open(source)).headers.get("Content-Type")).toBe("image/svg+xml");
  await agree(second, await second.open(source.replace("qr.svg", "merge")));
  expect(move.text("figcaption")).toContain(`the latest ${(await listed(second)).length} of your 12`);
  expect((await second.open(`/stats/qr.svg?${"x".repeat(1000)}`)).status).toBe(400);
});

test("a thousand games go out in the file and come in again, with no network", async () => {
  const [first, second] = [phone(), phone()];
  first.network = second.network = "down";
  await first.post("/stats/merge", { record: textOf(states(1000, () => 20, 60)), action: "merge" });
  expect((await linkOf(first)).length).toBeLessThanOrEqual(7000);
  const asked = await second.post("/stats/merge", { record: (await first.open("/stats/record.txt")).html });
  expect(second.stored.collection.lines).toEqual([]);
  expect((await agree(second, asked)).text(".notice")).toBe("The backup is merged. You have 1000 unfinished games.");
  expect(second.stored.collection.lines).toEqual(first.stored.collection.lines);
}, 60_000);

test("a device backs up whole the games that only its cookies hold", async () => {
  const me = phone();
  await me.browser.press(await me.browser.open("/daily/2026-06-01/easy"), "fill");
  const move = await me.open("/stats/move");
  expect([move.one("#digits-alone"), move.text("#in-file")]).toEqual([null, expect.stringContaining("1 unfinished")]);
});

test("cookies take the games with most progress, in rounds, and lose none of their own", async () => {
  const me = visitor();
  await me.press(await me.open(NEARLY.path), "fill");
  const { page, presses } = await mergeInRounds(me, textOf(states(35, (index) => index + 1, 700)));
  expect([presses, page.text(".notice")]).toEqual([1, expect.stringContaining("6 games did not fit")]);
  const links = await listed(me);
  const ids = links.filter((link) => !link.startsWith(NEARLY.path)).map((link) => Number(link.split("=")[1]));
  expect([links.length, ids.sort((a, b) => a - b)]).toEqual([30, Array.from({ length: 29 }, (_, at) => at + 7)]);

  const removals = ids.map((id) => [id, 1000, Date.now()]);
  const record = makeBackup({ record: "", settings: {}, devices: [], removals, games: [] });
  expect((await me.post("/stats/merge", { record })).text("#removals")).toContain("29 games");
  await mergeInRounds(me, record);
  expect(await listed(me)).toHaveLength(1);
}, 60_000);

test("a game that cannot be read is named, and the rest merge", async () => {
  const me = visitor();
  const foreign = (await visitor().open(EASY.path)).token.replace(/\..*/, `.${"A".repeat(43)}`);
  const record = textOf([...states(2, () => 3), foreign]).replace("game=A", "game=B");
  const asked = await me.post("/stats/merge", { record });
  expect(asked.text("#unread")).toMatch(/: game 1 and game 3 \(.+\)\./);
  expect((await agree(me, asked)).text(".notice")).toMatch(/1 unfinished game\. 2 games could not be read/);
});

test("a zone that does not exist, and a later version, do no harm", async () => {
  const me = visitor();
  const record = makeBackup({ record: "", settings: { zone: ["No/Where", 5] }, devices: [], removals: [], games: [] });
  expect((await me.post("/stats/merge", { record, action: "merge" })).status).toBe(200);
  expect((await me.post("/stats/merge", { record: record.replace("=2", "=3") })).text()).toContain("later release");
});

test("the golden sample of version 2", async () => {
  const sample =
    "backup=2&record=3~B-qfAQUkHxMAAAAAAAAAAAAAAAAAAAAAAAAAAAAAALQAGjsAAAAAAAAAAAA.0mq1&game=AgEiAzN4M_ENjcQq3iE4jYLhLDHRBESD1aSjILKaRUnGYbAEEQIEAQEAAAMLAAAAAICglKWNHQAEBAMAAAA~AQEABRmAFAIGAIUCgxgACwUABQCAoJSljR0ABAQDAAAA.7j4fd3.l8h5&settings=2~theme.dark.mppy1i4g~zone.America/Port-au-Prince.mppy1i4g&end=7_1u5hvr4-2r_4_mppy1i4g-nnb9-1.8aac";
  expect(parseBackup(sample, Date.now())).toMatchObject({
    settings: { theme: ["dark", 1.78e12], zone: ["America/Port-au-Prince", 1.78e12] },
    devices: [7, 4e9],
    removals: [[99, 4, 1.78e12]],
  });
  const me = visitor();
  expect((await agree(me, await me.open(`${ORIGIN}/stats/merge?${sample}`))).text("#totals dd")).toBe("8");
  expect((await me.open("/games")).text(".games")).toContain(`${emptyCells(EASY).length - 4} cells to go`);
});
