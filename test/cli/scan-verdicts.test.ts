import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { expect, onTestFinished, test, vi } from "vitest";
import { EXIT } from "../../src/cli/exit-status.ts";
import { warn } from "../../src/cli/output.ts";
import { addScanCommand } from "../../src/cli/scan-command.ts";
import { EASY } from "../puzzles.ts";
import { drawPuzzle, imageOf } from "../scan/pictures.ts";
import { scratchFolder } from "../scratch.ts";

vi.mock("../../src/cli/output.ts", () => ({ printJson: vi.fn(), printPuzzle: vi.fn(), warn: vi.fn() }));

// No 9×9 picture exhausts the default budget quickly, so here a solve that names no budget is given none.
vi.mock("../../src/engine/solve/solve.ts", async (importOriginal) => {
  const real = await importOriginal<typeof import("../../src/engine/solve/solve.ts")>();
  return { ...real, solve: (puzzle, options = { budget: 0 }) => real.solve(puzzle, options) };
});

test("a solve that gave up is not reported as several solutions", async () => {
  onTestFinished(() => {
    process.exitCode = undefined;
  });
  const file = join(scratchFolder(), "easy.png");
  writeFileSync(file, await imageOf(drawPuzzle(EASY)).png().toBuffer());
  const program = new Command();
  addScanCommand(program);
  await program.parseAsync(["scan", file], { from: "user" });
  expect(vi.mocked(warn).mock.calls).toEqual([[expect.stringMatching(/easy.png: the solver gave up/)]]);
  expect(process.exitCode).toBe(EXIT.gaveUp);
});
