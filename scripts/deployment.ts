// The decisions of a deploy. Replacing the secret would void every saved game, so a new one is made only on
// Cloudflare's word that there is none. wrangler itself creates the KV namespace, and keeps secrets it is not given.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { makeSecret } from "../src/cli/secret.ts";

export type Wrangler = (args: string[], output: "show" | "capture") => { ok: boolean; stdout: string; stderr: string };

/** What `wrangler secret list` says when Cloudflare answers that there is no such Worker, and at no other time. */
const NO_SUCH_WORKER = /Worker "[^"]+"( \(env: [^)]+\))? not found\./;

interface DeployOptions {
  dryRun: boolean;
  /** Where a first secret is kept, because rotating it without voiding games needs the old value. */
  secretsFile: string;
}

/** Gives a line saying what was done, or throws one saying why not. */
export function deploy(wrangler: Wrangler, { dryRun, secretsFile }: DeployOptions): string {
  if (dryRun) {
    upload(wrangler, ["--dry-run"]);
    return "The dry run passed. Nothing was sent to Cloudflare.";
  }
  if (hasSecret(wrangler)) {
    upload(wrangler, []);
    return "Deployed, keeping the signing secret.";
  }
  if (!existsSync(secretsFile)) {
    mkdirSync(dirname(secretsFile), { recursive: true, mode: 0o700 });
    writeFileSync(secretsFile, `${JSON.stringify({ SECRETS: makeSecret() })}\n`, { flag: "wx", mode: 0o600 });
  }
  upload(wrangler, ["--secrets-file", secretsFile]);
  return `Deployed, with the signing secret in ${secretsFile}. Keep that file: Cloudflare cannot show it again.`;
}

function hasSecret(wrangler: Wrangler): boolean {
  const { ok, stdout, stderr } = wrangler(["secret", "list", "--format", "json"], "capture");
  if (!ok && NO_SUCH_WORKER.test(stripVTControlCharacters(stderr))) return false;
  const names = ok ? readNames(stdout) : undefined;
  if (names) return names.includes("SECRETS");
  throw new Error(
    `${stdout}${stderr}\nCould not learn whether the site already has a secret, so nothing was deployed.\n` +
      "If you are not logged in, run: npm run wrangler -- login",
  );
}

/** The names in wrangler's JSON list, which may follow lines of notices, or undefined if there is no such list. */
function readNames(output: string): string[] | undefined {
  try {
    const list: { name: unknown }[] = JSON.parse(/^\[(\]|$.*^\])$/ms.exec(output)?.[0] ?? "");
    const names = list.map(({ name }) => name);
    return names.every((name) => typeof name === "string") ? names : undefined;
  } catch {
    return undefined;
  }
}

function upload(wrangler: Wrangler, args: string[]): void {
  if (!wrangler(["deploy", ...args], "show").ok) throw new Error("The deploy failed: wrangler says why above.");
}
