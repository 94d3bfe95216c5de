// Files share a workerd, so each starts by emptying KV and all that the bank remembers of it.
import { reset } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { beforeAll } from "vitest";
import { memories } from "../src/bank/memory.ts";

beforeAll(async () => {
  await reset();
  memories.delete(env.PUZZLES);
});
