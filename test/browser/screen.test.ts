/** The game fits one screen, and the full tools work by key and by tap. Each test reuses one page, since pages are slow. */
import { expect, test } from "vitest";
import { EASY, NEARLY } from "../puzzles.ts";
import { answered, digitsOn, keys, NO_SCRIPT, openWith, PHONE, press } from "./game.ts";
import { shadedCells } from "./peers.ts";
import { useSite } from "./site.ts";

const site = useSite();
const SIZES = [
  [375, 667],
  [375, 553],
  [667, 375],
];
const SIXTEEN = `/play/4x4/1G${"0".repeat(254)}`;

/** Those of the elements that are off the screen, covered by something else, or smaller than 24 px. */
const outOfReach = (page, selector) =>
  page.$$eval(selector, (all) =>
    all.flatMap((element) => {
      const { top, left, right, bottom, width, height } = element.getBoundingClientRect();
      const hit = document.elementFromPoint(left + width / 2, top + height / 2);
      const isInView = top >= 0 && left >= 0 && right <= innerWidth && bottom <= innerHeight && scrollY === 0;
      const isFree = element.contains(hit) || hit?.matches(".card");
      return isInView && isFree && Math.min(width, height) >= 24 ? [] : `${element.outerHTML.slice(0, 70)} ${bottom}`;
    }),
  );
const ALWAYS = ".sheet, .keypad > *, .modes > label, .tools > *, .drawer summary";
const marksOf = (page, cell) =>
  page.$eval(`#cell-${cell}`, ({ dataset }) => [dataset.corners, dataset.notes, dataset.colour].join("/"));

test.each(["", "tools.full"])(
  "with the settings '%s', every size of grid fits every phone",
  async (settings) => {
    const page = await openWith(site, settings, "/", PHONE);
    for (const box of ["2x2", "3x2", "3x3", "4x3", "4x4", "5x5"]) {
      await page.goto(`/new?box=${box}`);
      for (const more of [".notepad > button", "#hint .actions button"]) {
        if (more.startsWith("#hint")) await keys(page, "t t t");
        for (const [width, height] of SIZES) {
          await page.setViewportSize({ width, height });
          expect(await outOfReach(page, `${ALWAYS}, ${more}`), `${box} at ${width}×${height}`).toEqual([]);
        }
      }
    }
  },
  120_000,
);

const isCovered = () =>
  document.getAnimations().some(({ animationName, playState }) => animationName === "cover" && playState === "running");

test.each([{}, NO_SCRIPT])("a hint moves nothing, and its button stays under the finger: %j", async (options) => {
  const page = await site.open(EASY.path, { ...PHONE, ...options });
  const places = (...selectors) => Promise.all(selectors.map((selector) => page.locator(selector).boundingBox()));
  const fixed = () => places(".sheet", ".keypad", ".notepad", ".tools");
  const before = await fixed();
  const buttons = new Set();
  expect(await page.isVisible(".numbers.across")).toBe(false);
  for (const rung of [1, 2, 3]) {
    await press(page, "hint");
    await page.waitForSelector(`#hint:has-text("${rung} of 4")`);
    // Playwright scrolls the page to get around whatever covers a button, so the new card's cover must have gone.
    await expect.poll(() => page.evaluate(isCovered)).toBe(false);
    expect([await fixed(), await page.isVisible(".numbers.across")]).toEqual([before, true]);
    buttons.add(JSON.stringify(await places("#hint .primary")));
  }
  await press(page, "place:9");
  await page.waitForSelector("#status .trouble");
  buttons.add(JSON.stringify(await places("#hint .primary")));
  expect(buttons.size).toBe(1);

  // Time stands still for the page, so that the second tap is never late on a busy machine.
  await press(page, "close");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await press(page, "hint");
  await page.tap(".tools [value=hint]", { force: true });
  await answered(page);
  expect(await page.textContent("#hint h2")).toContain("1 of 4");
});

test("a hint's button is as high as a tool under its longest labels, even in a wide font", async () => {
  const page = await site.open(EASY.path, PHONE);
  await press(page, "hint");
  await page.waitForSelector("#hint .primary");
  const heights = await page.$eval("#hint .primary", (button) => {
    button.style.fontFamily = "'DejaVu Sans', Verdana";
    return ["Which technique?", "Go back to before it", "Choose for me"].map((label) => {
      button.textContent = label;
      return button.getBoundingClientRect().height;
    });
  });
  expect(heights).toEqual([40, 40, 40]);
});

test.each([{}, NO_SCRIPT])(
  "choosing a colour leaves the board, the keys and the colours in view: %j",
  async (options) => {
    const page = await site.open(EASY.path, { ...PHONE, ...options });
    await page.tap("main summary");
    expect(await outOfReach(page, ".drawer button:not(.scripted), .palette button")).toEqual([]);
    await press(page, "colour:1");
    await page.waitForSelector("#cell-1[data-colour]");
    expect(await outOfReach(page, `${ALWAYS}, .palette button`)).toEqual([]);
  },
);

test("Check and the win card are a few Tabs from the board", async () => {
  const page = await site.open(NEARLY.path);
  await keys(page, "Tab Tab Tab Tab");
  expect(await page.getAttribute(":focus", "value")).toBe("check");
  await page.click("#cell-0");
  await keys(page, "1 ArrowDown ArrowRight 4 Control+End 1");
  await keys(page, "Tab");
  expect(await page.locator("#won :focus").count()).toBe(1);
});

test("the full tools answer to mode keys, modifier keys and taps", async () => {
  const page = await openWith(site, "tools.full", EASY.path);
  await keys(page, "x 1 c 8 v 2 3 z Shift+Digit4 Control+Digit5 Control+Shift+Digit1");
  expect(await marksOf(page, 1)).toBe("14/58/1 2 3");
  await keys(page, "v v v 8");
  expect(await page.textContent("#cell-1 i.k2")).toBe("8");
  await keys(page, "Delete Space s 8");
  expect([await marksOf(page, 1), await page.inputValue("[name=mode]:checked")]).toEqual(["14/58/", "place"]);
  expect(await page.getAttribute("#filters [aria-pressed=true]", "value")).toBe("filter:8");
  await keys(page, "Shift+V");
  expect(await page.textContent("#status")).toMatch(/^Column 2/);
  await page.click("label:text('Corner')");
  await press(page, "place:1");
  await expect.poll(() => page.locator("[name=cell]:focus").count()).toBe(1);
  expect(await marksOf(page, 1)).toBe("4/58/");
});

test("in digit-first entry, Space switches to marks and the cell's peers are highlighted", async () => {
  const page = await openWith(site, "entry.digit", EASY.path);
  await page.click("[name=pen][value='place:8']");
  await keys(page, "Space");
  expect([await page.inputValue("[name=pen]:checked"), await digitsOn(page)]).toEqual(["note:8", EASY.givens]);
  await keys(page, "Enter 1");
  expect(await marksOf(page, 1)).toBe("/18/");
  const shaded = await shadedCells(page);
  expect([shaded.includes(73), shaded.includes(74)]).toEqual([true, false]);
});

test("a 16×16 takes two figures, and its zoom is readable, follows the selection and survives a reload", async () => {
  const page = await site.open(SIXTEEN, PHONE);
  await page.tap(".zoom");
  await page.focus("[name=cell]:checked");
  await keys(page, "Control+End 1 2 ArrowLeft Shift+Digit5");
  expect((await digitsOn(page))[255]).toBe(12);
  for (const isReloaded of [false, true]) {
    if (isReloaded) await page.reload();
    expect(await outOfReach(page, "#cell-254")).toEqual([]);
    const size = await page.$eval("#cell-254 sub", (marks) => Number.parseFloat(getComputedStyle(marks).fontSize));
    expect(size).toBeGreaterThan(11);
  }
});
