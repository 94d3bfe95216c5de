import { Hono, type MiddlewareHandler } from "hono";
import { trimTrailingSlash } from "hono/trailing-slash";
import { apiRoutes } from "../api/routes.ts";
import { classicRoutes } from "../classic/routes.ts";
import { editorRoutes } from "../editor/routes.ts";
import { embedRoutes } from "../embed/routes.ts";
import { gameRoutes } from "../game-routes.ts";
import { isFramed, standardHeaders } from "../http/headers.ts";
import { feedRoutes } from "../pages/feed.ts";
import { showNotFound, showProblem } from "../pages/problem-page.tsx";
import { puzzlesRoutes } from "../pages/puzzles-page.tsx";
import { shareRoutes } from "../pages/share-page.tsx";
import { statusRoutes } from "../pages/status-page.tsx";
import { bookRoutes } from "../print/book-routes.ts";
import { qrSymbolsRoutes } from "../print/qr-symbols.tsx";
import { printRoutes } from "../print/routes.ts";
import { solveRoutes } from "../solve/routes.tsx";
import { mergeRoutes } from "../stats/merge-page.tsx";
import { moveRoutes } from "../stats/move-page.tsx";
import { DIGEST_HEADER, digestOf, RELEASE_HEADER, SYNC } from "../sync/exchange.ts";
import { syncRoutes } from "../sync/routes.ts";
import type { ServerSite } from "./server-host.ts";

/** The cookies that every page renews. Those that change with each move are renewed by the page that shows them. */
const RENEWED_EVERYWHERE = ["settings", "record", "device", "more"];

/**
 * Sends the cookies that a route has set. Every page also renews the long-lived ones, so that they never expire on
 * someone who keeps coming back. Safari would shorten their life if the answer to a script's request did that.
 */
const sendCookies: MiddlewareHandler<ServerSite> = async (c, next) => {
  await next();
  const { headers } = c.res;
  const isPage =
    c.req.method === "GET" && headers.get("Content-Type")?.startsWith("text/html") && !isFramed(c.req.path);
  const mayBeStored = !(headers.get("Cache-Control") ?? "no-store").includes("no-store");
  if (isPage && !mayBeStored) {
    for (const name of RENEWED_EVERYWHERE) c.env.cookies.renew(name);
    headers.set(DIGEST_HEADER, digestOf(c.env.cookies.get));
  }
  if (headers.has(DIGEST_HEADER) || c.req.path.endsWith(SYNC))
    headers.set(RELEASE_HEADER, c.env.bindings.VERSION?.id ?? "");
  c.env.cookies.send(headers, Boolean(isPage));
  if (headers.has("Set-Cookie")) headers.set("Cache-Control", "private, no-store");
};

export const app = new Hono<ServerSite>()
  .use(sendCookies, standardHeaders, trimTrailingSlash())
  .onError(showProblem)
  .notFound(showNotFound);

app.route("/", qrSymbolsRoutes);
app.route("/", gameRoutes);
app.route("/", syncRoutes);
app.route("/", classicRoutes);
app.route("/", shareRoutes);
app.route("/", embedRoutes);
app.route("/", moveRoutes);
app.route("/", mergeRoutes);
app.route("/", editorRoutes);
app.route("/", solveRoutes);
app.route("/", puzzlesRoutes);
app.route("/", statusRoutes);
app.route("/", feedRoutes);
app.route("/", printRoutes);
app.route("/", bookRoutes);
app.route("/", apiRoutes);
