// The built Worker on workerd, through Miniflare, with the bindings that wrangler.toml gives it.
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Miniflare } from "miniflare";
import { PAID_BUDGET } from "../../bank/budgets.ts";
import type { DataFolder } from "./data-folder.ts";

interface LocalWorker {
  /** The schedules in wrangler.toml. */
  crons: string[];
  /** Gives the site's private address once it is up. */
  startSite(): Promise<URL>;
  runCron(cron: string): Promise<void>;
  stop(): Promise<void>;
}

export async function loadWorker(data: DataFolder): Promise<LocalWorker> {
  // Both tools take these from the environment, some as they load.
  Object.assign(process.env, { TMPDIR: data.scratch, WRANGLER_WRITE_LOGS: "false", WRANGLER_LOG: "error" });
  // They take a second to load, which the other commands should not pay.
  const { convertV4MiniflareOptions, Miniflare } = await import("miniflare");
  const { unstable_getMiniflareWorkerOptions, unstable_readConfig } = await import("wrangler");

  const root = dirname(createRequire(import.meta.url).resolve("pencilmark/package.json"));
  const config = unstable_readConfig({ config: join(root, "wrangler.toml") });
  // The rules are for finding a Worker's other modules, and the built Worker has none.
  const { modulesRules, ...fromConfig } = unstable_getMiniflareWorkerOptions(config).workerOptions;
  const running = new Set<Miniflare>();
  let stopped = false;

  function start(name: string): Miniflare {
    const options = convertV4MiniflareOptions({
      ...fromConfig,
      name,
      modulesRoot: root,
      modules: [{ type: "ESModule", path: join(root, "dist/worker.js") }],
      bindings: { ...config.vars, SECRETS: data.secrets, CRON_BUDGET: PAID_BUDGET },
      // By name, because a deploy may write an id into wrangler.toml, and the local puzzles must outlive that.
      kvNamespaces: config.kv_namespaces.map(({ binding }) => binding),
      host: "127.0.0.1",
      port: 0,
      // With no edge to say where a visitor is, they are taken to be where this machine is.
      cf: { timezone: Intl.DateTimeFormat().resolvedOptions().timeZone },
      logRequests: false,
      handleStructuredLogs: ({ message }) => console.error(message),
      resourcePersistencePath: data.storage,
      isolatedResourcePersistencePath: join(data.scratch, name),
      unsafeDevRegistryPath: join(data.scratch, "registry"),
    });
    // The oldest process, which is the site's, opens the KV files, and the cron's reads and writes through it.
    const runtime = new Miniflare({ ...options, unsafeEnableSharedStorage: true });
    running.add(runtime);
    return runtime;
  }

  return {
    crons: config.triggers.crons ?? [],
    startSite: () => start("site").ready,
    // workerd has one thread and a run takes seconds of it, so the cron gets its own process and no move waits.
    async runCron(cron) {
      const runtime = start("cron");
      try {
        const { outcome } = await (await runtime.getWorker()).scheduled({ cron });
        if (outcome !== "ok") throw new Error(`its outcome was "${outcome}"`);
      } catch (error) {
        if (!stopped) throw error;
      } finally {
        if (!stopped) await runtime.dispose();
        running.delete(runtime);
      }
    },
    async stop() {
      stopped = true;
      await Promise.allSettled([...running].map((runtime) => runtime.dispose()));
    },
  };
}
