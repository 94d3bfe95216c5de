/** The simulation's oracle: what one browser owes its player. It knows positions, and nothing of ids or revisions. */

/**
 * A puzzle's path and one bit for each move on the board. Every move of a history fills a cell of its own, in rising
 * order, so the highest bit is the move that Undo takes back.
 */
export interface Position {
  readonly path: string;
  readonly moves: number;
}

export function holds(whole: Position, part: Position): boolean {
  return whole.path === part.path && (whole.moves & part.moves) === part.moves;
}

export function isSame(a: Position, b: Position): boolean {
  return a.path === b.path && a.moves === b.moves;
}

export function undone({ path, moves }: Position): Position {
  return { path, moves: moves && moves ^ (1 << (31 - Math.clz32(moves))) };
}

/** Where a line ends, and what the next request must go through to find it there. */
export interface End extends Position {
  readonly isOnDevice: boolean;
  isAnswered?: boolean;
}

export class Ledger {
  /** The moves of each of these must be together on some listed line. */
  owed: Position[] = [];
  /** Where each line that the player has given cause for ends. No more lines than these may be listed. */
  readonly ends: End[] = [];
  /** Each gives what is still owed of a position after something that the player did. */
  readonly #waivers: ((position: Position) => Position)[] = [];

  /** Marks the start of a request, since the player may give a position up before its answer comes. */
  now(): number {
    return this.#waivers.length;
  }

  acknowledge(position: Position, since: number): void {
    for (const end of this.ends) end.isAnswered ||= isSame(end, position);
    this.owed.push(this.#waivers.slice(since).reduce((left, waive) => waive(left), position));
  }

  /** Whether this browser has been let off a position before. An old link need not bring it back. */
  hasWaived(position: Position): boolean {
    return this.#waivers.some((waive) => !isSame(waive(position), position));
  }

  /**
   * An action has been sent, and may take effect even if it is never answered. It is cause for a new line unless it
   * follows an end that its request is sure to see, or the earlier actions of its own batch.
   */
  play(from: Position, to: End, isInBatch: boolean): void {
    const isSeen = (end: End): boolean => end.isOnDevice === to.isOnDevice && (isInBatch || end.isAnswered === true);
    const end = this.ends.findIndex((each) => isSame(each, from) && isSeen(each));
    this.ends[end < 0 ? this.ends.length : end] = to;
  }

  undo(from: Position): void {
    this.#waive((position) => (isSame(position, from) ? undone(position) : position));
  }

  /** The player has removed or won a line. */
  giveUp(line: Position): void {
    this.#waive((position) => (holds(line, position) ? { ...position, moves: 0 } : position));
  }

  /** One of the two stores is gone. Only a position of which the other holds no copy may go with it. */
  keepOnly(copies: readonly Position[]): void {
    this.#waive((position) => (copies.some((copy) => holds(copy, position)) ? position : { ...position, moves: 0 }));
  }

  missingFrom(listed: readonly Position[]): Position[] {
    return this.owed.filter((position) => position.moves && !listed.some((line) => holds(line, position)));
  }

  #waive(waiver: (position: Position) => Position): void {
    this.#waivers.push(waiver);
    this.owed = this.owed.map(waiver);
  }
}
