/** Makes a side game's form quicker: keys, and moves without a page load. The page says what each key presses. */
import { openOutbox } from "./outbox.ts";

const form = document.getElementById("side-game") as HTMLFormElement;
const outbox = openOutbox(form, { onChange: (_waiting, isAnswered) => isAnswered && answered() });
const lattice = form.querySelector<HTMLTableElement>("[data-roving]");
let alarm: number | undefined;

function send(action: string): void {
  // An action may wait in the outbox while the turn changes hands, so it carries what the page showed at the press.
  const seen = form.querySelector<HTMLElement>("[data-seen]")?.dataset.seen;
  outbox.send(seen === undefined ? { action } : { action, seen });
}

/** A page with a deadline says how many milliseconds to wait before asking what became of it. */
function setAlarm(): void {
  clearTimeout(alarm);
  const wait = form.querySelector<HTMLElement>("[data-wait]")?.dataset.wait;
  if (wait) alarm = setTimeout(send, Number(wait), "wait");
}

function answered(): void {
  setAlarm();
  form.querySelector("#won")?.scrollIntoView({ block: "nearest" });
}

/** The button that an arrow leads to, in a table whose buttons lie like one colour of a chessboard. */
function neighbour(table: HTMLTableElement, from: Element, key: string): HTMLElement | null | undefined {
  const cell = from.closest("td");
  if (!cell) return table.querySelector("button");
  const down = (cell.parentElement as HTMLTableRowElement).rowIndex;
  const across = cell.cellIndex;
  const at = (row: number, column: number): HTMLElement | null | undefined =>
    table.rows[row]?.cells[column]?.querySelector("button");
  if (key === "ArrowLeft" || key === "ArrowRight") return at(down, across + (key === "ArrowLeft" ? -2 : 2));
  const row = down + (key === "ArrowUp" ? -1 : 1);
  // Zigzag, so that Up undoes Down.
  return at(row, across + (down % 2 ? 1 : -1)) ?? at(row, across - 1);
}

function shortcutOf({ key, ctrlKey, metaKey }: KeyboardEvent): string {
  return `${ctrlKey ? "Control+" : ""}${metaKey ? "Meta+" : ""}${key.length === 1 ? key.toUpperCase() : key}`;
}

document.addEventListener("keydown", (event) => {
  const target = event.target as HTMLElement;
  const shortcut = shortcutOf(event);
  // Bare letters act only inside the game. Other keys also work when nothing has focus.
  const isForGame = form.contains(target) || (target === document.body && shortcut.length > 1);
  if (!isForGame || event.altKey) return;
  const button = [...form.querySelectorAll("button")].find((one) =>
    one.getAttribute("aria-keyshortcuts")?.split(" ").includes(shortcut),
  );
  if (button) {
    event.preventDefault();
    if (target === document.body) form.focus({ preventScroll: true });
    send(button.value);
  } else if (lattice && shortcut.startsWith("Arrow")) {
    event.preventDefault();
    neighbour(lattice, target, shortcut)?.focus();
  }
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  send((event.submitter as HTMLButtonElement).value);
});

setAlarm();
