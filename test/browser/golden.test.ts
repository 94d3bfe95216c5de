// What the script left in local storage must work in every later release. These samples are never regenerated.
import { expect, test } from "vitest";
import { digitsOn } from "./game.ts";
import { useSite } from "./site.ts";

const site = useSite({}, { secrets: "the-secret-that-signed-the-golden-samples" });

const DAILY = "/daily/2026-03-01/easy";
/** Game 7 at revision 14, with 4:12 on its clock. */
const TOKEN =
  "AQcO4LAP4LAPAgoAADQvUycMAAQMCAQUAAAIGCMaGolVvENwGgXDWWKiCYgGq0lHQWQ1i5KMw2AJogsIgKPKAKYAUigrDAIHiCEEGAQ.AO9VhaNZUlyhcBWB31P-3ERw6_TCamznbhJzIC3Dpt4";

async function openHaving(name, value, path) {
  const localStorage = [{ name, value }];
  return site.open(path, { storageState: { cookies: [], origins: [{ origin: site.url, localStorage }] } });
}

test("version 1 waiting actions are played on the game that they follow", async () => {
  const waiting = `{"0.25":{"game":"7","token":"${TOKEN}","actions":[{"action":"place:3","cell":"6"}]}}`;
  const page = await openHaving(`1:waiting:${DAILY}`, waiting, `${DAILY}?s=${TOKEN}`);
  await expect.poll(async () => (await digitsOn(page).catch(() => []))[6], { timeout: 10_000 }).toBe(3);
  expect((await digitsOn(page))[1]).toBe(8);
});

test("a version 1 timer adds its minute to the clock", async () => {
  const page = await openHaving(`1:timer:${DAILY}`, '{"version":"7.14","present":60000}', `${DAILY}?s=${TOKEN}`);
  await expect.poll(() => page.textContent("[role=timer]"), { timeout: 10_000 }).toMatch(/^5:[1-3]\d$/);
});

test("a version 1 zoom is still on", async () => {
  const path = `/play/4x3/C${"0".repeat(143)}`;
  const page = await openHaving(`1:zoom:${path}`, "true", path);
  await expect.poll(() => page.isChecked("#zoom"), { timeout: 10_000 }).toBe(true);
});
