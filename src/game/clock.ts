/** All in milliseconds. The clock moves only when an action arrives. */
export interface Clock {
  readonly elapsed: number;
  /** When the last action arrived. */
  readonly at: number;
  readonly paused: boolean;
}

/** The most that one gap between actions can add. */
export const LONGEST_GAP = 5 * 60_000;
/** A silence this long is a return to the game, not a think, and adds nothing. */
const ABSENCE = 60 * 60_000;

/** Adds the gap since the last action. `present` is how much of it the page was in view, where a script could tell. */
export function ticked(clock: Clock, now: number, present?: number): Clock {
  const gap = Math.max(0, now - clock.at);
  const counted = Math.min(gap, present ?? (gap < ABSENCE ? gap : 0), LONGEST_GAP);
  return { ...clock, elapsed: clock.elapsed + (clock.paused ? 0 : counted), at: now };
}
