/** A set of digits up to 25 is a mask: bit 0 stands for digit 1. */

export function bit(digit: number): number {
  return 1 << (digit - 1);
}

export function allDigits(side: number): number {
  return (1 << side) - 1;
}

export function lowestDigit(mask: number): number {
  return 32 - Math.clz32(mask & -mask);
}

export function countDigits(mask: number): number {
  let count = 0;
  for (let rest = mask; rest; rest &= rest - 1) count++;
  return count;
}

/** The digits of a mask, ascending. */
export function digitsOf(mask: number): number[] {
  const digits: number[] = [];
  for (let rest = mask; rest; rest &= rest - 1) digits.push(lowestDigit(rest));
  return digits;
}
