/** What the routes that only the server has can count on. */

import type { Context } from "hono";
import type { Host } from "../host.ts";
import type { CookiePlayer } from "./cookie-player.ts";
import type { HttpCookies } from "./http-cookies.ts";

export interface ServerHost extends Host {
  readonly cookies: HttpCookies;
  readonly player: CookiePlayer;
  /** For the routes that only the server has. */
  readonly bindings: Env;
}

export interface ServerSite {
  Bindings: ServerHost;
}

export type ServerContext = Context<ServerSite>;
