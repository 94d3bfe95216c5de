/** The interface that a side game implements. */
import type { Child } from "hono/jsx";
import type { Coded } from "../engine/failure.ts";
import type { Regions } from "../web/http/fragment.tsx";
import type { Way } from "../web/http/problem.ts";
import type { sideOutcomes } from "../words/en/side-outcomes.ts";
import type { Progress } from "./progress.ts";

/** What an action did, and whether the player should be warned of it. */
export type Told = Coded<typeof sideOutcomes> & { readonly isTrouble?: boolean };

export interface Played<State> {
  readonly state: State;
  readonly told: Told;
}

/** One action as it was posted. */
interface Asked {
  readonly action: string;
  /**
   * The page's `data-seen` when the button was pressed. Only the script sends it, because an action that waited in the
   * outbox may have been chosen on an older page than the token describes.
   */
  readonly seen?: number;
  /** Whether the script says that the button was pressed before the page's countdown ended. */
  readonly isTimely: boolean;
}

/** What a game's regions may depend on besides its state. */
export interface Surroundings {
  readonly now: number;
  /** Rises with every action. */
  readonly revision: number;
  readonly progress: Progress;
}

/** What a game's view is given to lay out. */
export interface Parts {
  readonly regions: Regions;
  readonly status: Child;
  /** The action whose button takes the focus, so that a keyboard user keeps their place after a page load. */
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
  /** A sentence that lists the game's actions, for the error about an unknown one. */
  readonly expected: string;
  /** Parses an action. Returns undefined for one that the game does not know. */
  read(asked: Asked, posted: State): Action | undefined;
  act(state: State, action: Action, now: number): Played<State>;
  /** Applies the time that has passed since the state was saved. Returns undefined if that changes nothing. */
  catchUp?(state: State, now: number): Played<State> | undefined;
  /** Returns the visitor's progress, updated for having reached this state. */
  advance?(progress: Progress, state: State): Progress;
  /** Whether the game has ended for good. Such a game is not offered beside a newer one. */
  isOver?(state: State): boolean;
  regions(state: State, surroundings: Surroundings): Regions;
  /** Lays out the contents of the game's form. */
  view(state: State, parts: Parts): Child;
  head?(state: State, now: number): Child;
}
