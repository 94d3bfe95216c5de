import { availableParallelism } from "node:os";
import { cloudflareTest } from "@cloudflare/vitest-plugin";
import { defineConfig } from "vitest/config";

const inWorkerd = ["test/{web,bank,extras,device}/**/*.test.{ts,tsx}"];
const inChromium = ["test/browser/**/*.test.ts"];

// The timeouts only catch a hang: no test measures speed.
export default defineConfig({
  test: {
    // A file may bring its own workerd and Chromium, so more at once only starves them.
    maxWorkers: Math.min(4, availableParallelism()),
    projects: [
      {
        // As in the Worker, importing a text file gives its text.
        plugins: [
          {
            name: "text",
            transform: (text, id) => (id.endsWith(".txt") ? `export default ${JSON.stringify(text)}` : null),
          },
        ],
        test: {
          name: "node",
          include: ["test/**/*.test.ts"],
          exclude: [...inWorkerd, ...inChromium],
          testTimeout: 120_000,
        },
      },
      {
        plugins: [
          cloudflareTest({
            wrangler: { configPath: "./wrangler.toml" },
            miniflare: { bindings: { SECRETS: "a-secret-for-the-tests-and-nothing-else" } },
          }),
        ],
        test: { name: "worker", include: inWorkerd, testTimeout: 120_000 },
      },
      {
        test: {
          name: "browser",
          include: inChromium,
          globalSetup: "test/browser/global-setup.ts",
          testTimeout: 180_000,
          hookTimeout: 120_000,
          // A real browser on a busy machine now and then misses a step.
          retry: 1,
          expect: { poll: { timeout: 30_000 } },
        },
      },
    ],
  },
});
