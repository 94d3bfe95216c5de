import type { Child } from "hono/jsx";
import type { SiteContext } from "../context.ts";
import { type PageOptions, page } from "../views/layout.tsx";

/** A page of /solve. Those that hold someone's puzzle are endless in number, so only the bare form is indexed. */
export function solvePage(c: SiteContext, options: PageOptions, content: Child): Response | Promise<Response> {
  const isBare = c.req.method !== "POST" && c.req.url.endsWith("/solve");
  const head = !isBare && <meta name="robots" content="noindex, nofollow" />;
  return page(c, { ...options, styles: ["learn", "solve"], head }, content);
}
