/** Decides whether the device or the server answers each request of a page. It uses no API that only a browser has. */
import { DIGEST_HEADER, digestOf, isGamePath, RELEASE_HEADER, SYNC, type SyncAnswer } from "../web/sync/exchange.ts";
import { deviceApp } from "./device-app.ts";
import type { ReadContent } from "./device-host.ts";
import { cookieAt, type Holdings } from "./holdings.ts";
import { hasNewSiteCookies, isUnsynced, shortages, syncPath, uncopiedPaths, unsyncedPaths } from "./syncing.ts";

/** How long a page waits for the server before the device answers, in milliseconds. */
const PATIENCE = 2000;
/** After the server has been too slow, pages do not wait for it again for this long. */
const SLOW_SPELL = 20_000;
const SYNC_TIMEOUT = 15_000;

export interface Surroundings {
  fetch(request: Request | string, init?: RequestInit): Promise<Response>;
  /** Returns whether the holdings were stored. */
  store(holdings: Holdings): Promise<boolean>;
  readonly readContent?: ReadContent;
}

/** Keeps the worker alive for work that goes on after the answer. */
export type Later = (work: Promise<unknown>) => void;

export interface Device {
  /** A page comes from the server if that answers in time and is up to date, and otherwise from the device. */
  page(request: Request, later: Later): Promise<Response>;
  /** An action is answered on the device. Only what the device cannot do goes to the server. */
  action(request: Request, later: Later): Promise<Response>;
  /** A page's request to have its game signed. The answer is a 202 if that must wait for a network. */
  sign(request: Request): Promise<Response>;
  /** Sends all that is unsynced, and tells whether the server took it. */
  flush(): Promise<boolean>;
  /** Copies the cookies of a path, and downloads what offline play lacks. */
  refresh(path: string): Promise<void>;
}

/** Past its daily cap Cloudflare answers every request with a 429, and the device can then play by itself. */
function isHostTrouble({ status }: Response): boolean {
  return status === 429 || status >= 500;
}

export function openDevice(holdings: Holdings, { fetch, store, readContent }: Surroundings): Device {
  const answerHere = deviceApp(holdings, readContent);
  let slowUntil = 0;
  let lastSync: Promise<unknown> = Promise.resolve();

  async function send(path: string, body: URLSearchParams): Promise<SyncAnswer | undefined> {
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), SYNC_TIMEOUT);
    try {
      await store(holdings);
      const response = await fetch(path, { method: "POST", body, signal: giveUp.signal });
      const answer = (await response.json()) as SyncAnswer;
      holdings.release ??= response.headers.get(RELEASE_HEADER) ?? undefined;
      // A hotel's sign-in page can answer in the server's place.
      return response.ok && answer.signed && answer.cookies ? answer : undefined;
    } catch {
      return undefined;
    } finally {
      clearTimeout(timer);
    }
  }

  /** Runs one sync at a time, so that each is sent with the cookies that the previous one set. */
  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = lastSync.then(work).finally(() => store(holdings));
    lastSync = done.catch(() => undefined);
    return done;
  }

  function flush(): Promise<boolean> {
    return inTurn(async () => {
      for (const path of unsyncedPaths(holdings)) if (!(await syncPath(holdings, send, path))) return false;
      return !hasNewSiteCookies(holdings) || (await syncPath(holdings, send, "")) !== undefined;
    });
  }

  function refresh(path: string): Promise<void> {
    return inTurn(async () => {
      if (!(await syncPath(holdings, send, isGamePath(path) ? path : ""))) return;
      for (const listed of uncopiedPaths(holdings)) if (!(await syncPath(holdings, send, listed))) return;
    });
  }

  /** The device's copy needs a refresh if the page's cookies differ from it, or if offline play lacks anything. */
  function isStale(path: string, { headers }: Response): boolean {
    if (!headers.has(DIGEST_HEADER) || (!isGamePath(path) && /^\/(classic|more)/.test(path))) return false;
    const isSame = headers.get(DIGEST_HEADER) === digestOf((name) => cookieAt(holdings, path, name));
    return !isSame || !holdings.hasSynced || shortages(holdings).length > 0 || uncopiedPaths(holdings).length > 0;
  }

  async function fromServer(request: Request): Promise<Response | undefined> {
    if (isUnsynced(holdings)) await flush();
    return fetch(request).catch(() => undefined);
  }

  return {
    flush,
    refresh,

    async page(request, later) {
      const path = new URL(request.url).pathname;
      const asked = fromServer(request);
      const { settings } = holdings.cookies;
      let isAnsweredHere = false;
      const catchUp = async (response?: Response): Promise<void> => {
        // An answer that comes late renews the settings that it was asked with, over any that were saved meanwhile.
        if (isAnsweredHere && holdings.cookies.settings !== settings) holdings.hasNewSettings = true;
        if (response && isStale(path, response)) await refresh(path);
      };
      later(asked.then(catchUp));
      const patience = Date.now() < slowUntil ? 0 : PATIENCE;
      const early = await Promise.race([
        asked,
        new Promise<"slow">((resolve) => setTimeout(resolve, patience, "slow")),
      ]);
      if (early === "slow" && patience) slowUntil = Date.now() + SLOW_SPELL;
      // The server's page is not used while anything is unsynced, because it would lack those moves or settings.
      const isAhead = isUnsynced(holdings) || Boolean(holdings.paths[path]?.refused?.length);
      if (early && early !== "slow" && !isHostTrouble(early) && !isAhead) return early;
      const own = await answerHere(new Request(request.url));
      if (own.status >= 400) return (await asked) ?? own;
      isAnsweredHere = true;
      await store(holdings);
      return own;
    },

    async action(request, later) {
      const own = await answerHere(request.clone());
      // The page's script keeps an action after a network error, but may drop it after a 5xx. This one must be kept.
      const mustWait = own.status >= 500 && request.headers.has("HX-Request");
      if (own.status >= 400) return (await fromServer(request)) ?? (mustWait ? Response.error() : own);
      // If the game cannot be stored on the device, it is synced at once so that its cookie holds it.
      if (!(await store(holdings))) later(flush());
      return own;
    },

    async sign(request) {
      const path = new URL(request.url).pathname.slice(0, -SYNC.length);
      const state = new URLSearchParams(await request.text()).get("state") ?? undefined;
      const answer = await inTurn(() => syncPath(holdings, send, path, state));
      if (answer && unsyncedPaths(holdings).some((other) => other !== path)) await flush();
      return new Response(JSON.stringify({ signed: answer?.signed ?? [] }), { status: answer ? 200 : 202 });
    },
  };
}
