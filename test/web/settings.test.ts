import { expect, test } from "vitest";
import { EASY } from "../puzzles.ts";
import { visitor } from "./visitor.ts";

const SIXTEEN = `/play/4x4/1AG${"0".repeat(253)}`;

async function openedWith(settings, path = EASY.path) {
  const me = visitor();
  await me.post("/settings", settings);
  return { me, page: await me.open(path) };
}

test("the form shows what was saved", async () => {
  const page = await visitor().post("/settings", { theme: "dark", timer: "off", zone: " Europe/Paris " });
  expect([page.text("#status"), page.one("html").dataset.theme]).toEqual(["Settings saved.", "dark"]);
  expect([page.one("[name=timer][checked]").value, page.one("#zone").value]).toEqual(["off", "Europe/Paris"]);
});

test("a post changes only the fields that it has", async () => {
  const me = visitor();
  const shown = (page) => [
    ...["theme", "timer"].map((name) => page.one(`[name=${name}][checked]`).value),
    page.one("#zone").value,
  ];
  await me.post("/settings", { theme: "dark", zone: "Asia/Tokyo" });
  expect(shown(await me.post("/settings", { timer: "off" }))).toEqual(["dark", "off", "Asia/Tokyo"]);
  expect(shown(await me.post("/settings", { theme: "drak" }))).toEqual(["dark", "off", "Asia/Tokyo"]);
  expect(shown(await me.post("/settings", { theme: "auto", zone: "" }))).toEqual(["auto", "off", ""]);
});

test("the form has no checkbox, which could not be turned off by being left out", async () => {
  expect((await visitor().open("/settings")).all("main [type=checkbox]")).toEqual([]);
});

test("with cookies blocked it says that nothing was kept", async () => {
  expect((await visitor({ cookies: false }).post("/settings", { theme: "dark" })).text("#status")).toContain(
    "did not keep",
  );
});

test("an unknown time zone is explained, and the rest of the form is kept", async () => {
  const page = await visitor().post("/settings", { theme: "dark", zone: "Mars/<Base>" });
  expect([page.status, page.one("#zone").value, page.one("[name=theme][checked]").value]).toEqual([
    400,
    "Mars/<Base>",
    "dark",
  ]);
});

test.each(["//elsewhere.example", "https://elsewhere.example", "/\\elsewhere", "javascript:1"])(
  "it never links back to %s",
  async (back) => {
    expect((await visitor().post("/settings", { back })).all("main a")).toEqual([]);
  },
);

test("mistakes can be shown at once", async () => {
  const { me, page } = await openedWith({ mistakes: "show" });
  const next = await me.press(page, ["place:4", "place:1"], [8, 1]);
  expect([next.cells("[data-wrong]"), next.text("#status")]).toEqual([[1], expect.stringContaining("It is wrong.")]);
});

test("the timer and highlighting can be turned off", async () => {
  const has = ({ page }) =>
    ["[role=timer]", "[href='/built/highlight.css']"].map((selector) => page.one(selector) !== null);
  expect(has(await openedWith({}))).toEqual([true, true]);
  expect(has(await openedWith({ timer: "off", highlight: "off" }))).toEqual([false, false]);
});

test.each([
  ["letters", ["1", "A", "G"]],
  ["numbers", ["1", "10", "16"]],
  ["hex", ["0", "9", "F"]],
])("large grids can use %s", async (symbols, shown) => {
  const { page } = await openedWith({ symbols }, SIXTEEN);
  expect([0, 1, 2].map((cell) => page.text(`#cell-${cell}`))).toEqual(shown);
});

test("changing settings never alters a saved game", async () => {
  const { me, page } = await openedWith({ clashes: "allow", candidates: "auto" });
  const played = await me.press(page, ["note:1", "place:2"], [1, 3]);
  await me.post("/settings", { clashes: "refuse", candidates: "manual" });
  const resumed = await me.open(EASY.path);
  expect([resumed.digits, resumed.text("#cell-1"), resumed.digits[3]]).toEqual([played.digits, "8", 2]);
  expect((await me.press(resumed, ["undo", "redo"])).digits[3]).toBe(2);
});
