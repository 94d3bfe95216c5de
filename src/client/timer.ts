/** Runs the timer between answers, and measures for the server how long the game has been in view. */

import { timeName } from "../calendar/time-name.ts";
import { store, stored } from "./storage.ts";

export interface Timer {
  /** Milliseconds in view since the last answer. */
  report(): number;
  /** Call this when the server has counted the time that was last reported. */
  answered(): void;
}

export function runTimer(clock: HTMLElement, state: HTMLElement, longestThink: number): Timer {
  const kept = stored<{ version: string; present: number }>("timer");
  // The version ends in the revision. A game's id may stand before that, and is ignored, since opening a game changes it.
  let present = kept && kept.version.split(".").pop() === state.dataset.revision ? kept.present : 0;
  let reported = 0;
  let since = performance.now();
  let wasInView = !document.hidden;

  function tick(): void {
    const now = performance.now();
    const isRunning = clock.dataset.state === "running";
    if (wasInView && isRunning) present = Math.min(longestThink, present + now - since);
    since = now;
    wasInView = !document.hidden;
    const face = clock.querySelector("[role=timer]");
    const time = timeName(Number(clock.dataset.elapsed) + present);
    if (face && face.textContent !== time) face.textContent = time;
  }

  function leave(): void {
    tick();
    const version = state.dataset.revision;
    // A game with no action yet is not saved, so there is nothing to come back to.
    if (version !== "0") store("timer", present ? { version, present } : undefined);
  }

  tick();
  setInterval(tick, 250);
  document.addEventListener("visibilitychange", leave);
  addEventListener("pagehide", leave);
  return {
    report() {
      tick();
      reported = Math.floor(present);
      return reported;
    },
    answered() {
      present = clock.dataset.state === "running" ? present - reported : 0;
      reported = 0;
      tick();
    },
  };
}
