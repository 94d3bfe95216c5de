import { parse, serialize } from "hono/utils/cookie";
import { makeRecordText } from "../../game/codec/record-text.ts";
import { mergeRecords, recordBeyond } from "../../game/record.ts";
import { fitted } from "../../game/record-limits.ts";
import type { Cookies, Scope } from "../host.ts";
import { recordFrom } from "../player/record-cookie.ts";

/** The longest life that browsers allow a cookie. */
const LONGEST_DAYS = 400;
/** By default nginx answers 502 when a reply's headers pass 4,096 bytes. The rest is for those that the host adds. */
const HEADER_BYTES = 3850;
/** The record may fill a reply by itself, so a change to it goes here until a page has room for the whole. */
const NEW_IN_RECORD = "record.new";

export interface HttpCookies extends Cookies {
  /** Adds the Set-Cookie lines to a reply. Renewals are left out where they would make its headers too long. */
  send(headers: Headers, isPage: boolean): void;
}

export function httpCookies(request: Request): HttpCookies {
  const changes = new Map<string, string>();
  const renewals = new Map<string, string>();
  const received = parse(request.headers.get("Cookie") ?? "");
  const values = new Map(Object.entries(received));
  const get = (name: string): string | undefined => values.get(name);
  if (received[NEW_IN_RECORD]) {
    const whole = mergeRecords(recordFrom(received.record), recordFrom(received[NEW_IN_RECORD]));
    values.set("record", makeRecordText(fitted(whole)));
  }

  function lineOf(name: string, value: string, { path = "/", days = LONGEST_DAYS }: Scope = {}): string {
    // A Secure cookie would be dropped on plain HTTP, as across a classroom's network.
    const secure = request.url.startsWith("https:");
    return serialize(name, value, { path, maxAge: days * 86_400, httpOnly: true, sameSite: "Lax", secure });
  }

  return {
    get,
    set(name, value, scope) {
      if (isCrossSite(request)) return false;
      values.set(name, value);
      if (name !== "record") changes.set(name, lineOf(name, value, scope));
      else {
        const added = recordBeyond(recordFrom(value), recordFrom(received.record));
        changes.set(name, lineOf(NEW_IN_RECORD, makeRecordText(added)));
      }
      return true;
    },
    // Renewing changes no value, so it is safe even on a link from another site.
    renew(name, scope) {
      const value = get(name);
      if (value) renewals.set(name, lineOf(name, value, scope));
    },
    send(headers, isPage) {
      for (const line of changes.values()) headers.append("Set-Cookie", line);
      for (const [name, line] of renewals) {
        const isFolded = isPage && name === "record" && received[NEW_IN_RECORD];
        const lines = isFolded ? [line, lineOf(NEW_IN_RECORD, "", { days: 0 })] : [line];
        if (changes.has(name) || !hasRoom(headers, lines)) continue;
        for (const each of lines) headers.append("Set-Cookie", each);
      }
    },
  };
}

function hasRoom(headers: Headers, lines: readonly string[]): boolean {
  const fields = [...headers, ...lines.map((line) => ["Set-Cookie", line])];
  return fields.reduce((bytes, field) => bytes + `${field.join(": ")}\r\n`.length, 0) <= HEADER_BYTES;
}

/** Text browsers and curl send neither header, and are taken at their word. */
function isCrossSite({ headers, url }: Request): boolean {
  const site = headers.get("Sec-Fetch-Site");
  if (site) return site !== "same-origin" && site !== "none";
  const origin = headers.get("Origin");
  return origin !== null && URL.parse(origin)?.host !== new URL(url).host;
}
