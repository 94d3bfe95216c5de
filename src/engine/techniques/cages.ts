/** The techniques that work on the cages of a killer. */
import { type Budget, isSpent, spend } from "../budget.ts";
import { bit, digitsOf } from "../digits.ts";
import { needOf } from "../exact-cover.ts";
import type { Candidate } from "../puzzle.ts";
import { cageCombinations, MAX_SUM_SIDE } from "../rules/combinations.ts";
import type { Finding, Findings } from "./finding.ts";
import { candidatesIn, cellsFor, commonPeers, type LogicBoard, placesOf } from "./logic-board.ts";
import {
  digitsOfAll,
  keptUntilPlacement,
  lastOfSum,
  MOST_ARRANGED,
  type OpenSum,
  openCages,
  placesIn,
  type SumPattern,
  sumFinding,
  unusedBy,
  type Way,
  waysOf,
} from "./open-sums.ts";

function* cageRemainder(board: LogicBoard, budget: Budget): Findings<SumPattern> {
  for (const sum of openCages(board, budget)) if (sum.plus.length === 1) yield* lastOfSum(board, sum);
}

/** For each open cage, the combinations that its sum and its placed digits leave for its empty cells. */
const combinationsLeft = keptUntilPlacement((board, budget) => {
  const { side, cages, units } = board.shape;
  return openCages(board, budget).map((sum) => {
    const cage = cages[sum.units[0] - units.length];
    const placed = cage.cells.reduce((mask, cell) => (board.digits[cell] ? mask | bit(board.digits[cell]) : mask), 0);
    const ways = cageCombinations(side, cage, board.digits).map((digits) => ({ digits: digits & ~placed }));
    spend(budget, 1);
    return { sum, ways, union: ways.reduce((all, { digits }) => all | digits, 0) };
  });
});

/** Digits that are in none of a cage's combinations. This needs no pencil marks. */
function* cageCombination(board: LogicBoard, budget: Budget): Findings<SumPattern> {
  for (const { sum, ways, union } of combinationsLeft(board, budget)) {
    if (sum.plus.length < 2 || !sum.plus.some((cell) => board.options[cell] & ~union)) continue;
    yield { ...sumFinding(sum, ways, candidatesIn(board, sum.plus, ~union)), basis: [] };
  }
}

function arrangeableCages(board: LogicBoard, budget: Budget): OpenSum[] {
  return openCages(board, budget).filter(({ plus }) => plus.length > 1 && plus.length <= MOST_ARRANGED);
}

/** Candidates that no way to make a sum uses. */
export function arrangementOf(board: LogicBoard, sum: OpenSum, budget: Budget): Finding<SumPattern> | undefined {
  const ways = waysOf(board, sum, budget);
  const unused = unusedBy(board, sum, ways);
  return unused.length ? sumFinding(sum, ways, unused) : undefined;
}

/** A digit that every combination holds is barred from each cell that sees all of its places. */
export function pointingsOf(board: LogicBoard, sum: OpenSum, budget: Budget): Finding<SumPattern>[] {
  const ways = waysOf(board, sum, budget);
  const findings: Finding<SumPattern>[] = [];
  for (const digit of digitsOf(digitsOfAll(ways))) {
    const places = sum.plus.filter((cell) => board.options[cell] & bit(digit));
    const eliminate = candidatesIn(board, commonPeers(board, places, digit), bit(digit));
    spend(budget, WORK_PER_LOOK);
    if (!eliminate.length) continue;
    const finding = sumFinding(sum, ways, eliminate, { digit });
    findings.push({
      ...finding,
      evidence: { ...finding.evidence, candidates: candidatesIn(board, places, bit(digit)) },
    });
  }
  return findings;
}

const WORK_PER_LOOK = 0.4;

function* cageArrangement(board: LogicBoard, budget: Budget): Findings<SumPattern> {
  for (const sum of arrangeableCages(board, budget)) {
    if (isSpent(budget)) return;
    const finding = arrangementOf(board, sum, budget);
    if (finding) yield { ...finding, surcharge: Math.min(sum.plus.length - 2, 1) };
  }
}

function* cagePointing(board: LogicBoard, budget: Budget): Findings<SumPattern> {
  for (const sum of arrangeableCages(board, budget)) if (!isSpent(budget)) yield* pointingsOf(board, sum, budget);
}

export interface CageClaim extends SumPattern {
  /** The unit whose places for the digit all lie in the cage. */
  readonly unit: number;
}

/** The units that a sum's cells lie in, each with the places that those cells take. */
function overlapsOf({ shape, layout }: LogicBoard, { plus }: OpenSum): { unit: number; places: number }[] {
  const overlaps: { unit: number; places: number }[] = [];
  for (const cell of plus) {
    shape.unitsOf[cell].forEach((unit, index) => {
      const place = layout.placeBits[layout.firstSlots[cell] + index];
      const known = overlaps.find((overlap) => overlap.unit === unit);
      if (known) known.places |= place;
      else overlaps.push({ unit, places: place });
    });
  }
  return overlaps;
}

/** When a unit's places for a digit all lie in one cage, only the combinations with that digit are left. */
function* cageClaiming(board: LogicBoard, budget: Budget): Findings<CageClaim> {
  const { shape } = board;
  for (const sum of arrangeableCages(board, budget)) {
    if (!spend(budget, sum.plus.length)) return;
    for (const { unit, places } of overlapsOf(board, sum)) {
      for (let digit = 1; digit <= shape.side; digit++) {
        const own = placesOf(board, unit, digit);
        if (!own || own & ~places) continue;
        const ways = waysOf(board, sum, budget).filter(({ digits }) => digits & bit(digit));
        const eliminate = unusedBy(board, sum, ways);
        if (!eliminate.length) continue;
        const finding = sumFinding(sum, ways, eliminate, { digit, unit });
        const candidates = candidatesIn(board, cellsFor(board, unit, digit), bit(digit));
        const evidence = { ...finding.evidence, units: [...sum.units, unit], candidates };
        yield { ...finding, evidence, basis: [...finding.basis, needOf(shape, unit, digit)] };
      }
    }
  }
}

/** A combination that would leave a cell with no candidate, or else another cage with no combination. */
export interface Blocked {
  readonly combination: number;
  readonly cells: readonly number[];
  readonly cage?: number;
}

export interface CageConflict extends SumPattern {
  readonly blocked: readonly Blocked[];
}

/** A step names at most this many blocked combinations. */
const MOST_BLOCKED = 3;

/** Working space, by cell: the digits that one combination would take from it. */
const barred = /* @__PURE__ */ new Int32Array(MAX_SUM_SIDE * MAX_SUM_SIDE);

function blockerOf(
  board: LogicBoard,
  sum: OpenSum,
  way: Way,
  cages: readonly OpenSum[],
  budget: Budget,
): Blocked | undefined {
  barred.fill(0, 0, board.shape.cellCount);
  const combination = way.digits;
  for (const digit of digitsOf(combination)) {
    for (const cell of commonPeers(board, placesIn(sum, [way], digit), digit)) {
      if (sum.plus.includes(cell)) continue;
      barred[cell] |= bit(digit);
      if (barred[cell] === board.options[cell]) return { combination, cells: [cell] };
    }
  }
  spend(budget, 3 + sum.plus.length * WORK_PER_LOOK);
  const other = cages.find(
    (cage) =>
      cage.plus.some((cell) => barred[cell]) &&
      waysOf(board, cage, budget).every(
        ({ digits, masks }) => cage.plus.reduce((left, cell, at) => left | (masks[at] & ~barred[cell]), 0) !== digits,
      ),
  );
  return other && { combination, cells: other.plus, cage: other.units[0] };
}

/** Candidates that only blocked combinations use. Of these steps, the one that names the fewest is given. */
export function conflictOf(board: LogicBoard, sum: OpenSum, budget: Budget): Finding<CageConflict> | undefined {
  const ways = waysOf(board, sum, budget);
  if (ways.length < 2 || ways.length > MOST_CONFLICT_WAYS) return undefined;
  const cages = arrangeableCages(board, budget);
  const blockers = ways.map((way) => blockerOf(board, sum, way, cages, budget));
  const usersOf = ([cell, digit]: Candidate): Way[] =>
    ways.filter(({ masks }) => masks[sum.plus.indexOf(cell)] & bit(digit));
  const [named] = unusedBy(
    board,
    sum,
    ways.filter((_, at) => !blockers[at]),
  )
    .map(usersOf)
    .filter(({ length }) => length > 0 && length <= MOST_BLOCKED)
    .sort((a, b) => a.length - b.length);
  if (!named) return undefined;
  const blocked = named.map((way) => blockers[ways.indexOf(way)] as Blocked);
  const eliminate = unusedBy(
    board,
    sum,
    ways.filter((way) => !named.includes(way)),
  );
  const finding = sumFinding(sum, ways, eliminate, { blocked });
  const others = [...new Set(blocked.flatMap(({ cells }) => cells))];
  const cells = [...new Set([...sum.plus, ...others])];
  return {
    ...finding,
    basis: cells,
    evidence: {
      ...finding.evidence,
      cells,
      candidates: candidatesIn(board, others, -1).filter(([cell]) => !sum.plus.includes(cell)),
    },
  };
}

/** With more combinations than this, nobody would think to try each. */
const MOST_CONFLICT_WAYS = 8;

function* cageConflict(board: LogicBoard, budget: Budget): Findings<CageConflict> {
  for (const sum of arrangeableCages(board, budget)) {
    const finding = isSpent(budget) ? undefined : conflictOf(board, sum, budget);
    if (finding) yield finding;
  }
}

export const cageFinders = {
  "cage-remainder": cageRemainder,
  "cage-combination": cageCombination,
  "cage-arrangement": cageArrangement,
  "cage-pointing": cagePointing,
  "cage-claiming": cageClaiming,
  "cage-conflict": cageConflict,
};
