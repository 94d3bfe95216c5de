/**
 * The source of the Worker's entry under `serve`. It makes up for two ways in which Miniflare differs from Cloudflare.
 *
 * Its KV answers that there is no such key when it has lost a file. For a day that the binding DAY_LIST knows, the
 * Worker gets an empty value instead, which it treats as damaged. The binding is changed in place, because the work
 * object shares it, and the Worker hands nothing over when it is given another.
 *
 * workerd hangs up on a request whose body is left unread, and an early answer, such as a 413, can be lost with the
 * connection. So the body is read before the Worker sees it. The gate has bounded its size.
 */
export const WORKER_ENTRY: string = `
import { env } from "cloudflare:workers";
import worker from "./worker.js";
export * from "./worker.js";

async function checked(key, value) {
  if (value !== null) return value;
  const answer = await env.DAY_LIST.fetch("http://day-list/", { method: "POST", body: key });
  return (await answer.json()) ? "" : null;
}

const get = env.PUZZLES.get.bind(env.PUZZLES);
env.PUZZLES.get = async (keys, options) => {
  const found = await get(keys, options);
  if (!Array.isArray(keys)) return checked(keys, found);
  return new Map(await Promise.all(keys.map(async (key) => [key, await checked(key, found.get(key))])));
};

export default {
  ...worker,
  async fetch(request, env, context) {
    if (request.method !== "POST") return worker.fetch(request, env, context);
    return worker.fetch(new Request(request, { body: await request.arrayBuffer() }), env, context);
  },
};`;
