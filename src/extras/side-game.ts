import type { Child } from "hono/jsx";
import type { Regions, Report } from "../web/fragment.tsx";
import type { Way } from "../web/problem.ts";

export interface Played<State> {
  readonly state: State;
  readonly report: Report;
}

/** One action as it was posted. */
interface Asked {
  readonly action: string;
  /** From the script only: the `data-seen` of the page at the press, which may be older than the token. */
  readonly seen?: number;
}

/** What a game's view is given to lay out. */
export interface Parts {
  readonly regions: Regions;
  readonly status: Child;
  /** The action whose button takes the focus, so that a plain post loses no one's place. */
  readonly focus?: string;
}

/** All that `showGame` and `playGame` need to know of a game. Its `State` is stored as JSON, and must stay small. */
export interface SideGame<State, Action> {
  readonly path: string;
  readonly title: string;
  readonly description: string;
  /** Where to go when a token cannot be opened. */
  readonly afresh: Way;
  /** Absent when the players must set the game up first, on the page that `afresh` names. */
  readonly start?: State;
  /** The actions that the game knows, in words. */
  readonly expected: string;
  /** Undefined for an action that the game does not know. */
  read(asked: Asked, posted: State): Action | undefined;
  act(state: State, action: Action, now: number): Played<State>;
  /** What the passing of time has done to the state, if anything. */
  catchUp?(state: State, now: number): Played<State> | undefined;
  /** `revision` rises with every action. */
  regions(state: State, now: number, revision: number): Regions;
  /** The inside of the form. */
  view(state: State, parts: Parts): Child;
  head?(state: State, now: number): Child;
}

export function news(text: string): Report {
  return { text, isTrouble: false };
}

export function trouble(text: string): Report {
  return { text, isTrouble: true };
}
