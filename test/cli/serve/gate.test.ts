import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { MAX_BODY_SIZE, openGate } from "../../../src/cli/serve/gate.ts";
import { MAX_POST_BYTES } from "../../../src/web/intake/submission.ts";

/** A gate in front of a server that says what it was asked, unless the test gives another answer. */
async function gateBefore(answer = echo, options = {}) {
  const site = createServer({ maxHeaderSize: 1 << 20 }, answer);
  await once(site.listen(0, "127.0.0.1"), "listening");
  const gate = await openGate("127.0.0.1", 0, options);
  gate.leadTo(async () => new URL(`http://127.0.0.1:${site.address().port}`));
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

test.each([
  [false, "203.0.113.7", "https", "127.0.0.1", "http"],
  [true, "203.0.113.7", "https", "203.0.113.7", "https"],
  [true, "198.51.100.1, 2001:db8::7", "https, http", "2001:db8::7", "http"],
  [true, "203.0.113.7, unknown", "ftp", "127.0.0.1", "http"],
  [true, "", "", "127.0.0.1", "http"],
])("with trustProxy %s, forwarding for %j by %j is %s by %s", async (trustProxy, from, by, address, protocol) => {
  const headers = { "x-forwarded-for": from, "x-forwarded-proto": by, "x-forwarded-host": "other.example" };
  const seen = (await (await fetch(await gateBefore(echo, { trustProxy }), { headers })).json()).headers;
  expect(seen).toMatchObject({ "cf-connecting-ip": address, "x-forwarded-proto": protocol });
  expect(Object.keys(seen).filter((name) => name.startsWith("x-forwarded"))).toEqual(["x-forwarded-proto"]);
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

test("an upload that the gate cuts short is still longer than the Worker takes", () => {
  expect(MAX_BODY_SIZE).toBeGreaterThan(MAX_POST_BYTES);
});

const GET = "GET /slow HTTP/1.1\r\nHost: site\r\n\r\n";

// Vitest fails a run in which anything is thrown and not caught, which is what would stop the server.
describe.each(["destroy", "resetAndDestroy", "end"])("a visitor who leaves by %s", (leave) => {
  test.each([
    ["in the headers", GET.slice(0, 25), "sent"],
    ["in the body", "POST / HTTP/1.1\r\nHost: site\r\nContent-Length: 99\r\n\r\nabc", "sent"],
    ["before the answer", GET, "asked"],
    ["during the answer", GET, "answered"],
    ["with more requests queued", GET.repeat(3), "asked"],
    ["after sending nonsense", "\0 nonsense\r\n\r\n", "sent"],
  ])("%s leaves the gate open, and no connection to the site behind", async (_, sent, stage) => {
    const open = new Set();
    const [asked, left] = [Promise.withResolvers(), Promise.withResolvers()];
    const gate = await gateBefore(async (incoming, outgoing) => {
      if (incoming.url !== "/slow") return outgoing.end();
      open.add(outgoing.on("close", () => open.delete(outgoing)));
      asked.resolve();
      if (stage !== "answered") await left.promise;
      outgoing.write("an answer that never ends");
    });
    const visitor = connect(new URL(gate).port, "127.0.0.1").on("error", () => {});
    await once(visitor, "connect");
    const answered = new Promise((resolve) => visitor.once("data", resolve));
    visitor.write(sent);
    // The gate has read what was sent by the time that it has answered a later request.
    await statusOf(gate, "/");
    await { asked: asked.promise, answered }[stage];
    visitor[leave]();
    await statusOf(gate, "/");
    left.resolve();
    await expect.poll(() => open.size, { timeout: 10_000 }).toBe(0);
    expect(await statusOf(gate, "/")).toBe(200);
  });
});
