/** Carries unanswered actions, with the token that they follow, over a reload or a closed tab. */
import { store, stored } from "./storage.ts";

/** The form fields of one action. A batch repeats the fields, in order. */
export type Fields = Readonly<Record<string, string>>;

interface Waiting {
  readonly game?: string;
  readonly token: string;
  readonly actions: readonly Fields[];
}

/** By tab, so that one tab's answers never clear another's actions. */
type ByTab = Record<string, Waiting>;

const TAB = String(Math.random());

function storeAll(all: ByTab): boolean {
  return store("waiting", Object.keys(all).length ? all : undefined);
}

export function storeWaiting(state: HTMLInputElement, actions: readonly Fields[]): void {
  const all = stored<ByTab>("waiting") ?? {};
  if (actions.length) all[TAB] = { game: state.dataset.game, token: state.value, actions };
  else delete all[TAB];
  // With nowhere to keep them, all that is left is to ask before they are lost.
  window.onbeforeunload = storeAll(all) || !actions.length ? null : (event) => event.preventDefault();
}

/** Takes over what an earlier page left unanswered, unless this page's address asks for a different game. */
export function takeWaiting(state: HTMLInputElement): Waiting | undefined {
  const all = stored<ByTab>("waiting") ?? {};
  const tab = Object.keys(all).find((key) => !location.search || all[key].game === state.dataset.game);
  if (tab === undefined) return undefined;
  const { [tab]: taken, ...rest } = all;
  storeAll({ ...rest, [TAB]: taken });
  return taken;
}
