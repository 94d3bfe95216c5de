/**
 * A mode decides what a digit does, and is named after that action, such as "place" or "note". The current mode is read
 * from the mode switch if there is one, otherwise from the chosen key in digit-first entry, and otherwise from the
 * form's `data-mode`.
 */
import { gameWords } from "../words/en/script.ts";

interface Modes {
  readonly hasSwitch: boolean;
  /** The mode of a digit that is typed with Shift. */
  readonly shifted: string;
  current(): string;
  /** Asking for colour when it is already on steps through the colours for candidates. */
  choose(mode: string): void;
  next(): void;
  /** What a key's action becomes in the current mode. */
  applyTo(action: string): string;
}

export function watchModes(form: HTMLFormElement, announce: (text: string) => void): Modes {
  const radios = [...form.querySelectorAll<HTMLInputElement>("[name=mode]")];
  const names = radios.map(({ value }) => value);
  const pen = (): string | undefined => form.querySelector<HTMLInputElement>("[name=pen]:checked")?.value;
  const isColouring = (): boolean => /^(shade|ink)/.test(current());

  function current(): string {
    if (radios.length) return radios.find(({ checked }) => checked)?.value ?? "place";
    return (pen() ?? form.dataset.mode)?.startsWith("note") ? "note" : "place";
  }

  function show(): void {
    form.dataset.mode = current();
  }

  function choose(asked: string): void {
    const mode = asked === "shade" && isColouring() ? (names[names.indexOf(current()) + 1] ?? asked) : asked;
    if (radios.length) {
      const radio = radios[names.indexOf(mode)];
      if (!radio) return;
      radio.checked = true;
      announce(gameWords.mode(radio.nextElementSibling?.textContent ?? ""));
    } else {
      const digit = /^(?:place|note):(\d+)/.exec(pen() ?? "")?.[1] ?? 1;
      const key = form.querySelector<HTMLInputElement>(`[name=pen][value="${mode}:${digit}"]`);
      if (key) key.checked = true;
      announce(mode === "note" ? gameWords.marking : gameWords.filling);
    }
    form.dataset.mode = mode;
  }

  form.addEventListener("change", show);
  show();
  return {
    hasSwitch: radios.length > 0,
    shifted: names.includes("corner") ? "corner" : "note",
    current,
    choose,
    next: () => choose(isColouring() ? "place" : names[names.indexOf(current()) + 1]),
    applyTo: (action) => (action === "erase" && isColouring() ? "colour:0" : action.replace("place", current())),
  };
}
