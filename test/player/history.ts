/** One seeded history of a player with two browsers and three tabs. It needs fake timers. */
import { vi } from "vitest";
import { linesIn } from "../../src/device/device-host.ts";
import { below, type Random, seededRandom } from "../../src/engine/random.ts";
import { Browser, type Fate, requestOf, TODAY } from "./browser.ts";
import { isSame, Ledger, type Position, undone } from "./ledger.ts";

const EVENTS = 20;
const FAULTS: Fate[] = ["cut", "deaf", "slow", "slow", "late", "repeated", 429, 503];
const SOLUTION = "123456456123231564564231312645645312";
/** Two 6×6 puzzles with that solution. */
const PATHS = ["023000000123030004560031000600605310", "103050050003001504004030002045640002"].map(
  (givens) => `/play/3x2/${givens}`,
);

interface Page extends Position {
  readonly address: string;
  readonly token: string;
  readonly id: number;
}

interface Home {
  readonly browser: Browser;
  readonly ledger: Ledger;
}

/** A move's bit, or Undo. */
type Action = number | "undo";

interface Tab extends Home {
  readonly kind: "worker" | "script" | "plain";
  page?: Page;
  readonly earlier: Page[];
  /** The actions that a script has not had answered, and when the first was made. */
  waiting: Action[];
  since: number;
  isBusy?: boolean;
}

function emptyCells(path: string): number[] {
  return [...path.slice(-36)].flatMap((given, cell) => (given === "0" ? cell : []));
}

async function pageOf(token: string, address: string = ""): Promise<Page> {
  const [{ id, path, summary }] = await linesIn([token]);
  const moves = emptyCells(path).reduce((bits, cell, bit) => bits | (Number(summary?.digits[cell] !== "0") << bit), 0);
  return { path, moves, id, token, address };
}

function isWon({ path, moves }: Position): boolean {
  return moves === 2 ** emptyCells(path).length - 1;
}

function tokenIn(html: string): string | undefined {
  return /name="state" value="([^"]+)"/.exec(html)?.[1];
}

function after(from: Position, action: Action): Position {
  return action === "undo" ? undone(from) : { path: from.path, moves: from.moves | (1 << action) };
}

function formOf({ path, token }: Page, actions: readonly Action[]): URLSearchParams {
  const form = new URLSearchParams({ state: token });
  for (const action of actions) {
    const cell = emptyCells(path)[action === "undo" ? 0 : action];
    form.append("action", action === "undo" ? action : `place:${SOLUTION[cell]}`);
    form.append("cell", String(cell));
  }
  return form;
}

function nameOf({ path, moves }: Position): string {
  return `${"AB"[PATHS.indexOf(path)]}[${emptyCells(path).flatMap((_, bit) => ((moves >> bit) & 1 ? bit : []))}]`;
}

/** Lets everything run that is not waiting for a timer or a delayed reply. */
function settle(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}

export class History {
  readonly log: string[] = [];
  readonly faults: string[] = [];
  /** How many positions were looked for at the end. */
  owed = 0;
  readonly #random: Random;
  readonly #homes: Home[];
  readonly #tabs: Tab[];
  readonly #movesMade = new Map<string, number>();
  #faultRate: number;

  constructor(seed: number) {
    const ids = seededRandom(`ids ${seed}`);
    crypto.getRandomValues = ((array: Uint32Array) => array.fill(below(ids, 2 ** 32))) as typeof crypto.getRandomValues;
    vi.clearAllTimers();
    vi.setSystemTime(`${TODAY}T09:00Z`);
    this.#random = seededRandom(seed);
    this.#faultRate = this.#pick([0, 0.15, 0.4]);
    this.#homes = [0, 1].map(() => ({ browser: new Browser((request) => this.#fate(request)), ledger: new Ledger() }));
    const kinds = ["worker", "script", "plain"] as const;
    const usual = this.#pick(kinds);
    this.#tabs = [0, 0, 1].map((home) => {
      const kind = this.#random() < 0.5 ? usual : this.#pick(kinds);
      return { ...this.#homes[home], kind, earlier: [], waiting: [], since: 0 };
    });
  }

  async run(): Promise<void> {
    for (let count = 0; count < EVENTS; count++) {
      const tab = this.#pick(this.#tabs);
      const [name, event] = this.#eventFor(tab);
      const shown = tab.page ? `${nameOf(tab.page)} #${tab.page.id % 1000}` : "nothing";
      this.log.push(`tab ${this.#tabs.indexOf(tab)} (${tab.kind}, showing ${shown}): ${name}`);
      const wasBusy = tab.isBusy;
      tab.isBusy = true;
      void Promise.resolve(event())
        .catch((error) => this.faults.push(error.stack))
        .finally(() => {
          if (!wasBusy) tab.isBusy = false;
        });
      await settle();
      vi.advanceTimersByTime(this.#pick([300, 300, 3000, 20_000]));
      await settle();
    }
    this.log.push("the network mends");
    this.#faultRate = 0;
    for (const home of this.#homes) {
      while (home.browser.delayed.length) await this.#deliver(home);
      await this.#audit(home);
    }
  }

  #pick<T>(items: readonly T[]): T {
    return items[below(this.#random, items.length)];
  }

  #fate(request: string): Fate {
    const fate = this.#random() < this.#faultRate ? this.#pick(FAULTS) : "answered";
    this.log.push(`    ${request}: ${fate}`);
    return fate;
  }

  #eventFor(tab: Tab): [name: string, event: () => unknown] {
    const { page, browser } = tab;
    const path = this.#pick([0, 0, 0, 1].map((index) => PATHS[index]));
    if (browser.delayed.length && (tab.isBusy || this.#random() < 0.15))
      return ["a reply arrives", () => this.#deliver(tab)];
    if (tab.isBusy) return ["waits", () => {}];
    if (!page) return ["opens a puzzle", () => this.#open(tab, path)];
    const other = this.#pick(this.#tabs.filter((each) => each !== tab));
    const events: [weight: number, name: string, event: () => unknown][] = [
      [16, "moves", () => this.#press(tab, this.#newMove(page.path))],
      [3, "undoes", () => this.#press(tab, ["undo"])],
      [tab.waiting.length ? 10 : 0, "tries again", () => this.#press(tab, [])],
      [tab.kind === "worker" ? 4 : 0, "syncs", () => this.#sync(tab, page)],
      [2, "reloads", () => this.#open(tab, page.address)],
      [2, "goes back", () => this.#goBack(tab)],
      [2, "opens a puzzle", () => this.#open(tab, path)],
      [0.5, "starts afresh", () => this.#open(tab, `${path}?fresh`)],
      [1, "opens a listed game", () => this.#openListed(tab)],
      [3, `opens the link of tab ${this.#tabs.indexOf(other)}`, () => other.page && this.#openLink(tab, other.page)],
      [1, "opens a friend’s link", () => this.#openFriendsLink(tab, path)],
      [1, "says that the game is its own", () => this.#claim(tab, page)],
      [1, "removes a game", () => this.#remove(tab)],
      [0.5, "wins", () => this.#win(tab, page)],
      [1, "loses its cookies", () => this.#loseCookies(tab)],
      [1, "loses its storage", () => this.#loseStorage(tab)],
      [tab.kind === "worker" ? 1 : 0, "has its worker restarted", () => browser.restartWorker()],
    ];
    let left = this.#random() * events.reduce((sum, [weight]) => sum + weight, 0);
    const [, ...event] =
      events.find(([weight]) => {
        left -= weight;
        return left < 0;
      }) ?? events[0];
    return event;
  }

  async #deliver({ browser: { delayed } }: Home): Promise<void> {
    delayed.splice(below(this.#random, delayed.length), 1)[0]();
    await settle();
  }

  /** The last empty cell is left for a win. */
  #newMove(path: string): Action[] {
    const made = this.#movesMade.get(path) ?? 0;
    this.#movesMade.set(path, made + 1);
    return made < emptyCells(path).length - 1 ? [made] : [];
  }

  #post(tab: Tab, path: string, fields: Record<string, string>): ReturnType<Browser["load"]> {
    return tab.browser.load(requestOf(path, new URLSearchParams(fields)), tab.kind === "worker");
  }

  /** Posts actions as a form or a script does, and gives the page that the answer makes. */
  async #send(tab: Tab, page: Page, actions: readonly Action[]): Promise<Page | undefined> {
    const headers = tab.kind === "plain" ? undefined : { "HX-Request": "true" };
    const answer = await tab.browser.load(requestOf(page.path, formOf(page, actions), headers), tab.kind === "worker");
    const token = answer && tokenIn(answer.text);
    return token ? pageOf(token, headers ? `${page.path}?s=${token}` : answer.address) : undefined;
  }

  async #press(tab: Tab, actions: readonly Action[]): Promise<void> {
    const { ledger } = tab;
    const page = tab.page as Page;
    for (const action of actions) {
      const from = tab.waiting.reduce(after, page);
      if (action === "undo") ledger.undo(from);
      if (!tab.waiting.length) tab.since = ledger.now();
      ledger.play(from, { ...after(from, action), isOnDevice: tab.kind === "worker" }, tab.waiting.length > 0);
      tab.waiting.push(action);
    }
    if (!tab.waiting.length) return;
    if (tab.kind !== "plain") tab.page = { ...page, address: `${page.path}?s=${page.token}` };
    const next = await this.#send(tab, page, tab.waiting);
    const expected = tab.waiting.reduce(after, page);
    if (next || tab.kind === "plain") tab.waiting = [];
    if (!next) return;
    // After a form's redirect, the page shows whatever another tab has made of the game since.
    if (tab.kind !== "plain" && !isSame(next, expected)) this.faults.push(`${nameOf(next)} was the wrong answer`);
    ledger.acknowledge(expected, tab.since);
    if (tab.kind === "plain") tab.earlier.push(page);
    tab.page = isWon(next) ? undefined : next;
  }

  async #sync(tab: Tab, page: Page): Promise<void> {
    if (!page.token.includes("~") || !page.address.endsWith(page.token)) return;
    // The player goes on playing while a sync is on its way.
    void this.#post(tab, `${page.path}/sync`, { state: page.token }).then((answer) => {
      const token = answer && JSON.parse(answer.text).signed[0];
      if (token && tab.page === page) tab.page = { ...page, token, address: `${page.path}?s=${token}` };
    });
  }

  async #open(tab: Tab, address: string, headers?: Record<string, string>): Promise<Page | undefined> {
    // Cookies that have another name for this browser take its own address for a stranger's link.
    const isAddressed = tab.kind === "worker" && address.includes("?s=");
    if (isAddressed) tab.ledger.ends.push({ ...(await pageOf(address.split("?s=")[1])), isOnDevice: false });
    const answer = await tab.browser.load(requestOf(address, undefined, headers), tab.kind === "worker");
    if (!answer) return undefined;
    const page = await pageOf(tokenIn(answer.text) as string, answer.address);
    // The new page's script delivers what the old one left, and takes it over if this is a reload.
    const isReload = tab.waiting.length > 0 && address === tab.page?.address;
    await this.#press(tab, []);
    if (isReload) return undefined;
    if (tab.page && !tab.waiting.length && address !== tab.page.address) tab.earlier.push(tab.page);
    Object.assign(tab, { page: isWon(page) ? undefined : page, waiting: [] });
    return page;
  }

  /** The browser either asks for the earlier page again, or shows it as it was. A script then reloads it. */
  async #goBack(tab: Tab): Promise<void> {
    const page = tab.earlier.pop();
    if (page && (tab.kind !== "plain" || this.#random() < 0.5)) await this.#open(tab, page.address);
    else if (page) tab.page = page;
  }

  async #openLink(tab: Tab, linked: Page): Promise<void> {
    const headers = { "Sec-Fetch-Site": this.#pick(["none", "cross-site"]) };
    const { ledger } = tab;
    const isUnseen = !ledger.hasWaived(linked);
    const since = ledger.now();
    expectLinked(tab, linked);
    const page = await this.#open(tab, `${linked.path}?s=${linked.token}`, headers);
    if (page && isUnseen) ledger.acknowledge(linked, since);
  }

  /** The answer redirects to the game's link. */
  async #claim(tab: Tab, page: Page): Promise<void> {
    expectLinked(tab, page);
    await this.#post(tab, `${page.path}/mine`, { state: page.token });
  }

  async #openFriendsLink(tab: Tab, path: string): Promise<void> {
    const friend: Tab = {
      ...tab,
      browser: new Browser(() => "answered"),
      kind: "plain",
      page: undefined,
      earlier: [],
      waiting: [],
    };
    const page = await this.#send(friend, (await this.#open(friend, path)) as Page, this.#newMove(path));
    await this.#openLink(tab, page as Page);
  }

  /** The addresses on `/games`, each with the position in its picture. */
  async #list({ browser }: Home, hasWorker: boolean): Promise<(Position & { address: string; version: string })[]> {
    const { text = "" } = (await browser.load(requestOf("/games"), hasWorker)) ?? {};
    return [
      ...text.matchAll(/href="(([^"?]+)\?line=\d+)".*?class="entries" d="([^"]*)".*?name="line" value="([^"]*)"/g),
    ].map(([, address, path, dots, version]) => {
      const has = (cell: number): number => Number(dots.includes(`M${cell % 6} ${Math.floor(cell / 6)}h`));
      return {
        address,
        version,
        path,
        moves: emptyCells(path).reduce((bits, cell, bit) => bits | (has(cell) << bit), 0),
      };
    });
  }

  async #openListed(tab: Tab): Promise<void> {
    const line = this.#pick(await this.#list(tab, tab.kind === "worker"));
    if (line) await this.#open(tab, line.address);
  }

  async #remove(tab: Tab): Promise<void> {
    const line = this.#pick(await this.#list(tab, tab.kind === "worker"));
    if (!line) return;
    this.log.push(`    it is ${nameOf(line)}`);
    tab.ledger.giveUp(line);
    const answer = await this.#post(tab, `${line.path}/remove`, { line: line.version });
    const state = answer && tokenIn(answer.text);
    if (!state || this.#random() < 0.5) return;
    this.log.push("    and takes that back");
    const since = tab.ledger.now();
    tab.ledger.ends.push({ ...line, isOnDevice: tab.kind === "worker" });
    if (await this.#post(tab, `${line.path}/restore`, { state })) tab.ledger.acknowledge(line, since);
  }

  async #win(tab: Tab, page: Page): Promise<void> {
    if (tab.waiting.length) return;
    tab.ledger.giveUp(page);
    const rest = emptyCells(page.path).flatMap((_, bit) => ((page.moves >> bit) & 1 ? [] : bit));
    // In rising order the win could pass through another line's position, and rightly take its place.
    await this.#send(tab, page, rest.reverse());
    tab.page = undefined;
  }

  async #loseCookies({ browser, ledger }: Home): Promise<void> {
    browser.cookies.clear();
    ledger.keepOnly(await copiesIn(browser.stored.collection.lines.map(({ token }) => token as string)));
  }

  async #loseStorage({ browser, ledger }: Home): Promise<void> {
    browser.loseStorage();
    const pairs = [...browser.cookies.values()].map(({ pair }) => pair.split("="));
    ledger.keepOnly(await copiesIn(pairs.flatMap(([name, token]) => (name.startsWith("game.") ? token : []))));
  }

  /** Checks the worker's list, and then the server's, since by then the cookies must have caught up. */
  async #audit(home: Home): Promise<void> {
    const { browser, ledger } = home;
    const hasWorker = this.#tabs.some((tab) => tab.browser === browser && tab.kind === "worker");
    if (hasWorker) await this.#list(home, true).then(settle);
    for (const isWorkers of hasWorker ? [true, false] : [false]) {
      const listed = await this.#list(home, isWorkers);
      const list = `browser ${this.#homes.indexOf(home)}’s ${isWorkers ? "worker" : "server"} lists ${listed.map(nameOf).join(" ")}`;
      for (const lost of ledger.missingFrom(listed)) this.faults.push(`lost ${nameOf(lost)}: ${list}`);
      if (isWorkers !== hasWorker) continue;
      const opened: Position[] = [];
      for (const line of listed) {
        const { text = "" } = (await browser.load(requestOf(line.address), hasWorker)) ?? {};
        const token = tokenIn(text);
        if (token) opened.push(await pageOf(token));
      }
      // A late reply can list a line that has been superseded, until the next request on its path.
      const standing = await this.#list(home, hasWorker);
      const shown = `${list}, then ${standing.map(nameOf).join(" ")}`;
      for (const lost of ledger.missingFrom(opened)) this.faults.push(`cannot open ${nameOf(lost)}: ${shown}`);
      if (standing.length > ledger.ends.length) this.faults.push(`too many for ${ledger.ends.map(nameOf)}: ${shown}`);
    }
    this.owed += ledger.owed.filter(({ moves }) => moves).length;
  }
}

/** The server and the device each keep a link, and as two lines if only one of them knows whose it is. */
function expectLinked({ kind, ledger }: Tab, linked: Position): void {
  for (const isOnDevice of new Set([false, kind === "worker"])) ledger.ends.push({ ...linked, isOnDevice });
}

/** The unfinished games among some tokens. */
async function copiesIn(tokens: readonly string[]): Promise<Position[]> {
  const pages = await Promise.all(tokens.map((token) => pageOf(token)));
  return pages.filter((page) => !isWon(page));
}
