// Node has no call that locks a file, but SQLite takes the system's lock, which ends with the process however that ends.
import { join } from "node:path";

const SQLITE_BUSY = 5;

/** Keeps other servers out of the folder until this process ends. Throws if one is there already. */
export async function lockFolder(path: string): Promise<void> {
  const { DatabaseSync } = await import("node:sqlite");
  const file = join(path, "lock");
  try {
    const lock = new DatabaseSync(file);
    lock.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    // This listener also keeps the lock from being collected as garbage, which would release it.
    process.on("exit", () => lock.close());
  } catch (cause) {
    const { errcode, message } = cause as Error & { errcode?: number };
    const reason =
      errcode === SQLITE_BUSY
        ? `Another server is using ${path}. Stop it, or choose another folder with --data.`
        : `Cannot lock ${file}: ${message}. Delete it, as it holds nothing, and check that this user may write there.`;
    throw new Error(reason, { cause });
  }
}
