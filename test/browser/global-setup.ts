import { build } from "esbuild";
import type { TestProject } from "vitest/node";
import { clientOptions } from "../../scripts/bundles.js";
import { provideChromium } from "./chromium.ts";
import { startWorker } from "./worker.ts";

declare module "vitest" {
  interface ProvidedContext {
    chromium: string;
    siteUrl: string;
  }
}

/** Starts the Worker that all the files share, and gives the function that stops it. */
export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  project.provide("chromium", provideChromium());
  await build(clientOptions());
  const worker = await startWorker();
  project.provide("siteUrl", worker.url);
  return worker.close;
}
