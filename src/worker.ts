import { DurableObject } from "cloudflare:workers";
import { runCron } from "./bank/cron.ts";
import type { CronStore } from "./bank/store.ts";
import { type Random, seededRandom } from "./engine/random.ts";
import { moreRoutes } from "./extras/routes.tsx";
import { app } from "./web/app.ts";
import { rehearse } from "./web/rehearsal.ts";
import { runCronInObject, withHandOver } from "./web/server/work-object.ts";
import { serverHost } from "./web/server-host.ts";

// Mounted here, so that nothing in the Sudoku site imports the side games.
app.route("/more", moreRoutes);

await rehearse();

export default {
  fetch: (request, env) =>
    withHandOver(request, env, (handOver) => app.fetch(request, serverHost(request, env, handOver))),
  async scheduled(_event, env) {
    const objectFault = env.WORK_OBJECT && (await runCronInObject(env));
    if (env.WORK_OBJECT && objectFault === undefined) return;
    await runCron(env.PUZZLES, env.CRON_BUDGET, unguessable(), { ranIn: "worker", objectFault });
  },
} satisfies ExportedHandler<Env>;

/** The same site and the same cron, where there is more CPU time. It never touches its own storage. */
export class WorkObject extends DurableObject<Env> {
  override fetch(request: Request): Response | Promise<Response> {
    // The Worker counted this request against the rate limit before handing it over.
    return app.fetch(request, { ...serverHost(request, this.env), admitCostly: async () => true });
  }

  async runCron(setting: Env["CRON_BUDGET"], kv: CronStore = this.env.PUZZLES): Promise<void> {
    await runCron(kv, setting, unguessable(), { ranIn: "object" });
  }
}

/** No one must be able to work out tomorrow's puzzles. */
function unguessable(): Random {
  return seededRandom(crypto.randomUUID());
}
