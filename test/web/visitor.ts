import { env } from "cloudflare:workers";
import { parseHTML } from "linkedom/worker";
import worker from "../../src/worker.ts";

export const ORIGIN = "http://pencilmark.test";

let addresses = 0;

/** What came back, with the HTML parsed on first use. */
export function pageOf(response, url, html) {
  let document = null;
  const page = {
    status: response.status,
    headers: response.headers,
    url: url.pathname + url.search,
    html,
    get document() {
      document ??= parseHTML(html).document;
      return document;
    },
    one: (selector) => page.document.querySelector(selector),
    all: (selector) => [...page.document.querySelectorAll(selector)],
    text: (selector = "main") => page.one(selector)?.textContent.trim(),
    /** The cells that match a selector, by number. */
    cells: (selector) => page.all(`[id^=cell-]${selector}`).map((cell) => Number(cell.id.slice(5))),
    get token() {
      return page.one("input[name=state]").getAttribute("value");
    },
    get digits() {
      return page.all("[id^=cell-]").map((cell) => Number(cell.getAttribute("data-value")));
    },
  };
  return page;
}

/** An array value repeats its field. */
export function formOf(fields) {
  const pairs = Object.entries(fields).flatMap(([name, value]) => [value ?? []].flat().map((one) => [name, `${one}`]));
  return new URLSearchParams(pairs);
}

/**
 * A browser without script, with its own address and cookie jar, talking to the Worker.
 * `options.env` replaces bindings, `options.cf` places the visitor, and `options.cookies: false` blocks cookies.
 */
export function visitor(options = {}) {
  const jar = new Map();
  const address = `visitor-${++addresses}`;

  /** One request, with no redirect followed. */
  async function request(path, init = {}) {
    const url = new URL(ORIGIN + path.replace(ORIGIN, ""));
    for (const [key, { expires }] of jar) if (expires <= Date.now()) jar.delete(key);
    const sent = [...jar.values()].filter((cookie) => `${url.pathname}/`.startsWith(cookie.path.replace(/\/?$/, "/")));
    const cookie = sent.map(({ pair }) => pair).join("; ");
    const headers = { "CF-Connecting-IP": address, ...(cookie && { Cookie: cookie }), ...init.headers };
    const response = await worker.fetch(new Request(url, { ...init, headers, cf: options.cf }), {
      ...env,
      ...options.env,
    });
    for (const line of options.cookies === false ? [] : response.headers.getSetCookie()) {
      setCookie(line.split(";")[0], /; Path=([^;]+)/.exec(line)[1], Number(/; Max-Age=(\d+)/.exec(line)[1]));
    }
    return pageOf(response, url, await response.text());
  }

  function setCookie(pair, path = "/", seconds = Number.POSITIVE_INFINITY) {
    jar.set(`${pair.split("=")[0]} ${path}`, { pair, path, expires: Date.now() + seconds * 1000 });
  }

  async function open(path, init) {
    const page = await request(path, init);
    return page.headers.has("Location")
      ? open(page.headers.get("Location"), page.status === 307 ? init : undefined)
      : page;
  }

  const post = (path, fields, headers) =>
    open(path, { method: "POST", body: fields instanceof FormData ? fields : formOf(fields), headers });

  return {
    request,
    open,
    post,
    setCookie,
    /** The cookies in the jar, each with its `pair` and `path`. */
    cookies: () => [...jar.values()].filter(({ expires }) => expires > Date.now()),
    dropCookies(pattern) {
      for (const key of jar.keys()) if (pattern.test(key)) jar.delete(key);
    },
    cookie: (name, path = "/") => jar.get(`${name} ${path}`)?.pair.slice(name.length + 1),
    /** Presses a button of a game's form. */
    press: (page, action, cell, headers) => post(page.url.split("?")[0], { state: page.token, action, cell }, headers),
  };
}
