import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, beforeAll, expect, test } from "vitest";
import { EASY } from "../puzzles.ts";
import { answered, digitsOn, NO_SCRIPT } from "./game.ts";
import { useSite } from "./site.ts";

const site = useSite({ flags: ["--test-third-party-cookie-phaseout"] });
let snippet = "";
// "localhost" and "127.0.0.1" are different sites to a browser.
const publisher = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(snippet));

beforeAll(() => once(publisher.listen(0, "127.0.0.1"), "listening"));
afterAll(() => publisher.close().closeAllConnections());

test.each([
  ["on", {}],
  ["off", NO_SCRIPT],
])("with JavaScript %s, the snippet plays in another site's page, and fits its frame", async (_, options) => {
  const page = await site.open(`/embed?puzzle=${EASY.givens.join("")}&theme=dark&accent=cc0000`, options);
  await page.frameLocator("iframe").locator("#game").waitFor();
  snippet = await page.inputValue("#snippet");
  await page.goto(`http://localhost:${publisher.address().port}/`);
  const frame = await (await page.waitForSelector("iframe")).contentFrame();
  await frame.click("#cell-1");
  await frame.click("[value='place:8']");
  await frame.waitForSelector("#cell-1[data-value='8']");
  await frame.click(".tools [value=hint]");
  await frame.waitForSelector("#hint");
  await answered(frame);

  const look = () => {
    const { scrollWidth, scrollHeight, dataset } = document.documentElement;
    const [red, green] = getComputedStyle(document.querySelector("#cell-1")).color.match(/\d+/g).map(Number);
    return [scrollWidth <= innerWidth, scrollHeight <= innerHeight, dataset.theme, red > green + 40];
  };
  expect(await frame.evaluate(look)).toEqual([true, true, "dark", true]);
  expect([(await digitsOn(frame))[1], await page.context().cookies()]).toEqual([8, []]);
  expect(frame.url()).toMatch(/\/embed\/play\/.*\?s=.*&theme=dark&accent=cc0000$/);
});
