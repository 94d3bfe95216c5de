/** Carries unanswered actions, with the token that they follow, over a reload or a closed tab. */
import { postUnseen } from "./reply.ts";
import { pathsWith, store, stored } from "./storage.ts";

/** The form fields of one action. A batch repeats the fields, in order. */
export type Fields = Readonly<Record<string, string>>;

interface Waiting {
  readonly token: string;
  readonly actions: readonly Fields[];
}

/** The server's MAX_ACTIONS. */
export const MAX_BATCH = 64;
/** Actions are stored for each tab separately, so that one tab's answers never clear another's actions. */
const TAB = String(Math.random());
/** The site saves nothing of a frame's game or the editor's grid, so their actions can only wait for their own page. */
const UNSAVED = /^\/(embed|solve)\//;
const LISTS_OF_GAMES = /^\/($|games|archive|stats|more$)/;

function byTab(path?: string): Record<string, Waiting> {
  return stored("waiting", path) ?? {};
}

function put(tab: string, waiting: Waiting | undefined, path?: string): boolean {
  const { [tab]: _, ...all } = byTab(path);
  if (waiting?.actions.length) all[tab] = waiting;
  return store("waiting", Object.keys(all).length ? all : undefined, path);
}

export function storeWaiting(waiting: Waiting): void {
  // If the actions cannot be stored, the browser asks the player before it leaves the page and loses them.
  window.onbeforeunload = put(TAB, waiting) || !waiting.actions.length ? null : (event) => event.preventDefault();
}

/** Takes over the actions that follow this page's token, or the token in its address. */
export function adoptWaiting(token: string): Waiting | undefined {
  const tokens = [token, new URLSearchParams(location.search).get("s")];
  const [tab, waiting] = Object.entries(byTab()).find(([, left]) => tokens.includes(left.token)) ?? [];
  if (tab && put(tab, undefined)) put(TAB, waiting);
  return waiting;
}

/** Posts what other pages left, on any path. If that changes what this page should show, an untouched page reloads. */
export async function sendLeftovers(): Promise<void> {
  const here = location.pathname;
  // A frame may have no cookies, so what it delivered would not be saved.
  if (here.startsWith("/embed/")) return;
  let isTouched = false;
  let isStale = false;
  for (const type of ["pointerdown", "keydown", "click"]) addEventListener(type, () => (isTouched = true), true);
  for (const path of pathsWith("waiting").filter((path) => !UNSAVED.test(path))) {
    for (const [tab, waiting] of Object.entries(byTab(path))) {
      if (tab === TAB || !(await isSettled(path, waiting))) continue;
      // A tab that is still open may have stored more actions meanwhile.
      const isForgotten = JSON.stringify(byTab(path)[tab]) === JSON.stringify(waiting) && put(tab, undefined, path);
      isStale ||= isForgotten && (path === here || LISTS_OF_GAMES.test(here));
    }
  }
  if (isStale && !isTouched) location.reload();
}

/** Posts the actions, and tells whether they were answered or refused for good. */
async function isSettled(path: string, { token, actions }: Waiting): Promise<boolean> {
  const batch = actions.slice(0, MAX_BATCH).flatMap(Object.entries);
  const [{ kind }, html] = await postUnseen(path, [["state", token], ...batch]);
  if (kind !== "answered") return kind === "refused";
  const next = /name="state" value="([^"]+)"/.exec(html)?.[1] ?? token;
  return actions.length <= MAX_BATCH || isSettled(path, { token: next, actions: actions.slice(MAX_BATCH) });
}
