import type { Context } from "hono";

export interface Site {
  Bindings: Env;
}

export type SiteContext = Context<Site>;
