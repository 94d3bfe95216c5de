import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { createSecretFile, makeSecret } from "../secret.ts";

const MIN_SECRET_LENGTH = 32;

/** By the code of the system's error. */
const REMEDIES: Record<string, string> = {
  ENOSPC: "The disk is full: free some space, or choose a folder on another.",
  EACCES: "Let this user read and write there, or choose another folder.",
  EISDIR: "There is a folder where the secrets file belongs: move it aside.",
};

export interface DataFolder {
  path: string;
  /** The value of the SECRETS binding. */
  secrets: string;
  /** Where KV is kept. */
  storage: string;
  /** For this run alone, and removed when it ends. */
  scratch: string;
}

/** Opens the one folder that the server writes in, making it and a secret on the first run. */
export function openDataFolder(path: string): DataFolder {
  const folder = resolve(path);
  const secretsFile = join(folder, "secrets");
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    createSecretFile(secretsFile, `${makeSecret()}\n`);
    const secrets = readSecrets(secretsFile);
    const scratch = mkdtempSync(join(folder, "scratch-"));
    process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
    return { path: folder, secrets, storage: join(folder, "storage"), scratch };
  } catch (cause) {
    const { message, code = "" } = cause as NodeJS.ErrnoException;
    const remedy = code ? `. ${REMEDIES[code] ?? "Mend that, or choose another folder."}` : "";
    throw new Error(`Cannot keep data in ${path} (see --data): ${message}${remedy}`, { cause });
  }
}

/** A damaged file is never replaced: a new secret would void every saved game. */
function readSecrets(file: string): string {
  const text = readFileSync(file, "utf8").trim();
  const remedy = "Restore it from a backup, or delete it to have a new secret made, which voids any saved games.";
  // A power cut can leave a file of the right length that holds only zero bytes.
  if (/^\0*$/.test(text)) throw new Error(`${file} is empty. ${remedy}`);
  if (/(?!\s)\p{Cc}/u.test(text)) throw new Error(`${file} is damaged: it is not plain text. ${remedy}`);
  const secrets = text.split(/\s*[,\n]\s*/);
  const short = secrets.findIndex((secret) => secret.length < MIN_SECRET_LENGTH);
  if (short < 0) return secrets.join(",");
  throw new Error(`secret ${short + 1} in ${file} is shorter than ${MIN_SECRET_LENGTH} characters. ${remedy}`);
}
