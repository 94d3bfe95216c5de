// A bad network on loopback, for the tests and benchmarks. Playwright's own routes do not see a service worker's requests.
import { once } from "node:events";
import { createServer, request as forward, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/**
 * A request is refused when the network is "cut", never answered when it "hangs", and half answered when it
 * "truncates". When it "fails", the answer is a 503 of the host's own.
 */
export type Condition = "up" | "cut" | "hangs" | "truncates" | "fails";

export interface FaultyProxy {
  readonly url: string;
  condition: Condition;
  /** Milliseconds added to every request. */
  latency: number;
  /** Bodies to serve in place of the site's, by path, as after a deploy. */
  readonly replaced: Map<string, string>;
  /** "GET /path" for each request that was let through. */
  readonly requests: string[];
  close(): Promise<void>;
}

export async function startProxy(site: string): Promise<FaultyProxy> {
  async function relay(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, url = "/", headers } = request;
    const { condition } = proxy;
    if (condition === "hangs") return;
    if (condition === "cut") return void request.socket.destroy();
    if (condition === "fails") return void response.writeHead(503).end("<h1>Error 1027</h1>");
    await sleep(proxy.latency);
    const path = url.split("?")[0];
    proxy.requests.push(`${method} ${path}`);
    const body = proxy.replaced.get(path);
    if (body !== undefined) return void response.writeHead(200, { "Content-Type": "text/javascript" }).end(body);
    const upstream = forward(site + url, { method, headers }, (answer) => {
      response.writeHead(answer.statusCode ?? 502, answer.headers);
      if (condition !== "truncates") answer.pipe(response);
      else answer.once("data", (chunk) => response.write(chunk.subarray(0, 20), () => request.socket.destroy()));
    });
    request.pipe(upstream.on("error", () => request.socket.destroy()));
  }

  const server = createServer(relay).listen(0, "127.0.0.1");
  await once(server, "listening");
  const proxy: FaultyProxy = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    condition: "up",
    latency: 0,
    replaced: new Map(),
    requests: [],
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
  return proxy;
}
