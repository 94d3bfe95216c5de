import { Hono } from "hono";
import type { Child } from "hono/jsx";
import { browse, type RatingCount } from "../../bank/browse.ts";
import { DAILY_BOX, offeredBoxes, offeredLevels } from "../../bank/catalogue.ts";
import { firstLevelWith, techniquesAt } from "../../bank/technique-index.ts";
import type { Graded } from "../../engine/generate/make.ts";
import type { Level } from "../../engine/level.ts";
import { VARIANTS } from "../../engine/rules/variants.ts";
import { makeBox, shapeOf } from "../../engine/shape.ts";
import type { Symbols } from "../../engine/symbols.ts";
import { isTechniqueId, type TechniqueId } from "../../engine/techniques/table.ts";
import { countOf, quoted } from "../../words/en/grammar.ts";
import { LEVEL_NAMES, offerName, sizeName, VARIANT_NAMES } from "../../words/en/names.ts";
import { TECHNIQUE_NAMES } from "../../words/en/techniques.ts";
import { levelAt, type Offer, offerFrom } from "../http/offered.ts";
import { variantFrom } from "../http/params.ts";
import { Problem, type Way } from "../http/problem.ts";
import { playPath } from "../paths.ts";
import { settingsOf, symbolsFor } from "../player/settings.ts";
import type { ServerSite } from "../server/server-site.ts";
import { Diagram } from "../views/diagram.tsx";
import { page } from "../views/page.tsx";
import { Tabs } from "../views/tabs.tsx";

/** One page of the bank. With no rating and no technique, it lists the whole level. */
interface Place extends Offer {
  readonly rating?: number;
  readonly technique?: TechniqueId;
  readonly page: number;
}

const ALL = [{ href: "/puzzles", text: "Browse all puzzles" }];

export const puzzlesRoutes = new Hono<ServerSite>().get("/puzzles", async (c) => {
  const place = placeFrom(c.req.query());
  const { side } = shapeOf(place);
  // Large grids take longer to draw.
  const pageSize = side <= 9 ? 24 : side <= 16 ? 12 : 4;
  const { puzzles, total, pageCount, ratings } = await browse(c.env.bindings.PUZZLES, { ...place, pageSize });
  if (puzzles.length === 0) throw nothingAt(place, pageCount);
  const before = (place.page - 1) * pageSize;
  const symbols = symbolsFor(settingsOf(c), side);
  return page(
    c,
    { title: `${listName(place)}, page ${place.page} of ${pageCount}`, styles: ["browse"] },
    <>
      <h1>All puzzles</h1>
      <Filters place={place} ratings={ratings} />
      <h2>
        {listName(place)}{" "}
        <small>
          {before + 1} to {before + puzzles.length} of {total}, quickest first
        </small>
      </h2>
      <ul class="dailies shelf" data-side={side}>
        {puzzles.map((puzzle, index) => (
          <Card puzzle={puzzle} number={before + index + 1} symbols={symbols} />
        ))}
      </ul>
      {pageCount > 1 && <Pager place={place} pageCount={pageCount} />}
      <p class="soft">
        A puzzle’s rating is that of the hardest <a href="/learn">technique</a> that it needs. You can also{" "}
        <a href="/print">print a sheet</a>.
      </p>
    </>,
  );
});

export function puzzlesPath({ box, level, variant, rating, technique, page = 1 }: Offer & Partial<Place>): string {
  const ruled = variant ? `&variant=${variant}` : "";
  const using = technique ? `&technique=${technique}` : "";
  const rated = rating === undefined ? "" : `&rating=${rating.toFixed(1)}`;
  return `/puzzles?box=${makeBox(box)}&level=${level}${ruled}${using}${rated}${page > 1 ? `&page=${page}` : ""}`;
}

function placeFrom(query: Record<string, string | undefined>): Place {
  const { rating, page } = query;
  const technique = query.technique || undefined;
  if (technique !== undefined && !isTechniqueId(technique)) {
    const message = `A technique is written like x-wing, and none is called ${quoted(technique)}.`;
    throw new Problem(400, "There is no such technique", message, ALL);
  }
  if (rating && !/^\d{1,2}(\.\d)?$/.test(rating)) {
    throw new Problem(400, "There is no such rating", `A rating is written like 2.3, not ${quoted(rating)}.`, ALL);
  }
  if (page && !/^[1-9]\d{0,8}$/.test(page)) {
    throw new Problem(400, "There is no such page", `A page is a whole number from 1, not ${quoted(page)}.`, ALL);
  }
  const offer = offerFrom(query, ALL, variantFrom(query.variant));
  if (technique && offer.variant) {
    const message = "Only ordinary puzzles are listed by technique.";
    throw new Problem(404, "There is no such list", message, [wholeLevel(offer)]);
  }
  const level = (!query.level && technique && firstLevelWith(offer.box, technique)) || offer.level;
  return { ...offer, level, technique, rating: rating ? Number(rating) : undefined, page: Number(page || 1) };
}

/** "Hard 9×9 puzzles rated 3.2 that use X-wing" */
function listName(place: Place): string {
  const rated = place.rating === undefined ? "" : ` rated ${place.rating.toFixed(1)}`;
  return `${offerName(place)} puzzles${rated}${place.technique ? ` that use ${TECHNIQUE_NAMES[place.technique]}` : ""}`;
}

function wholeLevel({ box, level, variant }: Offer): Way {
  return { href: puzzlesPath({ box, level, variant }), text: "See the whole level" };
}

function nothingAt(place: Place, pageCount: number): Problem {
  if (pageCount === 0) {
    return new Problem(404, "There are no such puzzles", `The bank has no ${listName(place)}.`, [wholeLevel(place)]);
  }
  const ways = [{ href: puzzlesPath({ ...place, page: pageCount }), text: "Go to the last page" }];
  return new Problem(404, "There is no such page", `The ${listName(place)} fill ${countOf(pageCount, "page")}.`, ways);
}

function Filters({ place, ratings }: { place: Place; ratings: readonly RatingCount[] }): Child {
  const { box, level, variant, technique } = place;
  // Another level keeps the technique if it has any puzzle that uses it.
  const keptAt = (other: Level): TechniqueId | undefined => techniquesAt(box, other).find((id) => id === technique);
  const kinds = [undefined, ...VARIANTS].map((other) => ({
    href: puzzlesPath({ box: offeredLevels(box, other).length ? box : DAILY_BOX, level, variant: other }),
    text: other ? VARIANT_NAMES[other] : "Ordinary",
    isCurrent: other === variant,
  }));
  const sizes = offeredBoxes(variant).map((other) => ({
    href: puzzlesPath({ box: other, level: levelAt(other, level), variant }),
    text: sizeName(other),
    isCurrent: makeBox(other) === makeBox(box),
  }));
  const levels = offeredLevels(box).map((other) => ({
    href: puzzlesPath({ box, level: other, variant, technique: keptAt(other) }),
    text: LEVEL_NAMES[other],
    isCurrent: other === level,
  }));
  const rated = [undefined, ...ratings.map(({ rating }) => rating)].map((rating) => ({
    href: puzzlesPath({ box, level, variant, technique, rating }),
    text: rating?.toFixed(1) ?? "All",
    isCurrent: rating === place.rating,
  }));
  return (
    <>
      <Tabs label="Rules" tabs={kinds} />
      <Tabs label="Size" tabs={sizes} />
      <Tabs label="Level" tabs={levels} />
      <Tabs label="Rating" tabs={rated} />
      {!variant && <TechniqueFilter {...place} />}
    </>
  );
}

function TechniqueFilter({ box, level, technique }: Place): Child {
  return (
    <form class="tabs" method="get" action="/puzzles">
      <input type="hidden" name="box" value={makeBox(box)} />
      <input type="hidden" name="level" value={level} />
      <label for="technique">
        <b>Uses</b>
      </label>{" "}
      <div>
        <select id="technique" name="technique">
          <option value="">Any technique</option>
          {techniquesAt(box, level).map((id) => (
            <option value={id} selected={id === technique}>
              {TECHNIQUE_NAMES[id]}
            </option>
          ))}
        </select>{" "}
        <button type="submit">Filter</button>
      </div>
    </form>
  );
}

function Card({ puzzle, number, symbols }: { puzzle: Graded; number: number; symbols: Symbols }): Child {
  const givenCount = puzzle.givens.filter(Boolean).length;
  const clues = givenCount ? countOf(givenCount, "given") : countOf(shapeOf(puzzle).cages.length, "cage");
  return (
    <li>
      <a class="card" href={playPath(puzzle)}>
        <div aria-hidden="true">
          <Diagram puzzle={puzzle} label="" symbols={symbols} />
        </div>
        <b>Puzzle {number}</b>{" "}
        <span>
          Rated {puzzle.rating.toFixed(1)}, {clues}
        </span>
      </a>
    </li>
  );
}

function Pager({ place, pageCount }: { place: Place; pageCount: number }): Child {
  const turn = (rel: string, page: number, text: string): Child => (
    <a class="button" rel={rel} href={puzzlesPath({ ...place, page })}>
      {text}
    </a>
  );
  return (
    <nav class="pager" aria-label="Pages">
      {place.page > 1 && turn("prev", place.page - 1, "Previous")}
      <form method="get" action="/puzzles">
        <input type="hidden" name="box" value={makeBox(place.box)} />
        <input type="hidden" name="level" value={place.level} />
        {place.variant && <input type="hidden" name="variant" value={place.variant} />}
        {place.technique && <input type="hidden" name="technique" value={place.technique} />}
        {place.rating !== undefined && <input type="hidden" name="rating" value={place.rating.toFixed(1)} />}
        <label>
          Page <input type="number" name="page" min={1} max={pageCount} value={place.page} required /> of {pageCount}
        </label>{" "}
        <button type="submit">Go</button>
      </form>
      {place.page < pageCount && turn("next", place.page + 1, "Next")}
    </nav>
  );
}
