import { type Claim, type Parsed, startOf } from "./match.ts";
import { describesOrdinaryRules } from "./rule-names.ts";
import { claimsIn, inDoubt } from "./rule-words.ts";
import type { Line } from "./text.ts";

interface NearbyWordTracker {
  /** Call for each line that no format takes. */
  skip(line: Line): void;
  /** Call before `claimsFor`, and at the end with no line. Gives the claims about the puzzle above. */
  closeGap(nextPuzzle?: Line): readonly Claim[];
  /** The claims about each puzzle that a format found in some lines, of which `lines` may hold words. */
  claimsFor(found: readonly Parsed[], lines: readonly Line[], last: Line): readonly Claim[];
}

const NONE: readonly Claim[] = [];

/** Keeps the first of the claims that say the same, so that a text of any length has few. */
export function distinctClaims(claims: readonly Claim[]): Claim[] {
  const keys = claims.map(({ names, layouts, isCertain, isFromSetter }) =>
    [names.slice(0, 3), layouts, isCertain, isFromSetter].join(),
  );
  const seen = new Set<string>();
  return claims.filter((_, index) => !seen.has(keys[index]) && seen.add(keys[index]));
}

/**
 * A paragraph belongs to the puzzle that it touches. If it touches both or neither, it may be about either. Words above
 * a puzzle may also be the heading of a whole collection, so they stay in doubt for the puzzles further down.
 */
export function trackNearbyWords(): NearbyWordTracker {
  let heading = NONE;
  let paragraph = NONE;
  let forAbove = NONE;
  let forBelow = NONE;
  let loose = NONE;
  let hasAbove = false;
  let touchesAbove = false;
  let lastNumber = 0;

  function moveTo(number: number): void {
    if (number > lastNumber + 1) {
      if (touchesAbove) forAbove = paragraph;
      else if (paragraph.length > 0) loose = distinctClaims([...loose, ...paragraph]);
      paragraph = NONE;
      touchesAbove = false;
    }
    lastNumber = number;
  }

  return {
    skip(line) {
      moveTo(line.number);
      if (describesOrdinaryRules(line.text)) heading = NONE;
      const claims = claimsIn(line.text, startOf(line));
      if (claims.length > 0) paragraph = distinctClaims([...paragraph, ...claims]);
    },
    closeGap(nextPuzzle) {
      moveTo(nextPuzzle?.number ?? Number.POSITIVE_INFINITY);
      if (forAbove.length + loose.length + paragraph.length === 0) return NONE;
      const between = touchesAbove ? paragraph : loose;
      const shared = hasAbove && nextPuzzle ? inDoubt(between) : between;
      const above = [...forAbove, ...shared];
      forBelow = touchesAbove ? shared : [...paragraph, ...shared];
      paragraph = forAbove = loose = NONE;
      return hasAbove ? above : NONE;
    },
    claimsFor(found, lines, last) {
      const claims = [...forBelow];
      if (forBelow.some(({ names }) => names.length > 0)) heading = NONE;
      if (heading.length > 0) claims.push(...heading);
      if (forBelow.length > 0) heading = distinctClaims([...heading, ...inDoubt(forBelow)]);

      for (const line of lines) {
        if (/[a-z]{4}/i.test(line.text)) claims.push(...distinctClaims(claimsIn(line.text, startOf(line))));
      }
      forBelow = NONE;
      hasAbove = touchesAbove = true;
      lastNumber = last.number;
      if (claims.length === 0) return NONE;
      return distinctClaims(found.length > 1 ? inDoubt(claims) : claims);
    },
  };
}
