import { type Failure, fail } from "../../engine/failure.ts";
import type { Puzzle } from "../../engine/puzzle.ts";
import { shapeOf } from "../../engine/shape.ts";
import type { configurationFaults } from "../../words/en/classic.tsx";

export const CLASSIC_SHAPE = shapeOf({ box: [2, 2] });
export const EMPTY_CONFIGURATION = "xxxx:xxxx:xxxx:xxxx";

/**
 * Reads the text field, which holds four boxes of four characters, each 1 to 4 or x. The general puzzle reader is not
 * used, because it accepts other formats too and its error messages would speak of those.
 */
export function parseConfiguration(text: string): Puzzle | Failure<typeof configurationFaults> {
  const tidy = text.normalize("NFKC").replace(/[\s\p{Cf}]/gu, "");
  if (!tidy) return fail({ code: "empty" });
  const groups = tidy.split(":").map((group) => [...group]);
  for (const [index, group] of groups.entries()) {
    const bad = group.find((character) => !/[1-4xX]/.test(character));
    if (bad) return fail({ code: "bad-character", group: index + 1, character: bad });
  }
  if (groups.length !== 4) return fail({ code: "group-count", count: groups.length });
  const ragged = groups.findIndex((group) => group.length !== 4);
  if (ragged >= 0) return fail({ code: "group-size", group: ragged + 1, count: groups[ragged].length });

  const givens = new Array<number>(CLASSIC_SHAPE.cellCount);
  CLASSIC_SHAPE.units.slice(8).forEach((cells, box) => {
    for (const [index, cell] of cells.entries()) givens[cell] = Number(groups[box][index]) || 0;
  });
  return { box: CLASSIC_SHAPE.box, givens };
}
