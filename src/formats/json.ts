/** Objects with `box` and `givens`, as `--json` and the API write them. Any other JSON is read by `list.ts`. */
import { type Puzzle, puzzleFault } from "../engine/puzzle.ts";
import { MAX_SOLVE_SIDE, parseBox } from "../engine/shape.ts";
import { type Cursor, type Found, type Match, type Place, startOf } from "./format.ts";
import type { Line } from "./lines.ts";

/** How far below an opening brace `"box"` may be. With sorted keys or ours, it is near the top. */
const KEY_REACH = 8;
const MAX_DEPTH = 8;

function opensPuzzle(cursor: Cursor): boolean {
  for (let offset = 0; offset < KEY_REACH; offset++) {
    const text = cursor.peek(offset)?.text ?? "";
    if (/"(?:box|givens)"\s?:/.test(text)) return true;
    if (text.includes("}")) break;
  }
  return false;
}

function depthChange({ text }: Line): number {
  const marks = text.match(/"(?:[^"\\]|\\.?)*(?:"|$)|[{}]/g) ?? [];
  return marks.filter((mark) => mark === "{").length - marks.filter((mark) => mark === "}").length;
}

function puzzlesIn(value: unknown, place: Place, depth: number): Found[] {
  if (typeof value !== "object" || value === null || depth > MAX_DEPTH) return [];
  if (!("givens" in value)) return Object.values(value).flatMap((inner) => puzzlesIn(inner, place, depth + 1));
  if (!("box" in value)) return [];
  const box = typeof value.box === "string" ? parseBox(value.box, MAX_SOLVE_SIDE) : value.box;
  if (typeof box === "string") return [{ place, message: box }];
  const written = Array.isArray(value.givens)
    ? value.givens.flat()
    : typeof value.givens === "string"
      ? [...value.givens]
      : undefined;
  const cells = written?.map((cell) => (typeof cell === "object" && cell ? "{…}" : String(cell ?? 0)));
  // The cells are checked later, with their alphabet; here only the box and the count are.
  const outline = { box, givens: cells?.map(() => 0) } as Puzzle;
  const isPair = Array.isArray(box) && box.length === 2 && box.every((size) => typeof size === "number");
  const message = isPair ? puzzleFault(outline, MAX_SOLVE_SIDE) : '"box" is [width, height], like [3, 3]';
  if (message || !cells) return [{ place, message: message ?? "" }];
  return [{ cells, box: outline.box, placeOf: () => place, isNumeric: typeof value.givens !== "string" }];
}

export function readJson(first: Line, cursor: Cursor): Match | undefined {
  if (!/^[\s[,]*\{/.test(first.text) || !opensPuzzle(cursor)) return undefined;
  const lines = [first];
  for (let depth = depthChange(first); depth > 0; ) {
    const line = cursor.peek(lines.length);
    // In a file of one object a line, an object that was cut short must not swallow the next.
    if (!line || line.text.startsWith('{"')) break;
    lines.push(line);
    depth += depthChange(line);
  }
  const place = startOf(first);
  const text = lines.map((line) => line.text).join("\n");
  let objects: unknown;
  try {
    objects = JSON.parse(`[${text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1 || undefined)}]`);
  } catch {
    return { found: [{ place, message: "this JSON is cut short or not well-formed" }], length: lines.length };
  }
  const found = puzzlesIn(objects, place, 0);
  return found.length > 0 ? { found, length: lines.length } : undefined;
}

export function makeJson({ box, givens }: Puzzle): string {
  return `${JSON.stringify({ box, givens: Array.from(givens) })}\n`;
}
