/**
 * Carries unanswered actions over a reload or a closed tab. It needs `data-game` and `data-revision` on `#state`,
 * where the revision counts the actions that the game has taken in.
 */
import { store, stored } from "./storage.ts";

type Entry = Readonly<Record<string, string>>;

interface Waiting {
  readonly game?: string;
  readonly revision: number;
  readonly entries: readonly Entry[];
}

export function storeWaiting({ dataset }: HTMLInputElement, entries: readonly Entry[]): void {
  const waiting: Waiting = { game: dataset.game, revision: Number(dataset.revision), entries };
  const isKept = dataset.game !== undefined && store("waiting", entries.length ? waiting : undefined);
  // With nowhere to keep them, all that is left is to ask before they are lost.
  window.onbeforeunload = entries.length && !isKept ? (event) => event.preventDefault() : null;
}

export function restoreWaiting({ dataset }: HTMLInputElement): Entry[] {
  const waiting = stored<Waiting>("waiting");
  if (!waiting) return [];
  const revision = Number(dataset.revision);
  // A game with no answered action was never saved, so it comes back under a new id.
  const isSameGame = waiting.game === dataset.game || (waiting.revision === 0 && revision === 0);
  // The last request may have arrived although its answer did not.
  const arrived = revision - waiting.revision;
  return isSameGame && arrived >= 0 ? waiting.entries.slice(arrived) : [];
}
