// The decisions of a deploy. Replacing the secret would void every saved game, so a new one is made only on
// Cloudflare's word that there is none. wrangler itself creates the KV namespace, and keeps secrets it is not given.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { makeSecret } from "../src/cli/secret.ts";

export type Wrangler = (args: string[], output: "show" | "capture") => { ok: boolean; stdout: string; stderr: string };

/** What `wrangler secret list` says when Cloudflare answers that there is no such Worker, and at no other time. */
const NO_SUCH_WORKER = /Worker "[^"]+"( \(env: [^)]+\))? not found\./;

/** Gives a line saying what was done, or throws one saying why not. */
export function deploy(wrangler: Wrangler, { dryRun }: { dryRun: boolean }): string {
  if (dryRun) {
    uploadWithNewSecret(wrangler, ["--dry-run"]);
    return "The dry run passed. Nothing was sent to Cloudflare.";
  }
  if (hasSecret(wrangler)) {
    upload(wrangler, []);
    return "Deployed, keeping the signing secret.";
  }
  uploadWithNewSecret(wrangler, []);
  return "Deployed, with a new signing secret that only Cloudflare holds.";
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

/** The secret travels in a private file, because a command line is visible to every user of the machine. */
function uploadWithNewSecret(wrangler: Wrangler, args: string[]): void {
  const folder = mkdtempSync(join(tmpdir(), "pencilmark-"));
  try {
    const file = join(folder, "secrets.json");
    writeFileSync(file, JSON.stringify({ SECRETS: makeSecret() }), { mode: 0o600 });
    upload(wrangler, [...args, "--secrets-file", file]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function upload(wrangler: Wrangler, args: string[]): void {
  if (!wrangler(["deploy", ...args], "show").ok) throw new Error("The deploy failed: wrangler says why above.");
}
