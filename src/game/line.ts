/**
 * A line is one history of one game. It says where it came from, so that two copies can be compared without looking at
 * their moves. Only one page extends a line: any other page that opens it gets a fork.
 */

/** A line's id, and how many actions it had taken in. */
export type Version = readonly [id: number, revision: number];

export interface Lineage {
  readonly id: number;
  /** How many actions the game has taken in. A fork goes on counting from its ancestor. */
  readonly revision: number;
  /** The versions that this line carries on from, nearest first. */
  readonly ancestors?: readonly Version[];
  /** When it was last played or arrived by a link, in milliseconds since 1970. */
  readonly at?: number;
  /** The browser that it was last played in. */
  readonly device?: number;
  /** The browser whose moves it began with, if it came by a link from one that was not known to be the player's. */
  readonly lender?: number;
}

/** A copy that is older than a line's last ancestor is taken for another line, so forgetting one loses nothing. */
export const MOST_ANCESTORS = 12;

export function versionsOf({ id, revision, ancestors = [] }: Lineage): Version[] {
  return [[id, revision], ...ancestors];
}

/** Whether a line is a copy of another, or supersedes it: as a later revision, or as a fork from its last one. */
export function carriesOn(later: Lineage, earlier: Lineage): boolean {
  return versionsOf(later).some(([id, revision]) => id === earlier.id && revision >= earlier.revision);
}

/** A game under an id, as the successor of some lines. */
export function forked<Game extends Lineage>(game: Game, id: number, from: readonly Lineage[]): Game {
  const latest = new Map<number, number>();
  const nearestFirst = [...from.map((line) => versionsOf(line)[0]), ...from.flatMap((line) => line.ancestors ?? [])];
  for (const [each, revision] of nearestFirst) latest.set(each, Math.max(revision, latest.get(each) ?? 0));
  latest.delete(id);
  return { ...game, id, ancestors: [...latest].slice(0, MOST_ANCESTORS) };
}
