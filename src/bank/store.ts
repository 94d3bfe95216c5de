/** The part of a KV namespace that the bank uses. It never lists and never deletes. */
export interface Store {
  get(key: string): Promise<string | null>;
  /** Reads up to 100 keys in one operation. */
  get(keys: string[]): Promise<Map<string, string | null>>;
  put(key: string, value: string): Promise<void>;
}

/** The cron always reads many keys at once. */
export interface CronStore extends Pick<Store, "put"> {
  get(keys: string[]): Promise<Map<string, string | null>>;
}

/**
 * Every value starts with this line, which gives its format. The version is not part of the key, because a new key
 * would make the dailies that are already published look absent.
 */
const HEADER = "pencilmark 1";

export function makeValue(lines: readonly string[]): string {
  return [HEADER, ...lines].join("\n");
}

/** The lines of a value, or undefined when it is not in a known format. */
export function parseValue(value: string): string[] | undefined {
  const lines = value.split("\n");
  return lines.shift() === HEADER ? lines : undefined;
}
