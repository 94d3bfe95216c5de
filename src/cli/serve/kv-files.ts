// Looks for damage in Miniflare's files before workerd opens them, which would answer with errors that name no file.
import { existsSync, readdirSync, statSync } from "node:fs";
import { join, relative, sep } from "node:path";
import type { DatabaseSync } from "node:sqlite";

/** KV keeps its keys in a database under this folder, and each value in a file of its own. */
const KV_FOLDER = "kv";
const VALUES_FOLDER = join(KV_FOLDER, "PUZZLES", "blobs");

/** SQLite's codes for a malformed database, and for a file that is not a database at all. */
const DAMAGE_CODES = [11, 26];

/** KV's keys, by the state of their values. A value is lost if its file is missing or empty. */
interface Keys {
  whole: string[];
  lost: string[];
}

/** Throws, with a remedy, if the site could not use the folder. */
export async function checkStorage(storage: string): Promise<void> {
  if (existsSync(storage) && !statSync(storage).isDirectory()) {
    throw new Error(`${storage} is not a folder. ${remedyFor(storage)}`);
  }
  await readDatabases(storage, ".", (database) => {
    if (database.prepare("PRAGMA quick_check(1)").get()?.quick_check !== "ok") {
      throw damage("it fails SQLite's integrity check");
    }
  });
}

export async function readKeys(storage: string): Promise<Keys> {
  const keys: Keys = { whole: [], lost: [] };
  await readDatabases(storage, KV_FOLDER, (database) => {
    if (!database.prepare("SELECT 1 FROM sqlite_master WHERE name = '_mf_entries'").get()) return;
    for (const { key, blob_id } of database.prepare("SELECT key, blob_id FROM _mf_entries").all()) {
      const file = statSync(join(storage, VALUES_FOLDER, String(blob_id)), { throwIfNoEntry: false });
      keys[file?.size ? "whole" : "lost"].push(String(key));
    }
  });
  return keys;
}

/** Whether there are values but no keys, as when the database or its write-ahead log has been deleted. */
export async function hasLostItsKeys(storage: string): Promise<boolean> {
  const { whole, lost } = await readKeys(storage);
  return whole.length + lost.length === 0 && filesUnder(join(storage, VALUES_FOLDER)).length > 0;
}

async function readDatabases(storage: string, folder: string, read: (database: DatabaseSync) => void): Promise<void> {
  const { DatabaseSync } = await import("node:sqlite");
  for (const file of filesUnder(join(storage, folder)).filter((name) => name.endsWith(".sqlite"))) {
    let database: DatabaseSync | undefined;
    try {
      // SQLite would take an emptied file for a new database, and delete the log beside it, which may hold every key.
      if (statSync(file).size === 0 && filesUnder(join(storage, VALUES_FOLDER)).length > 0 && isKv(file, storage)) {
        throw damage("it is empty");
      }
      database = new DatabaseSync(file, { readOnly: true });
      read(database);
    } catch (cause) {
      throw new Error(explain(cause as Error, file, storage), { cause });
    } finally {
      database?.close();
    }
  }
}

function filesUnder(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name));
}

function isKv(file: string, storage: string): boolean {
  return file.startsWith(join(storage, KV_FOLDER) + sep);
}

function damage(reason: string): Error {
  return Object.assign(new Error(reason), { errcode: DAMAGE_CODES[0] });
}

function explain({ message, errcode = 0 }: Error & { errcode?: number }, file: string, storage: string): string {
  // The low byte of an extended code is its primary code.
  if (!DAMAGE_CODES.includes(errcode & 0xff)) {
    return `Cannot open ${file}: ${message}. Check that the disk has room, and that this user may write there.`;
  }
  const [folder] = relative(storage, file).split(sep);
  const remedy =
    folder === KV_FOLDER ? remedyFor(storage) : `Delete ${join(storage, folder)}, which holds no puzzles or games.`;
  return `${file} is damaged: ${message}. ${remedy}`;
}

function remedyFor(storage: string): string {
  return (
    `Restore ${storage} from a backup, or move it aside to start afresh. ` +
    "Saved games open either way, but without it past dailies are lost."
  );
}
