import { expect, test, vi } from "vitest";
import "../../src/worker.ts";
import { rehearse } from "../../src/web/rehearsal.ts";

test("the rehearsal opens a game, moves and hints, with the stopped clock and no randomness of start-up", async () => {
  vi.spyOn(Date, "now").mockReturnValue(0);
  const random = vi.spyOn(crypto, "getRandomValues");
  expect(await rehearse()).toEqual([302, 200, 200, 200]);
  expect(random).not.toHaveBeenCalled();
});
