import { createTestHarness } from "wrangler";
import { ROOT } from "../../scripts/paths.js";

/** With this secret the Worker also opens what earlier releases saved. */
const SECRETS = "the-secret-that-signed-the-golden-samples";

/** Starts the real Worker, with its assets and an empty KV. */
export async function startWorker() {
  const harness = createTestHarness({ root: ROOT, workers: [{ configPath: "wrangler.toml", secrets: { SECRETS } }] });
  const { url } = await harness.listen();
  return { url: url.origin, restart: () => harness.update((options) => options), close: () => harness.close() };
}
