/** What a key means. Pure, so that keyboards we do not own can be tested. */

type KeyPress = Pick<
  KeyboardEvent,
  "key" | "code" | "shiftKey" | "ctrlKey" | "metaKey" | "altKey" | "getModifierState"
>;

export type Meaning =
  | { readonly kind: "symbol"; readonly symbol: string; readonly isMark: boolean }
  | { readonly kind: "step"; readonly down: number; readonly across: number }
  | { readonly kind: "edge"; readonly isEnd: boolean; readonly ofBoard: boolean }
  | { readonly kind: "action"; readonly action: string }
  | { readonly kind: "notes" | "pause" | "help" | "deselect" };

const action = (name: string): Meaning => ({ kind: "action", action: name });

const KEYS: Readonly<Record<string, Meaning | undefined>> = {
  ArrowUp: { kind: "step", down: -1, across: 0 },
  ArrowDown: { kind: "step", down: 1, across: 0 },
  ArrowLeft: { kind: "step", down: 0, across: -1 },
  ArrowRight: { kind: "step", down: 0, across: 1 },
  Backspace: action("erase"),
  Delete: action("erase"),
  Escape: { kind: "deselect" },
  "?": { kind: "help" },
  " ": { kind: "notes" },
  // No grid's symbols go past P. H and N are easier to remember, and give way where they are symbols.
  H: action("hint"),
  N: { kind: "notes" },
  R: action("read:row"),
  T: action("hint"),
  V: action("read:column"),
  W: { kind: "pause" },
  X: action("read:box"),
};

/** `letters` are those that are digits on this board, in capitals. */
export function meaningOf(press: KeyPress, letters: string): Meaning | undefined {
  const key = press.key.length === 1 ? press.key.toUpperCase() : press.key;
  const commanded = press.ctrlKey || press.metaKey;
  if (press.altKey) return undefined;
  if (!commanded) {
    const symbol = symbolOf(press, key, letters);
    if (symbol) return symbol;
  }
  if (key === "Home" || key === "End") return { kind: "edge", isEnd: key === "End", ofBoard: commanded };
  if (!commanded) return KEYS[key];
  // On a keyboard without Latin letters, only the key's place tells.
  const letter = /^[A-Z]$/.test(key) ? key : press.code.replace("Key", "");
  if (letter === "Z") return action(press.shiftKey ? "redo" : "undo");
  return letter === "Y" ? action("redo") : undefined;
}

function symbolOf(press: KeyPress, key: string, letters: string): Meaning | undefined {
  const [, pad, printed] = /^(Digit|Numpad)(\d)$/.exec(press.code) ?? [];
  if (/^\d$/.test(key)) {
    // Shift on the top row gives a digit only where digits need it, as on AZERTY, and there it means no more than that.
    return { kind: "symbol", symbol: key, isMark: press.shiftKey && pad === "Numpad" };
  }
  if (pad === "Digit" && key !== "?") return { kind: "symbol", symbol: printed, isMark: press.shiftKey };
  // Windows hides Shift on the number pad: it sends the key's other meaning, although Num Lock is on.
  if (pad === "Numpad" && press.getModifierState("NumLock")) return { kind: "symbol", symbol: printed, isMark: true };
  if (key.length === 1 && letters.includes(key)) return { kind: "symbol", symbol: key, isMark: press.shiftKey };
  return undefined;
}
