import { build } from "esbuild";
import type { TestProject } from "vitest/node";
import { clientOptions } from "../../scripts/bundles.js";
import { provideChromium } from "./chromium.ts";

declare module "vitest" {
  interface ProvidedContext {
    chromium: string;
  }
}

export async function setup(project: TestProject): Promise<void> {
  project.provide("chromium", provideChromium());
  await build(clientOptions());
}
