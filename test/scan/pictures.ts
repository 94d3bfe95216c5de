/** Draws the pictures that the tests scan: screenshots, and pages spoilt as a camera would spoil them. */
import { crc32 } from "node:zlib";
import sharp from "sharp";
import { seededRandom } from "../../src/engine/random.ts";

const CELL = 50;
const MARGIN = 60;

/** How someone writes each digit, in a square of 100. These are not the strokes that the model learnt from. */
const PEN_PATHS = [
  "M56 18 Q52 50 44 84",
  "M30 34 C38 8 78 16 62 44 Q50 66 26 80 Q54 72 78 82",
  "M32 22 C70 8 74 40 46 48 C84 46 72 92 28 78",
  "M42 16 Q34 44 24 60 L78 54 M64 30 L54 88",
  "M76 16 L42 22 L34 48 C80 32 78 96 26 78",
  "M66 14 C30 30 20 86 50 82 C80 76 66 42 34 62",
  "M24 26 L74 18 Q54 50 46 88 M36 54 L74 50",
  "M66 22 C30 4 24 40 52 50 C84 66 44 98 32 74 C26 56 70 44 68 22",
  "M70 24 C36 4 16 56 48 48 Q66 42 70 24 Q66 60 54 88",
];

export const LIGHT = { paper: "#ffffff", ink: "#22303f", thin: "#c3c9d4", thick: "#22303f", entry: "#2a62d0" };
export const DARK = { paper: "#17191d", ink: "#e9e9ec", thin: "#3a3e46", thick: "#8d939e", entry: "#6fb0ff" };

/**
 * A puzzle as SVG. `fills` and `inks` give cells a colour of their own. `entries` and `written` give cells a typed or a
 * handwritten digit, and `marks` gives them a list of pencil marks.
 */
export function drawPuzzle({ box, givens }, options = {}) {
  const {
    colours = LIGHT,
    font = "sans-serif",
    fills = {},
    inks = {},
    entries = {},
    written = {},
    marks = {},
    hasBoxes = true,
    givenWeight = "normal",
  } = options;
  const side = box[0] * box[1];
  const size = side * CELL;
  const text = (digit, x, y, height, fill, weight = "normal") =>
    `<text x="${x}" y="${y + 0.36 * height}" font-size="${height}" font-weight="${weight}" fill="${fill}">${digit.toString(36).toUpperCase()}</text>`;
  const cells = givens.map((given, cell) => {
    const parts = [
      fills[cell] && `<rect width="${CELL}" height="${CELL}" fill="${fills[cell]}"/>`,
      given && text(given, 25, 25, 34, inks[cell] ?? colours.ink, givenWeight),
      entries[cell] && text(entries[cell], 25, 25, 34, colours.entry),
      written[cell] &&
        `<path d="${PEN_PATHS[written[cell] - 1]}" transform="scale(0.5) rotate(${(cell % 5) * 4 - 6} 50 50)" fill="none" stroke="${colours.ink}" stroke-width="4" stroke-linecap="round"/>`,
      ...(marks[cell] ?? []).map((mark) =>
        text(mark, 10 + 15 * ((mark - 1) % 3), 10 + 15 * Math.floor((mark - 1) / 3), 13, colours.ink),
      ),
    ];
    return `<g transform="translate(${(cell % side) * CELL} ${Math.floor(cell / side) * CELL})">${parts.filter(Boolean).join("")}</g>`;
  });
  const line = (path, isThick) =>
    `<path d="${path}" stroke="${isThick ? colours.thick : colours.thin}" stroke-width="${isThick ? 3 : 1}"/>`;
  const lines = Array.from({ length: side + 1 }, (_, at) =>
    [
      line(`M${at * CELL} 0 v${size}`, at % (hasBoxes ? box[0] : side) === 0),
      line(`M0 ${at * CELL} h${size}`, at % (hasBoxes ? box[1] : side) === 0),
    ].join(""),
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${size + 2 * MARGIN}" height="${size + 3 * MARGIN}">
    <rect width="100%" height="100%" fill="${colours.paper}"/>
    <g font-family="${font}" text-anchor="middle" transform="translate(${MARGIN} ${2 * MARGIN})">
      <text x="${size / 2}" y="-30" font-size="30" fill="${colours.ink}">Sudoku 1234, medium</text>${cells.join("")}${lines.join("")}</g></svg>`;
}

export const imageOf = (svg) => sharp(Buffer.from(svg));

export async function pixelsOf(image) {
  const { data, info } = await image.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}

export const imageOfPixels = ({ width, height, data }) => sharp(data, { raw: { width, height, channels: 4 } });

/** A page seen at a slant, bent, out of focus, half in shadow and grainy. */
export async function photograph(svg, { blur = 1.2, bend = 9, slant = 0.2 } = {}) {
  const page = await pixelsOf(imageOf(svg).blur(blur));
  const { width, height } = page;
  const random = seededRandom("grain");
  const data = new Uint8ClampedArray(page.data.length).fill(255);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const depth = 1 + slant * (y / height - 0.5);
      const fromX = Math.round(width / 2 + (x - width / 2) / depth + 0.05 * (y - height / 2));
      const fromY = Math.round(height / 2 + (y - height / 2) / depth + bend * Math.sin((5 * x) / width));
      const isOnPage = fromX >= 0 && fromX < width && fromY >= 0 && fromY < height;
      const light = 0.62 + 0.22 * Math.tanh((x + 0.4 * y - 0.7 * width) / 25);
      const grain = 8 * (random() - 0.5);
      for (let channel = 0; channel < 3; channel++) {
        const value = isOnPage ? page.data[4 * (fromY * width + fromX) + channel] : 70;
        data[4 * (y * width + x) + channel] = value * light * (1 - 0.06 * channel) + grain;
      }
    }
  }
  return { width, height, data };
}

/** A PNG whose header claims a size that its data does not have. */
export async function pngClaiming(width, height) {
  const bytes = await sharp({ create: { width: 8, height: 8, channels: 3, background: "white" } })
    .png()
    .toBuffer();
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  bytes.writeUInt32BE(crc32(bytes.subarray(12, 29)), 29);
  return bytes;
}
