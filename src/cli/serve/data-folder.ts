import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { makeSecret } from "../secret.ts";

const MIN_SECRET_LENGTH = 32;

export interface DataFolder {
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
    if (!existsSync(secretsFile)) writeFileSync(secretsFile, `${makeSecret()}\n`, { flag: "wx", mode: 0o600 });
    const secrets = readSecrets(secretsFile);
    const scratch = mkdtempSync(join(folder, "scratch-"));
    process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
    return { secrets, storage: join(folder, "storage"), scratch };
  } catch (cause) {
    throw new Error(`Cannot keep data in ${path} (see --data): ${(cause as Error).message}`, { cause });
  }
}

/** A damaged file is never replaced: a new secret would void every saved game. */
function readSecrets(file: string): string {
  const secrets = readFileSync(file, "utf8")
    .trim()
    .split(/\s*[,\n]\s*/);
  const short = secrets.findIndex((secret) => secret.length < MIN_SECRET_LENGTH);
  if (short >= 0) throw new Error(`secret ${short + 1} in ${file} is shorter than ${MIN_SECRET_LENGTH} characters`);
  return secrets.join(",");
}
