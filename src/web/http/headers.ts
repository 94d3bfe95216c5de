import type { MiddlewareHandler } from "hono";
import type { Site } from "../host.ts";

/** static/_headers repeats these for assets, which bypass the Worker. A test checks that the two agree. */
const SECURITY_HEADERS: Record<string, string> = {
  "Content-Security-Policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; manifest-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
  // URLs carry games, so they are not passed on. "no-referrer" would also blank the Origin of our own forms.
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
  "Cross-Origin-Opener-Policy": "same-origin",
  "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
  "Strict-Transport-Security": "max-age=31536000",
};

/** Whether a path is one that other sites may put in a frame. */
export function isFramed(path: string): boolean {
  return path.startsWith("/embed/");
}

/**
 * Adds the security headers, and forbids storing a response unless its route has said otherwise. Every page depends on
 * the visitor's cookies, and Back shows a stored page without asking whether it is still true.
 */
export const standardHeaders: MiddlewareHandler<Site> = async (c, next) => {
  await next();
  const { headers } = c.res;
  if (!headers.has("Cache-Control")) headers.set("Cache-Control", "private, no-store");
  // A redirect shows nothing, and may need all of a proxy's buffer for the game in its address.
  if (headers.has("Location")) return;
  for (const [name, value] of Object.entries(SECURITY_HEADERS)) headers.set(name, value);
  const policy = SECURITY_HEADERS["Content-Security-Policy"];
  if (c.req.path === "/embed") headers.set("Content-Security-Policy", `${policy}; frame-src 'self'`);
  if (isFramed(c.req.path)) {
    headers.set("Content-Security-Policy", policy.replace("; frame-ancestors 'none'", ""));
    headers.delete("X-Frame-Options");
  }
  if (headers.get("Cache-Control")?.startsWith("private")) headers.append("Vary", "Cookie, HX-Request");
};
