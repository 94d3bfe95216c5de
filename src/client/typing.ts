/** Turns typed symbols into digits. Where digits are written 1 to 25, a first figure waits briefly for a second. */

const LETTERS = "ABCDEFGHIJKLMNOP";
const PATIENCE = 700;

export interface Typing {
  /** The letters that stand for digits on this board. */
  readonly letters: string;
  type(symbol: string, isMark: boolean): void;
  /** Stops waiting for a second figure. Call it before anything else happens, so that order is kept. */
  settle(): void;
}

/** `symbols` are the keypad's, from digit 1 up. */
export function typingFor(symbols: readonly string[], enter: (digit: number, isMark: boolean) => void): Typing {
  const isNumeric = symbols.includes("10");
  const letters = isNumeric ? LETTERS.slice(0, symbols.length - 9) : symbols.join("").replace(/\d/g, "");
  let held: { symbol: string; isMark: boolean; timer: ReturnType<typeof setTimeout> } | undefined;

  function finish(symbol: string, isMark: boolean): void {
    const digit = isNumeric && letters.includes(symbol) ? letters.indexOf(symbol) + 10 : symbols.indexOf(symbol) + 1;
    if (digit) enter(digit, isMark);
  }

  function settle(second: string = ""): void {
    if (!held) return;
    const { symbol, isMark, timer } = held;
    clearTimeout(timer);
    held = undefined;
    finish(symbol + second, isMark);
  }

  function type(symbol: string, isMark: boolean): void {
    if (held && symbols.includes(held.symbol + symbol)) {
      settle(symbol);
      return;
    }
    settle();
    if (symbols.includes(`${symbol}0`)) held = { symbol, isMark, timer: setTimeout(() => settle(), PATIENCE) };
    else finish(symbol, isMark);
  }

  return { letters, type, settle: () => settle() };
}
