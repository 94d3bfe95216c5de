/**
 * What this isolate remembers of KV, since every read counts against a daily quota. Only finished reads are kept,
 * because a request may not wait on I/O that another request began.
 */
import type { Store } from "./store.ts";

interface Remembered {
  readonly value: unknown;
  readonly until: number;
}

/** KV itself remembers a miss for this many milliseconds. */
export const MISS_LIFE_MS = 60_000;

/** Room for every shelf and about a hundred dates. */
export const MOST_REMEMBERED = 256;

/** Each store's keys, with the one that was used longest ago first. */
export const memories = new WeakMap<Store, Map<string, Remembered>>();

/** Gives what is remembered for a key, or else calls `read` and remembers its value for `lifeMs` milliseconds. */
export async function remembered<T>(
  kv: Store,
  key: string,
  read: () => Promise<{ value: T; lifeMs: number }>,
): Promise<T> {
  const memory = memories.get(kv) ?? new Map<string, Remembered>();
  memories.set(kv, memory);
  let known = memory.get(key);
  if (!known || known.until <= Date.now()) {
    const { value, lifeMs } = await read();
    if (lifeMs === 0) return value;
    known = { value, until: Date.now() + lifeMs };
  }
  memory.delete(key);
  memory.set(key, known);
  if (memory.size > MOST_REMEMBERED) memory.delete([...memory.keys()][0]);
  return known.value as T;
}
