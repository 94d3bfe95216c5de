import { once } from "node:events";
import { createServer, request } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { openGate } from "../../../src/cli/serve/gate.ts";

/** A gate in front of a server that says what it was asked, unless the test gives another answer. */
async function gateBefore(answer = echo) {
  const site = createServer({ maxHeaderSize: 1 << 20 }, answer);
  await once(site.listen(0, "127.0.0.1"), "listening");
  const gate = await openGate("127.0.0.1", 0);
  gate.leadTo(new URL(`http://127.0.0.1:${site.address().port}`));
  onTestFinished(() => Promise.all([gate.close(), site.close()]));
  return gate.url;
}

async function echo(incoming, outgoing) {
  outgoing.end(JSON.stringify({ url: incoming.url, headers: incoming.headers, body: await text(incoming) }));
}

/** Sends a path as it is written, which `fetch` would tidy. */
async function statusOf(gate, path) {
  const [answer] = await once(request(gate, { path, agent: false }).end(), "response");
  return answer.resume().statusCode;
}

test("a 16 KB URL, six 4 KB cookies and a form reach the site unchanged", async () => {
  const gate = await gateBefore();
  const url = `/play?s=${"a".repeat(16 * 1024)}`;
  const cookie = [1, 2, 3, 4, 5, 6].map((n) => `c${n}=${"b".repeat(4090)}`).join("; ");
  const response = await fetch(gate + url, { method: "POST", headers: { cookie }, body: "action=undo" });
  expect(await response.json()).toMatchObject({
    url,
    body: "action=undo",
    headers: { cookie, host: new URL(gate).host },
  });
});

test("several 4 KB cookies come back as separate headers", async () => {
  const cookies = [1, 2, 3, 4, 5].map((n) => `c${n}=${"b".repeat(4000)}`);
  const gate = await gateBefore((_, outgoing) => outgoing.writeHead(303, { "set-cookie": cookies }).end());
  const [answer] = await once(request(gate, { maxHeaderSize: 1 << 20, agent: false }).end(), "response");
  expect([answer.resume().statusCode, answer.headers["set-cookie"]]).toEqual([303, cookies]);
});

test.each([
  "/cdn-cgi/local/scheduled",
  "/cdn-cgi/local/platform-proxy",
  "/x/../cdn-cgi/local/scheduled",
  "/x/%2e%2e/cdn-cgi/local/scheduled",
  "/cdn-cgi\\local\\scheduled",
  "/__cf_local/stream",
  "http://127.0.0.1/cdn-cgi/local/scheduled",
])("the runtime's own path %s is not passed on", async (path) => {
  expect(await statusOf(await gateBefore(), path)).toBe(404);
});

test("a visitor cannot choose their address or send the runtime's own headers", async () => {
  const headers = { "cf-connecting-ip": "127.0.0.9", "MF-Original-URL": "http://localhost/cdn-cgi/local/scheduled" };
  const seen = (await (await fetch(await gateBefore(), { headers })).json()).headers;
  expect(seen["cf-connecting-ip"]).toBe("127.0.0.1");
  expect(seen).not.toHaveProperty("mf-original-url");
});

test("a failure is logged by its path, without the query that holds the token", async () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const gate = await gateBefore((_, outgoing) => outgoing.writeHead(503).end());
  expect(await statusOf(gate, "/daily?s=token")).toBe(503);
  expect(logged.mock.calls).toEqual([["GET /daily answered 503"]]);
});

test("a site that hangs up gives a 502, which the browser script retries", async () => {
  expect(await statusOf(await gateBefore((incoming) => incoming.socket.destroy()), "/")).toBe(502);
});
