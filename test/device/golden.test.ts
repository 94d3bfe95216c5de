// What devices hold must open in every later release. These samples are never regenerated.
import { afterEach, expect, test, vi } from "vitest";
import { fromVersion1 } from "../../src/device/database.ts";
import { EASY, HARD } from "../puzzles.ts";
import { visitor } from "../web/visitor.ts";
import { phone } from "./phone.ts";

const env = { SECRETS: "the-secret-that-signed-the-golden-samples" };
const ON_A_TOKEN =
  "AgEiAzN4M9HQSKziHYLTKBjOEhNNQDRYTToKIqtZlGQcBksQAQIEBwEEAAMIAgAC6AfoBwAEBgMAhAEAAAUFAggcDAA.AaqPW2A_4UTJHwESLn6kny4SzmYwVycCvVa2gwQyXJI~AQcBAiiUGMQACAUAA4gniCcABAcGgASDBAAA.ljopqi";
const FROM_THE_START =
  "AgEiAzN4M9HQSKziHYLTKBjOEhNNQDRYTToKIqtZlGQcBksQAQIEBwEEAAMHAAAAAIgnAAQEAQAAAA~AQcAAwgcFEoMYgAIBQADiCeIJwAEBwaABIMEAAA.s34nuy";

afterEach(() => vi.useRealTimers());

test.each([ON_A_TOKEN, FROM_THE_START])("a version 1 journal opens on the server, with its history", async (state) => {
  const me = visitor({ env });
  const page = await me.open(`${EASY.path}?s=${state}`);
  expect([page.digits, page.text("[role=timer]"), page.text("#status")]).toEqual([
    EASY.givens.with(1, 8).with(5, 6),
    "0:05",
    "Marked 3 in row 1, column 7.",
  ]);
  expect((await me.press(page, ["undo", "undo"])).digits).toEqual(EASY.givens.with(1, 8));
});

test("version 1 holdings open offline, and are synced", async () => {
  vi.setSystemTime("2026-03-01T20:00Z");
  const me = phone({ env });
  const hard = "3x3/000800001390017400002040300050072000004000100000480050007050900009730084100008000";
  me.stored = await fromVersion1({
    cookies: { settings: "1~theme.dark" },
    hasNewSettings: true,
    hasSynced: true,
    paths: { [EASY.path]: { cookies: { game: ON_A_TOKEN }, superseded: ["7.2.1000"] } },
    dailies: { "2026-03-02": { medium: hard } },
    puzzles: { hard: [hard] },
    timeZone: "Asia/Tokyo",
    release: "",
  });
  me.restart();
  me.network = "down";
  for (const path of ["/daily", "/new?level=hard"]) expect((await me.open(path)).digits).toEqual(HARD.givens);
  me.network = "up";
  await me.open("/");
  const page = await me.browser.open(EASY.path);
  expect([page.digits[5], page.one("html").dataset.theme]).toEqual([6, "dark"]);
});
