/** Gives a number in [0, 1). Published puzzles depend on these sequences, so they never change. */
export type Random = () => number;

/** A small fast counter generator (Doty-Humphrey's SFC32), its state stirred by the seed's characters. */
export function seededRandom(seed: number | string): Random {
  let a = 0x9e3779b9;
  let b = 0x243f6a88;
  let c = 0x3c6ef372;
  let counter = 1;
  const random = (): number => {
    const output = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + output) | 0;
    return (output >>> 0) / 2 ** 32;
  };
  const text = String(seed);
  for (let index = 0; index < text.length; index++) {
    a ^= Math.imul(text.charCodeAt(index) + 1, 0x85ebca6b);
    random();
  }
  for (let round = 0; round < 15; round++) random();
  return random;
}

/** A whole number from 0 up to, but not including, `bound`. */
export function below(random: Random, bound: number): number {
  return Math.floor(random() * bound);
}

export function shuffled<T>(random: Random, items: Iterable<T>): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = below(random, last + 1);
    const item = result[last];
    result[last] = result[other];
    result[other] = item;
  }
  return result;
}
