/** Draws variants in the styles of apps and newspapers, which differ from this site's. */
import { parseRuleset } from "../../src/engine/shape.ts";
import { drawPuzzle, LIGHT } from "./pictures.ts";

const puzzleOf = (ruleset, givens) => ({ ...parseRuleset(ruleset, 9), givens: [...givens].map(Number) });

export const KILLER = puzzleOf(
  "3x3-1kMEHjTdhU85FyW9M020VhIHDDHHBA0zRDEWPkrmbDXY4zg6iZrLn2",
  "500000000000030907800900000000009000005070400000300000000003002409050000000000001",
);
export const JIGSAW = puzzleOf(
  "3x3-1jq7Sy1p7SgEZuhyT108V4hId5dFVhYN",
  "034087000100320070970408000003006051006201300480700200000504089090013007000850910",
);
export const X = puzzleOf(
  "3x3-1xdu",
  "890001037274300000360080050050200004908704305400009070080040069000002741140600083",
);
export const WINDOKU = puzzleOf(
  "3x3-1w",
  "680304010410000506905612408504900000000040000000007805308791604706000021040506087",
);

const CELL = 50;
const CELLS = Array.from({ length: 81 }, (_, cell) => cell);
const TINTS = ["#fdf3a7", "#c9e8c9", "#c6dcf7", "#f8cfd8", "#e2d2f2", "#ffd9ad", "#c4ecec", "#e4e4e4", "#ffffff"];

const cornerOf = (cell) => [CELL * (cell % 9), CELL * Math.floor(cell / 9)];

/** Adds SVG to a drawing of `drawPuzzle`, in the coordinates of its grid. */
const withMarks = (svg, marks) => svg.replace(/<\/g><\/svg>$/, `${marks}</g></svg>`);

/** A path along each side of a cell that faces another group, `inset` inside the cell. */
function outlinesOf(groupOf, inset) {
  const [near, far] = [inset, CELL - inset];
  return CELLS.flatMap((cell) => {
    const [x, y] = cornerOf(cell);
    return [
      [cell - 9, `M${x + near} ${y + near} H${x + far}`],
      [cell + 9, `M${x + near} ${y + far} H${x + far}`],
      [cell % 9 > 0 ? cell - 1 : -1, `M${x + near} ${y + near} V${y + far}`],
      [cell % 9 < 8 ? cell + 1 : -1, `M${x + far} ${y + near} V${y + far}`],
    ].flatMap(([other, path]) => (groupOf[other] === groupOf[cell] ? [] : [path]));
  }).join("");
}

const tintsOf = (groupOf) => groupOf.map((group) => TINTS[group % TINTS.length]);

/** `style` is "dashed", "solid" or "tinted". */
export function drawKiller(puzzle, style, options = {}) {
  const { ink, paper } = options.colours ?? LIGHT;
  const groupOf = CELLS.map((cell) => puzzle.rules.findIndex(({ cells }) => cells.includes(cell)));
  const dashes = style === "dashed" ? 'stroke-dasharray="3 3"' : "";
  const outlines = style === "tinted" ? "" : `<path d="${outlinesOf(groupOf, 4)}" stroke="${ink}" ${dashes}/>`;
  const sums = puzzle.rules.map(({ cells, sum }) => {
    const [x, y] = cornerOf(Math.min(...cells));
    const gap = outlines && `<rect x="${x + 2}" y="${y + 2}" width="14" height="11" fill="${paper}"/>`;
    return `${gap}<text x="${x + 3}" y="${y + 12}" font-size="11" text-anchor="start" fill="${ink}">${sum}</text>`;
  });
  const fills = style === "tinted" ? tintsOf(groupOf) : {};
  return withMarks(drawPuzzle(puzzle, { fills, ...options }), outlines + sums.join(""));
}

/** `style` is "lined" or "tinted", and `regionOf` has each cell's region. */
export function drawJigsaw(puzzle, regionOf, style, options = {}) {
  const { thick } = options.colours ?? LIGHT;
  const borders = `<path d="${outlinesOf(regionOf, 0)}" stroke="${thick}" stroke-width="3" stroke-linecap="square"/>`;
  const fills = style === "tinted" ? tintsOf(regionOf) : {};
  return withMarks(drawPuzzle(puzzle, { fills, hasBoxes: false, ...options }), style === "lined" ? borders : "");
}

export function drawShaded(puzzle, cells, options = {}) {
  const tint = options.colours?.thin ?? "#dcdcdc";
  return drawPuzzle(puzzle, { fills: Object.fromEntries(cells.map((cell) => [cell, tint])), ...options });
}

export function drawCrossed(puzzle, options = {}) {
  return withMarks(
    drawPuzzle(puzzle, options),
    '<path d="M0 0 L450 450 M450 0 L0 450" stroke="#888" stroke-width="1.5"/>',
  );
}
