// What visitors have stored must open in every later release. These samples are never regenerated.
import { expect, test } from "vitest";
import { visitor } from "../web/visitor.ts";

const holder = () => visitor({ env: { SECRETS: "the-secret-that-signed-the-golden-samples" } });
const storedIn = (token) => atob(token.split(".")[0].replaceAll("-", "+").replaceAll("_", "/"));
const STATUS = "You cannot go up: there is a wall. Moved left. You are at row 2, column 2.";

const SAMPLES = {
  1: "/more/sokoban/1?s=WzEseyJpZCI6NDc2Njk1NDYwLCJyZXZpc2lvbiI6NCwic3RhdGUiOnsiYXR0ZW1wdCI6eyJwbGF5ZXIiOjgsImJveGVzIjpbMTddLCJtb3ZlcyI6MiwicHVzaGVzIjowLCJ0cmFpbCI6InVsIn19LCJyZXBvcnQiOnsidGV4dCI6IllvdSBjYW5ub3QgZ28gdXA6IHRoZXJlIGlzIGEgd2FsbC4gTW92ZWQgbGVmdC4gWW91IGFyZSBhdCByb3cgMiwgY29sdW1uIDIuIiwiaXNUcm91YmxlIjp0cnVlfSwibGFzdEFjdGlvbiI6ImxlZnQiLCJhbmNlc3RvcnMiOltbMjE3MTAxMjI4OCwwXV0sImRldmljZSI6NTA5NDkwMzU5LCJhdCI6MTc5ODkxMTAxMDQ4OX1d.TdvajCY-eNI3S84v5YeTt3qLZmE2r03OYqA3yVN4ji8",
  2: "/more/sokoban/1?s=WzIseyJpZCI6MzM4MjgxMzA1OSwicmV2aXNpb24iOjQsInN0YXRlIjp7ImF0dGVtcHQiOnsicGxheWVyIjo4LCJib3hlcyI6WzE3XSwibW92ZXMiOjIsInB1c2hlcyI6MCwidHJhaWwiOiJ1bCJ9fSwidG9sZCI6W3siY29kZSI6IndhbGwiLCJkaXJlY3Rpb24iOiJ1cCIsImlzVHJvdWJsZSI6dHJ1ZX0seyJjb2RlIjoid2Fsa2VkIiwiZGlyZWN0aW9uIjoibGVmdCIsInJvdyI6MiwiY29sdW1uIjoyLCJob21lIjowLCJib3hlcyI6MX1dLCJsYXN0QWN0aW9uIjoibGVmdCIsImFuY2VzdG9ycyI6W1szMTE2MjUzNDA3LDBdXSwiZGV2aWNlIjoxNjE5NTg2MjA1LCJhdCI6MTc5ODkxMTAzMDY5NX1d.4Y2ZEgo2BC9yxxPtpt9KUhE-iJfyvlkwjr8fZfaYoG4",
};

test.each(Object.entries(SAMPLES))("a version %s token opens with its status and its Undo", async (_, link) => {
  const me = holder();
  const page = await me.open(link);
  expect([page.text("#status .trouble"), page.text("#counts")]).toEqual([STATUS, "2 moves, 0 pushes"]);
  const undone = await me.press(page, "undo");
  expect(undone.text("#status")).toBe("Undone. You are at row 2, column 3.");
  for (const { token } of [page, undone]) expect(storedIn(token)).toMatch(/^\[2,[^ ]+$/);
});
