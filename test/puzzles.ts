// Made by `pencilmark generate`, except the two small ones, which can be checked by eye.
const digits = (text: string) => [...text].map(Number);
const puzzle = (box: [number, number], givens: string, solution = "") => ({
  box,
  givens: digits(givens),
  solution: digits(solution),
  path: `/play/${box.join("x")}/${givens}`,
});

export const EASY = puzzle(
  [3, 3],
  "902070050063084001047003000204609500701000902006705403000900670600350240020060109",
  "982176354563284791147593826234619587751438962896725413318942675679351248425867139",
);

/** Needs a skyscraper, so its hints must rule candidates out. */
export const HARD = puzzle(
  [3, 3],
  "000800001390017400002040300050072000004000100000480050007050900009730084100008000",
  "465893721398217465712546398953172846284365179671489253837654912529731684146928537",
);

/** Three cells to go: 0, 5 and 15. */
export const NEARLY = puzzle([2, 2], "0234301221434320", "1234341221434321");

/** The 1s and 2s of cells 0, 1, 8 and 9 can change places. */
export const TWO_WAYS = puzzle([2, 2], "0034341200434321");

/** No clash, but cell 0 has no candidate. */
export const IMPOSSIBLE = puzzle([2, 2], "0012030040000000");

export const emptyCells = ({ givens }: { givens: number[] }) => [...givens.keys()].filter((cell) => !givens[cell]);
