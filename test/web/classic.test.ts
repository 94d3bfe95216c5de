import { describe, expect, test } from "vitest";
import { visitor } from "./visitor.ts";

async function classic(config) {
  const me = visitor();
  const send = (page, fields) => me.post("/classic", { state: page.token, ...fields });
  const empty = await me.open("/classic");
  const move = (page, choice) => send(page, { action: "move", choice });
  return { me, send, move, page: config ? await send(empty, { action: "initialize", config }) : empty };
}

const offered = (page, cell) =>
  page
    .all(`#cell-${cell} input`)
    .map((radio) => radio.value.slice(-1))
    .join("");
const buttons = (page) => page.all("#moves button").map((button) => button.textContent);

describe("the classic board", () => {
  test("starts with 64 radios in one group, and has no script", async () => {
    const { page } = await classic();
    expect(page.all("[type=radio]").map((radio) => radio.name)).toEqual(Array(64).fill("choice"));
    expect([page.one("script"), buttons(page)]).toEqual([null, ["Submit move", "Undo move"]]);
  });

  test.each(["xxxx:xxxx:x2xx:xxxx", " XXXX : xxxx:X2 xx:xxxx\t"])("%j is read box by box", async (config) => {
    const { page } = await classic(config);
    expect([page.cells("[data-given]"), page.digits[9]]).toEqual([[9], 2]);
    expect([1, 10, 12, 0].map((cell) => offered(page, cell))).toEqual(["134", "134", "134", "1234"]);
  });

  test("Undo goes back one move at a time, as far as the initialization", async () => {
    const { send, move, page } = await classic("1xxx:xxxx:xxxx:xxxx");
    const first = await move(page, "1:2");
    const back = await send(await move(first, "2:3"), { action: "undo" });
    expect(back.digits).toEqual(first.digits);
    const start = await send(await send(back, { action: "undo" }), { action: "undo" });
    expect([start.digits, start.text("#status")]).toEqual([page.digits, "There is no move to undo."]);
    expect((await send(start, { action: "redo" })).status).toBe(400);
  });

  test.each([{ action: "clear" }, { action: "initialize", config: "xxxx:xxxx:xxxx:xxxx" }])(
    "%j drops the history",
    async (fields) => {
      const { me, send, move, page } = await classic("1xxx:xxxx:xxxx:xxxx");
      await send(await send(await move(page, "1:2"), fields), { action: "undo" });
      expect((await me.open("/classic")).digits).toEqual(Array(16).fill(0));
    },
  );

  test("submitting nothing says so, and Undo then still undoes", async () => {
    const { send, move, page } = await classic();
    const idle = await move(await move(page, "0:1"));
    expect(idle.text("#status")).toContain("Choose a small number first");
    expect((await send(idle, { action: "undo" })).digits[0]).toBe(0);
  });

  test("a faulty configuration is shown in red, and Back restores the board, its history and the text", async () => {
    const { send, move, page } = await classic();
    const before = await move(page, "0:1");
    const config = "xxxx:2343:xxx1:xxx2";
    const faulty = await send(before, { action: "initialize", config });
    expect(faulty.digits).toEqual([0, 0, 2, 3, 0, 0, 4, 3, 0, 0, 0, 0, 0, 1, 0, 2]);
    expect(faulty.cells("[data-broken]")).toEqual([2, 3, 6, 7, 11, 15]);
    expect([faulty.cells("[data-clash]"), buttons(faulty)]).toEqual([[3, 7], ["Back"]]);
    const back = await send(faulty, { action: "back", config: faulty.one("[type=hidden][name=config]").value });
    expect([back.digits, back.one("#config").value]).toEqual([before.digits, config]);
    expect((await send(back, { action: "undo" })).digits[0]).toBe(0);
  });

  test("a faulty move marks every rule that it breaks", async () => {
    const { send, move, page } = await classic("1xxx:xxxx:xxxx:xxxx");
    const faulty = await move(page, "1:1");
    expect([faulty.cells("[data-broken]"), buttons(faulty)]).toEqual([[0, 1, 2, 3, 4, 5], ["Back"]]);
    expect((await send(faulty, { action: "back" })).digits).toEqual(page.digits);
  });

  test.each([
    ["xxxx:xx5x:xxxx:xxxx", "Group 2 has “5”"],
    ["xxxx:xxxx:xxx:xxxx", "Group 3 has 3 characters"],
    ["xxxxxxxxxxxxxxxx", "It has 1 group"],
    ['"><b>&', 'Group 1 has “"”'],
    ["x".repeat(5000), "It has 1 group"],
  ])("a malformed string is explained and kept: %#", async (config, reason) => {
    const { page } = await classic(config);
    expect([page.text("#status"), page.one("#config").value]).toEqual([expect.stringContaining(reason), config]);
  });

  test("a dead end points to Undo", async () => {
    const { move, page } = await classic("xxx3:12xx:xxxx:xxxx");
    expect((await move(page, "8:4")).text("#status")).toMatch(/dead end.*row 1, column 1.*Undo move/);
  });

  test("a win congratulates, and can be undone", async () => {
    const { send, move, page } = await classic("x234:3412:2143:4321");
    const won = await move(page, "0:1");
    expect(won.text("#won")).toContain("Congratulations");
    const offered = (shown) => shown.all("#moves .actions button").map((button) => button.getAttribute("value"));
    expect(offered(won)).toEqual(["undo"]);
    const undone = await send(won, { action: "undo" });
    expect([undone.one("#won"), offered(undone)]).toEqual([null, ["move", "undo"]]);
  });

  test("a ready-made puzzle is offered", async () => {
    const { send, page } = await classic();
    expect((await send(page, { action: "puzzle" })).cells("[data-given]").length).toBeGreaterThanOrEqual(4);
  });
});

describe("a board that cannot be played", () => {
  test.each([
    ["1111:1111:1111:1111", "12 rules: numbers repeat in 4 rows, 4 columns and 4 boxes", 16],
    ["11xx:22xx:33xx:xxxx", "5 rules: numbers repeat in 2 rows and 3 boxes", 6],
  ])("%s is summed up in a sentence, and every clash is marked", async (config, summary, marked) => {
    const { page } = await classic(config);
    expect(page.text("#status")).toBe(`That configuration breaks ${summary}. The repeated numbers are ringed.`);
    expect(page.cells("[data-clash]")).toHaveLength(marked);
  });

  // The top row's last two cells can each hold only the 4.
  test("a configuration with no solution is accepted, with a warning that lasts", async () => {
    const { move, page } = await classic("12xx:xx3x:xxxx:xxxx");
    expect([page.text("title"), buttons(page)]).toEqual([
      expect.stringContaining("has no solution"),
      ["Submit move", "Undo move"],
    ]);
    expect((await move(page, "15:1")).text("#status .trouble")).toContain("has no solution");
  });

  test("a dead end on a solvable board is blamed on the move", async () => {
    const { move, page } = await classic("12xx:xxxx:xxxx:xxxx");
    const stuck = await move(await move(page, "6:3"), "2:4");
    expect(stuck.text("#status")).toBe(
      "A dead end: no number fits row 1, column 4. Press Undo move and try another number.",
    );
  });
});

describe("replacing the board", () => {
  const offerOf = (page) => page.one(".notice a")?.getAttribute("href");

  test.each([{ action: "puzzle" }, { action: "clear" }, { action: "initialize", config: "xxxx:xxxx:x2xx:xxxx" }])(
    "%j leaves a link to the old game with its history, even after a double tap and more new boards",
    async (fields) => {
      const { me, send, move, page } = await classic("1xxx:xxxx:xxxx:xxxx");
      const played = await move(page, "1:2");
      await send(played, fields);
      await send(await send(await send(played, fields), { action: "puzzle" }), { action: "puzzle" });
      const old = await me.open(offerOf(await me.open("/classic")));
      expect([old.digits, (await send(old, { action: "undo" })).digits]).toEqual([played.digits, page.digits]);
    },
  );

  test("a typed configuration is kept before any move, but an empty or a won board is not", async () => {
    const { me, send, page } = await classic("x234:3412:2143:4321");
    expect(offerOf(page)).toBeUndefined();
    const typed = await me.open(offerOf(await send(page, { action: "puzzle" })));
    expect(typed.digits).toEqual(page.digits);
    const winner = await classic("x234:3412:2143:4321");
    expect(offerOf(await winner.send(await winner.move(winner.page, "0:1"), { action: "puzzle" }))).toBeUndefined();
  });
});
