import { setCookie } from "hono/cookie";
import type { SiteContext } from "./context.ts";

/** The longest life that browsers allow a cookie. */
const LONGEST_DAYS = 400;

/** Text browsers and curl send neither header, and are taken at their word. */
function isCrossSite(c: SiteContext): boolean {
  const site = c.req.header("Sec-Fetch-Site");
  if (site) return site !== "same-origin" && site !== "none";
  const origin = c.req.header("Origin");
  return origin !== undefined && URL.parse(origin)?.host !== new URL(c.req.url).host;
}

/** The one way to set a cookie. Another site's form can never overwrite what a visitor has saved. */
export function keepCookie(
  c: SiteContext,
  name: string,
  value: string,
  { path = "/", days = LONGEST_DAYS }: { path?: string; days?: number } = {},
): void {
  if (isCrossSite(c)) return;
  // A Secure cookie would be dropped on plain HTTP, as across a classroom's network.
  const secure = c.req.url.startsWith("https:");
  setCookie(c, name, value, { path, maxAge: days * 86_400, httpOnly: true, sameSite: "Lax", secure });
}
