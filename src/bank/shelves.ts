import type { Level } from "../engine/level.ts";
import { type Box, makeBox } from "../engine/shape.ts";
import { listingOf } from "./catalogue.ts";
import type { Entry } from "./entry.ts";
import { isSealed } from "./seal.ts";
import { parseValue, type Store } from "./store.ts";

export function shelfKey(box: Box, level: Level): string {
  return `shelf:${makeBox(box)}:${level}`;
}

/** The entries that can be trusted, in order of effort. A damaged line costs only its own puzzle. */
export function parseShelf(value: string | null): Entry[] {
  return parseValue(value ?? "")?.filter(isSealed) ?? [];
}

/** For readers, to whom a shelf out of reach is as good as an empty one: the stock is always there. */
export async function readShelf(kv: Store, box: Box, level: Level): Promise<Entry[]> {
  if (!listingOf(box)?.cap) return [];
  try {
    return parseShelf(await kv.get(shelfKey(box, level)));
  } catch {
    return [];
  }
}
