import { describe, expect, test } from "vitest";
import { readPuzzles } from "../../src/library/formats.ts";
import { thinned } from "../engine/solve/grids.ts";
import { EASY, HARD, NEARLY } from "../puzzles.ts";
import { ORIGIN, visitor } from "./visitor.ts";

const LIMIT = 256 * 1024;
const lineOf = ({ givens }) => givens.join("");
const linkOf = ({ path }) => path.replace("/play", "/solve");
const send = (fields, options) => visitor(options).post("/solve", fields);
const shownLink = (page) => page.one("#result-link").getAttribute("href");

/** The textarea's value as a browser reads it: without the first line break, and with entities decoded. */
function keptText(page) {
  const entities = { amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'" };
  const [, content] = /<textarea id="puzzle"[^>]*>\n?([^<]*)<\/textarea>/.exec(page.html);
  return content.replace(/&(amp|lt|gt|quot|#39);/g, (_, name) => entities[name]);
}

function multipart(fields, bytes, name = "puzzles.txt") {
  const form = new FormData();
  for (const [field, value] of Object.entries(fields)) form.append(field, value);
  if (bytes !== undefined) form.append("file", new File([bytes], name));
  return form;
}

describe("a puzzle arrives", () => {
  test.each([
    ["urlencoded", { puzzle: lineOf(EASY) }],
    ["as multipart, beside an empty file input", multipart({ puzzle: lineOf(EASY) }, "", "")],
    ["as a file, in place of the text", multipart({ puzzle: lineOf(HARD) }, lineOf(EASY))],
    ["as a file in the field named puzzle", multipart({ puzzle: new File([lineOf(EASY)], "a.txt") })],
    [
      "as a file in UTF-16",
      multipart(
        {},
        Uint16Array.from(`\ufeff${lineOf(EASY)}`, (each) => each.charCodeAt(0)),
      ),
    ],
  ])("%s", async (_, fields) => {
    const page = await send(fields);
    expect([page.status, page.text("#verdict"), shownLink(page)]).toEqual([200, "One solution", linkOf(EASY)]);
    expect([page.text("#read-as"), keptText(page)]).toEqual(["One puzzle a line", lineOf(EASY)]);
    expect(page.text("#shape")).toBe("9×9, with boxes 3 wide and 3 high, and 38 givens.");
  });

  test("in a link", async () => {
    expect(shownLink(await visitor().open(`/solve?puzzle=${lineOf(EASY)}`))).toBe(linkOf(EASY));
  });
});

describe("what was assumed can be overridden", () => {
  test("the way the boxes lie", async () => {
    const puzzle = `1${".".repeat(35)}`;
    expect((await send({ puzzle })).text(".assumption")).toContain("3 wide and 2 high");
    const page = await send({ puzzle, box: "2x3" });
    expect([shownLink(page), page.one(".assumption")]).toEqual([`/solve/2x3/1${"0".repeat(35)}`, null]);
    expect(page.one("details[open] #box").getAttribute("value")).toBe("2x3");
  });

  test("the alphabet", async () => {
    expect(shownLink(await send({ puzzle: ".ORD\nR.WO\nOWDR\nDRO.", alphabet: "WORD" }))).toBe(linkOf(NEARLY));
  });

  test("the format", async () => {
    const page = await send({ puzzle: lineOf(EASY), format: "json" });
    expect([page.status, page.one("option[selected]").value]).toEqual([400, "json"]);
  });
});

describe("the text is kept, as text", () => {
  const puzzle = `\n\n</textarea><script>alert("&amp;")</script>\n${lineOf(EASY)}\n`;
  const limited = { env: { COSTLY: { limit: async () => ({ success: false }) } } };

  test.each([
    ["on success", { puzzle }, 200, "One solution"],
    ["with a bad box", { puzzle, box: "<b>" }, 400, "is not a box shape"],
    ["with a box past the limit", { puzzle, box: "11x10" }, 400, "the limit is 100"],
    ["with a box that does not fit", { puzzle, box: "3x2" }, 400, "No puzzle could be read"],
    ["with a bad alphabet", { puzzle, alphabet: "AA" }, 400, "has A twice"],
    ["with a bad format", { puzzle, format: "<i>" }, 400, "There is no such format"],
    ["with a bad number", { puzzle, pick: "1.5" }, 400, "numbered from 1"],
    ["with a download that cannot be", { puzzle, download: "quadrants" }, 400, "holds only 2x2 boxes"],
    ["with a picture for a file", multipart({ puzzle }, "GIF89a", "<b>.gif"), 400, "That file is a picture"],
    ["with an empty file", multipart({ puzzle }, ""), 400, "It is empty"],
    ["with a file past the limit", multipart({ puzzle }, ".".repeat(LIMIT + 1)), 413, "pencilmark solve FILE"],
  ])("%s", async (_, fields, status, words) => {
    const page = await send(fields);
    expect([page.status, keptText(page), page.one("script:not([src^='/built/']), main i")]).toEqual([
      status,
      puzzle,
      null,
    ]);
    expect(page.text()).toContain(words);
  });

  test.each([
    ["pasted", { puzzle }],
    ["uploaded", multipart({}, puzzle)],
  ])("when it is %s by a visitor who has asked too much", async (_, fields) => {
    const page = await send(fields, limited);
    expect([page.status, page.headers.get("Retry-After"), keptText(page)]).toEqual([429, "60", puzzle]);
  });

  test("with the place and cause of a fault", async () => {
    const page = await send({ puzzle: "1 2 3 4\n3 4 1 2\n2 1 7 3\n4 3 2 1" });
    expect([page.status, page.text(".faults mark")]).toEqual([400, "7"]);
    expect(page.text(".faults li")).toMatch(/^Line 3, column 5: row 3, column 3 holds "7"/);
  });

  test("an empty form asks for a puzzle", async () => {
    const page = await send({});
    expect([page.status, page.text("#trouble h2")]).toEqual([400, "There is no puzzle yet"]);
  });
});

describe("several puzzles", () => {
  const puzzles = Array.from({ length: 30 }, (_, seed) => thinned([3, 3], 0.6, seed));
  const puzzle = puzzles.map(lineOf).join("\n");
  const offered = (page) =>
    page.all("#chooser button[name=pick]").map((button) => Number(button.getAttribute("value")));
  const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

  test.each([
    [undefined, 1, [...range(1, 12), 13]],
    [12, 12, [...range(1, 12), 13]],
    [[1, 13], 13, [...range(13, 24), 1, 25]],
    [999, 30, [...range(25, 30), 13]],
  ])("picking %j shows number %i among its page", async (pick, number, buttons) => {
    const page = await send({ puzzle, pick });
    expect([page.text("h1"), offered(page)]).toEqual([`Puzzle ${number} of 30`, buttons]);
    expect(shownLink(page)).toBe(`/solve/3x3/${lineOf(puzzles[number - 1])}`);
  });

  test("a bad one is reported, and the rest are kept", async () => {
    const page = await send({ puzzle: [lineOf(EASY), lineOf(EASY).slice(1), lineOf(HARD)].join("\n"), pick: 2 });
    expect([page.status, page.text("h1"), shownLink(page)]).toEqual([200, "Puzzle 2 of 2", linkOf(HARD)]);
    expect(page.text(".faults")).toMatch(/^Line 2, .*80/);
  });

  test("of many faults, ten are shown and the rest counted", async () => {
    const page = await send({ puzzle: `${lineOf(EASY)}\n${lineOf(EASY).slice(1)}\n`.repeat(25) });
    expect([page.all(".faults li").length, page.text("#trouble > p")]).toEqual([10, expect.stringMatching(/^And 15/)]);
  });
});

describe("the chosen number", () => {
  const listOf = (from) => Array.from({ length: 9 }, (_, seed) => lineOf(thinned([3, 3], 0.6, from + seed))).join("\n");
  const [puzzle, other] = [listOf(0), listOf(20)];

  test.each([
    ["stays with its text", { puzzle }, undefined, "Puzzle 5 of 9"],
    ["stays when one puzzle is corrected", { puzzle: puzzle.replace(/[1-9]/, "0") }, undefined, "Puzzle 5 of 9"],
    ["does not carry over to a new paste", { puzzle: other }, undefined, "Puzzle 1 of 9"],
    ["does not carry over to a new file", { puzzle }, other, "Puzzle 1 of 9"],
  ])("%s", async (_, fields, file, heading) => {
    const listed = (await send({ puzzle, pick: 5 })).one("[name=listed]").getAttribute("value");
    expect((await send(multipart({ ...fields, listed, pick: 5 }, file))).text("h1")).toBe(heading);
  });
});

describe("a large grid is spoken of in its own symbols", () => {
  const twelve = (symbols) => [symbols[10], symbols[10], ...Array(142).fill(".")].join(" ");
  const numbers = Array.from({ length: 12 }, (_, index) => String(index + 1));

  test.each([
    [numbers, "", "11"],
    [[..."123456789ABC"], "", "B"],
    [[..."0123456789AB"], "0-B", "A"],
    [[..."ABCDEFGHIJKL"], "", "K"],
  ])("%j", async (symbols, alphabet, eleventh) => {
    const me = visitor();
    const page = await me.post("/solve", { puzzle: twelve(symbols), box: "4x3", alphabet });
    const clash = new RegExp(`givens clash\\.[^.]*\\b${eleventh}s?\\b`);
    expect(page.text(".result")).toMatch(clash);
    expect((await me.open(shownLink(page))).text(".result")).toMatch(clash);
    const edit = await me.open(page.one("a[href^='/solve/grid']").getAttribute("href"));
    expect(edit.text("#cell-0")).toBe(eleventh);
  });

  test("in every step of its walkthrough", async () => {
    const me = visitor();
    const page = await me.post("/solve", { puzzle: JSON.stringify(thinned([4, 3], 0.9, 1)) });
    const first = await me.open(page.one("a[href*='/steps/1']").getAttribute("href"));
    const second = await me.open(first.one("[rel~=next]").getAttribute("href"));
    expect(second.text(".diagram")).toMatch(/^[\d\s]+$/);
  });
});

describe("a link that only this site can look up", () => {
  const givensOf = (page) => shownLink(page).split("/").at(-1);

  test("a daily", async () => {
    const daily = await visitor().open("/daily");
    expect(givensOf(await send({ puzzle: ORIGIN + daily.url }))).toBe(daily.digits.join(""));
    expect((await send({ puzzle: `https://example.org${daily.url}` })).text(".faults")).toContain("holds no puzzle");
  });

  test.each(["/share", "/print"])("a saved game at %s", async (path) => {
    const { token } = await visitor().open(EASY.path);
    expect(shownLink(await send({ puzzle: `${ORIGIN}${path}?state=${token}` }))).toBe(linkOf(EASY));
  });

  test("a printed sheet", async () => {
    expect((await send({ puzzle: `${ORIGIN}/print?box=3x2&level=easy&count=4&seed=a` })).text("h1")).toBe(
      "Puzzle 1 of 4",
    );
  });
});

test("a puzzle with diagonals keeps them in its result, its links, its edit and its export", async () => {
  const rules = [
    { kind: "diagonal", way: "down" },
    { kind: "diagonal", way: "up" },
  ];
  // Ordinary rules allow several solutions here, and the diagonals leave only 1234 3412 4321 2143.
  const puzzle = { box: [2, 2], givens: [1, 2, 3, 4, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], rules };
  const link = "/solve/2x2-1xdu/1234300000000000";
  const me = visitor();
  const page = await me.post("/solve", { puzzle: JSON.stringify(puzzle) });
  expect([page.text("#verdict"), shownLink(page)]).toEqual(["One solution", link]);
  expect(page.text("#shape")).toContain("two long diagonals");
  expect(page.text("#solution textarea").replace(/\D/g, "")).toBe("1234341243212143");
  expect((await me.open(link)).text("#verdict")).toBe("One solution");
  expect((await me.open(`${link}/steps/1`)).one(".diagram .unit-lines")).not.toBeNull();

  const edit = await me.open(page.one("a[href^='/solve/grid']").getAttribute("href"));
  expect((await me.post("/solve/grid", { state: edit.token, go: "result" })).url).toBe(link);
  const box = link.split("/")[2];
  expect((await me.post("/solve/grid", { box, cell: puzzle.givens })).url).toBe(link);

  expect(page.all("#export button").map((button) => button.getAttribute("value"))).toEqual(["json", "fpuzzles", "svg"]);
  const fields = Object.fromEntries(
    page.all("#export input").map((input) => [input.name, input.getAttribute("value")]),
  );
  expect(JSON.parse((await send({ ...fields, download: "json" })).html)).toEqual(puzzle);
});

describe("the limit of 256 KB", () => {
  const padded = (size, filler) => `${lineOf(EASY)}\n# `.padEnd(size, filler);

  test("counts the text, however much its encoding swells it", async () => {
    expect((await send({ puzzle: padded(LIMIT, "&") })).status).toBe(200);
    const over = await send({ puzzle: padded(LIMIT + 1, "&") });
    expect([over.status, keptText(over).length]).toEqual([413, LIMIT + 1]);
    expect(over.text("#trouble")).toContain("pencilmark solve FILE");
  });

  test("counts bytes, not characters", async () => {
    expect((await send({ puzzle: padded(LIMIT / 2 + 100, "é") })).status).toBe(413);
  });

  test("refuses a body far past it", async () => {
    const page = await send({ puzzle: padded(5 * LIMIT, "a") });
    expect([page.status, page.text()]).toEqual([413, expect.stringContaining("pencilmark solve FILE")]);
  });

  test("lets the chooser work on a file just under it, which a browser sends back larger", async () => {
    const count = Math.floor(LIMIT / 82) - 10;
    // Each byte that is not UTF-8 comes back as three.
    const text = `${"ü ß ä\n".repeat(130)}${`${lineOf(EASY)}\n`.repeat(count - 1)}${lineOf(HARD)}\n`;
    const first = await send(
      multipart(
        {},
        Uint8Array.from(text, (each) => each.charCodeAt(0)),
      ),
    );
    expect(first.text("h1")).toBe(`Puzzle 1 of ${count}`);
    const decoded = first.one("[name=decoded]").getAttribute("value");
    const last = await send(multipart({ decoded, puzzle: keptText(first).replaceAll("\n", "\r\n"), pick: count }));
    expect(shownLink(last)).toBe(linkOf(HARD));
  });
});

describe("export", () => {
  const fieldsOf = (page) =>
    Object.fromEntries(page.all("#export input").map((input) => [input.name, input.getAttribute("value")]));

  test.each([
    [[3, 3], "line grid dimensions tagged csv json sdk fpuzzles svg"],
    [[2, 2], "line grid dimensions quadrants csv json fpuzzles svg"],
    [[2, 3], "line grid dimensions csv json fpuzzles svg"],
    [[1, 1], "line grid dimensions csv json fpuzzles svg"],
    [[1, 5], "line grid dimensions csv json fpuzzles svg"],
    [[5, 6], "grid dimensions csv json svg"],
  ])("at %j offers %s, as text and as files that read back", async (box, formats) => {
    const puzzle = thinned(box, 0.8, 1);
    const page = await send({ puzzle: JSON.stringify(puzzle) });
    const offered = page.all("#export button").map((button) => button.getAttribute("value"));
    expect([offered.join(" "), page.all("#export textarea").length]).toEqual([formats, offered.length]);
    for (const download of offered) {
      const file = await send({ ...fieldsOf(page), download });
      expect(file.headers.get("Content-Disposition")).toMatch(/^attachment; filename="sudoku[-a-z]*\.[a-z]+"$/);
      if (download === "svg") expect(file.headers.get("Content-Type")).toBe("image/svg+xml; charset=utf-8");
      else expect(readPuzzles(file.html)).toEqual([puzzle]);
    }
  });

  test("carries a title into a picture as text, and never into a header", async () => {
    const file = await send({ puzzle: lineOf(EASY), download: "svg", title: '"\r\n<script>' });
    expect(file.headers.get("Content-Disposition")).toBe('attachment; filename="sudoku.svg"');
    expect(file.html).toContain("&#60;script&#62;");
  });
});

describe("a variant", () => {
  const rules = [{ kind: "cage", cells: [0, 1], sum: 4 }];
  const killer = { box: [2, 2], givens: [1, 2, ...Array(14).fill(0)], rules };
  const puzzle = JSON.stringify({ ...killer, title: "Tiny", author: "<b>Me</b>" });

  test("is named and drawn, with its broken rule and the exports that can hold it", async () => {
    const page = await send({ puzzle });
    expect(page.one("h1").textContent).toBe("Your Killer puzzle Tiny by <b>Me</b>");
    expect(page.one("figure .cages")).toBeTruthy();
    expect(page.html).toContain("adds up to 3, not 4");
    const offered = [...page.html.matchAll(/name="download" value="(\w+)"/g)].map(([, id]) => id);
    expect(offered).toEqual(["json", "fpuzzles", "svg"]);
  });

  test("is downloaded as a link that reads back", async () => {
    expect(readPuzzles((await send({ puzzle, download: "fpuzzles" })).html)).toEqual([killer]);
  });
});

describe("a rule in words", () => {
  test("is applied, and the result's link keeps it", async () => {
    const page = await send({ puzzle: `Sudoku X\n${"0".repeat(81)}` });
    expect(shownLink(page)).toContain(`/solve/3x3-1xdu/${"0".repeat(81)}`);
    expect(page.text(".assumption")).toContain("Sudoku X");
  });

  test("that we do not have is quoted, and the text is kept", async () => {
    const puzzle = `${lineOf(EASY)}\nCells a knight's move apart must differ.`;
    const page = await send({ puzzle });
    expect([page.status, page.one("#verdict"), keptText(page)]).toEqual([400, null, puzzle]);
    expect(page.html).toContain("anti-knight");
  });
});
