import { expect, onTestFinished, test } from "vitest";
import { useSite } from "./site.ts";
import { startWorker } from "./worker.ts";

const site = useSite();

/** Shows a page of the test's own making, as if the site had served it. */
async function show(body, options = {}, headers = {}) {
  const page = await (await site.visitor(options)).newPage();
  await page.route("**/made-up", (route) => route.fulfill({ contentType: "text/html", body, headers }));
  await page.goto("/made-up");
}

// These guard the guard: were faults to go unnoticed, every other browser test would still pass.
test.fails("a test fails when its page throws", () => show("<script>throw new Error('oops')</script>"));

test.fails.each([true, false])("a test fails when its page breaks the policy (JavaScript: %s)", (javaScriptEnabled) =>
  show('<p style="color: red">', { javaScriptEnabled }, { "Content-Security-Policy": "default-src 'self'" }),
);

test("a test passes when its page does neither", () => show("<p>Calm"));

test("the site answers at the same address after a restart", async () => {
  const worker = await startWorker();
  onTestFinished(worker.close);
  const before = await fetch(worker.url);
  await worker.restart();
  expect((await fetch(worker.url)).status).toBe(before.status);
});
