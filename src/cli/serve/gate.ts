// What Cloudflare's edge does for the deployed site. Miniflare is a development tool that trusts its callers:
// it has paths and headers that reach past the Worker, so it stays on a private port and visitors come through here.
import { once } from "node:events";
import { createServer, type IncomingMessage, type OutgoingHttpHeaders, request, type ServerResponse } from "node:http";
import { type AddressInfo, isIP } from "node:net";
import { pipeline } from "node:stream/promises";

/** Bytes of URL and headers together: room for a 16 KB URL, the same again as Referer, and many 4 KB cookies. */
const MAX_HEADER_SIZE = 128 * 1024;

/** Bytes of an upload that are passed on. It is above the Worker's limits, so a form that is cut short gets a 413. */
export const MAX_BODY_SIZE = 2 * 1024 * 1024;

/** How long requests in flight get to finish when the server stops. */
const GRACE_MS = 2000;

const RUNTIME_PATH = /^\/(cdn-cgi|__cf_local)\//;

/** Miniflare's own headers, those of proxies, and those that concern one connection only. */
const DROPPED_HEADER =
  /^(mf-.*|x-forwarded-.*|forwarded|x-real-ip|connection|keep-alive|transfer-encoding|upgrade|expect)$/;

/** Gives the Worker's private address, waiting if the runtime is being started again. */
export type FindSite = () => Promise<URL>;

interface Gate {
  url: string;
  /** Requests wait until this has been called. */
  leadTo(findSite: FindSite): void;
  close(): Promise<void>;
}

interface GateOptions {
  /** Whether every request comes through a reverse proxy, which says who sent it and how. */
  trustProxy?: boolean;
}

interface Visitor {
  /** Only a connection that has closed has no address. */
  address: string | undefined;
  protocol: "http" | "https";
}

export async function openGate(host: string, port: number, { trustProxy }: GateOptions = {}): Promise<Gate> {
  let leadTo: Gate["leadTo"] = () => {};
  const site = new Promise<FindSite>((resolve) => {
    leadTo = resolve;
  });
  const server = createServer({ maxHeaderSize: MAX_HEADER_SIZE }, (incoming, outgoing) => {
    const visitor = trustProxy ? visitorBehindProxy(incoming) : directVisitor(incoming);
    // A visitor may hang up at any point. Whatever fails then costs that one connection and nothing more.
    site.then((findSite) => forward(incoming, outgoing, visitor, findSite)).catch(() => outgoing.destroy());
  });
  await once(server.listen(port, host), "listening").catch((error) => {
    throw new Error(whyNotListening(error, host, port));
  });
  server.on("error", (error) => console.error(`A connection could not be accepted: ${error.message}`));
  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    leadTo,
    async close() {
      setTimeout(() => server.closeAllConnections(), GRACE_MS).unref();
      await once(server.close(), "close");
    },
  };
}

function whyNotListening(error: NodeJS.ErrnoException, host: string, port: number): string {
  switch (error.code) {
    case "EADDRINUSE":
      return `Port ${port} on ${host} is already in use. Stop what is using it, or choose another with --port.`;
    case "EACCES":
      return `This user may not listen on port ${port}. Choose one above 1023 with --port.`;
    default:
      return `Cannot listen on ${host} (${error.code}). --host takes an address of this machine.`;
  }
}

function directVisitor(incoming: IncomingMessage): Visitor {
  return { address: incoming.socket.remoteAddress, protocol: "http" };
}

/** A proxy adds to the end of these lists. Whatever comes before that is the visitor's own claim. */
function visitorBehindProxy(incoming: IncomingMessage): Visitor {
  const lastOf = (header: string): string => String(incoming.headers[header] ?? "").replace(/^.*,\s*/, "");
  const address = lastOf("x-forwarded-for");
  return {
    address: isIP(address) ? address : incoming.socket.remoteAddress,
    protocol: lastOf("x-forwarded-proto") === "https" ? "https" : "http",
  };
}

async function forward(
  incoming: IncomingMessage,
  outgoing: ServerResponse,
  visitor: Visitor,
  findSite: FindSite,
): Promise<void> {
  // The path that is checked is the path that is sent, with its dot segments resolved.
  const url = incoming.url?.startsWith("/") ? URL.parse(`http://site${incoming.url}`) : null;
  if (!url || RUNTIME_PATH.test(url.pathname)) {
    refuse(outgoing, 404, "Not found.");
    return;
  }

  const answer = await ask(findSite, url, incoming, visitor, await readBody(incoming)).catch(() => undefined);
  if (!answer) {
    refuse(outgoing, 502, "The site did not answer. Please try again.");
    return;
  }
  const status = answer.statusCode ?? 502;
  // Only the path: a query string holds a game's token.
  if (status >= 500) console.error(`${incoming.method} ${url.pathname} answered ${status}`);
  try {
    await pipeline(answer, outgoing.writeHead(status, passedOn(answer)));
  } finally {
    answer.destroy();
  }
}

async function ask(
  findSite: FindSite,
  url: URL,
  incoming: IncomingMessage,
  visitor: Visitor,
  body: Buffer,
): Promise<IncomingMessage> {
  const site = await findSite();
  if (incoming.socket.destroyed || !visitor.address) throw new Error("The visitor has gone.");
  const headers = {
    ...passedOn(incoming),
    ...(body.length > 0 && { "content-length": body.length }),
    // The rate limit counts by this, so a visitor does not get to choose it.
    "cf-connecting-ip": visitor.address,
    // Miniflare puts this in the request's URL, from which the Worker makes links and decides on Secure cookies.
    "x-forwarded-proto": visitor.protocol,
    "mf-disable-pretty-error": "true",
  };
  const path = url.pathname + url.search;
  // A connection each, because workerd hangs up without notice after a request whose body it did not read.
  const options = { method: incoming.method, path, headers, agent: false, maxHeaderSize: MAX_HEADER_SIZE };
  return new Promise((resolve, reject) => request(site, options, resolve).on("error", reject).end(body));
}

/** An upload is read to its end, however long, because a browser takes no answer until it has sent it all. */
async function readBody(incoming: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of incoming) {
    if (size < MAX_BODY_SIZE) chunks.push(chunk);
    size += chunk.length;
  }
  return Buffer.concat(chunks);
}

function passedOn(message: IncomingMessage): OutgoingHttpHeaders {
  return Object.fromEntries(Object.entries(message.headers).filter(([name]) => !DROPPED_HEADER.test(name)));
}

function refuse(outgoing: ServerResponse, status: number, reason: string): void {
  outgoing.writeHead(status, { "content-type": "text/plain; charset=utf-8" }).end(`${reason}\n`);
}
