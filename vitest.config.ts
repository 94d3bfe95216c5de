import { cloudflareTest } from "@cloudflare/vitest-plugin";
import { defineConfig } from "vitest/config";

const inWorkerd = ["test/{web,bank,extras}/**/*.test.{ts,tsx}"];
const inChromium = ["test/browser/**/*.test.ts"];

// The timeouts only catch a hang: no test measures speed.
export default defineConfig({
  test: {
    projects: [
      {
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
      { test: { name: "browser", include: inChromium, testTimeout: 180_000, hookTimeout: 120_000 } },
    ],
  },
});
