// By default nginx answers 502 to a reply whose headers pass 4,096 bytes.
import { afterEach, expect, test, vi } from "vitest";
import { solve } from "../../src/engine/solve/solve.ts";
import { puzzleFrom } from "../../src/web/http/params.ts";
import { formOf, visitor } from "./visitor.ts";

afterEach(() => vi.useRealTimers());

const sizeOf = ({ headers }) => [...headers].reduce((bytes, field) => bytes + field.join(": ").length + 2, 0);
/** Five years of dailies, which is 1,700 characters in the cookie. */
const LONG_RECORD = `record=1~2026-01-01~${"f".repeat(1800)}~90.0.0.0`;

test.each([
  ["without script", "level=easy", {}, {}],
  ["without script, in a killer", "variant=killer", {}, {}],
  ["without cookies", "level=easy", { cookies: false }, {}],
  ["with htmx", "level=easy", {}, { "HX-Request": "true" }],
])(
  "every reply’s headers stay under 4,000 bytes through 1,500 actions and the win, %s",
  async (_, query, options, headers) => {
    vi.setSystemTime("2031-01-01T12:00Z");
    const me = visitor(options);
    if (options.cookies !== false) me.setCookie(LONG_RECORD);
    const sizes = [];
    async function follow(path, init) {
      const reply = await me.request(path, init);
      sizes.push(sizeOf(reply));
      return reply.headers.has("Location") ? follow(reply.headers.get("Location")) : reply;
    }
    const path = (await me.request(`/new?${query}`)).headers.get("Location");
    let page = await follow(path);
    const empty = page.cells("[data-value='0']");
    const press = async (action, cell) => {
      page = await follow(path, { method: "POST", body: formOf({ state: page.token, action, cell }), headers });
    };
    for (let round = 0; round < 60; round++) await press(Array(25).fill(`note:${(round % 9) + 1}`), empty.slice(0, 25));
    if (options.cookies !== false)
      expect((await follow(path)).text(`#cell-${empty[0]}`)).toBe(page.text(`#cell-${empty[0]}`));
    const { solution } = solve(puzzleFrom(...path.split("/").slice(2)));
    for (const cells of [empty.slice(0, 40), empty.slice(40)].filter(({ length }) => length)) {
      await press(
        cells.map((cell) => `place:${solution[cell]}`),
        cells,
      );
    }
    expect(page.html).toContain("Congratulations");
    for (const other of ["/", path, "/stats"]) await follow(other);
    expect(Math.max(...sizes)).toBeLessThan(3900);
    if (options.cookies !== false) expect((await follow(path)).one("#won")).not.toBeNull();
  },
);
