/** Numbers packed into bytes, lowest bit first. */

export interface BitWriter {
  /** `width` is 25 at most. */
  bits(value: number, width: number): void;
  flag(value: boolean): void;
  /** A whole number of any size: seven bits at a time, each group saying whether another follows. */
  count(value: number): void;
  bytes(): Uint8Array;
}

export interface BitReader {
  bits(width: number): number;
  flag(): boolean;
  count(): number;
}

/** How many bits hold any number below `bound`. */
export function widthFor(bound: number): number {
  return 32 - Math.clz32(bound - 1);
}

export function bitWriter(): BitWriter {
  const done: number[] = [];
  let held = 0;
  let heldWidth = 0;
  const bits = (value: number, width: number): void => {
    held |= value << heldWidth;
    for (heldWidth += width; heldWidth >= 8; heldWidth -= 8) {
      done.push(held & 0xff);
      held >>>= 8;
    }
  };
  return {
    bits,
    flag: (value) => bits(Number(value), 1),
    count(value) {
      let rest = value;
      for (; rest >= 128; rest = Math.floor(rest / 128)) bits(128 + (rest % 128), 8);
      bits(rest, 8);
    },
    bytes: () => Uint8Array.from(heldWidth ? [...done, held] : done),
  };
}

export function bitReader(bytes: Uint8Array): BitReader {
  let next = 0;
  let held = 0;
  let heldWidth = 0;
  const bits = (width: number): number => {
    for (; heldWidth < width; heldWidth += 8) {
      if (next === bytes.length) throw new RangeError("the data ends too soon");
      held |= bytes[next++] << heldWidth;
    }
    const value = held & ((1 << width) - 1);
    held >>>= width;
    heldWidth -= width;
    return value;
  };
  return {
    bits,
    flag: () => bits(1) === 1,
    count() {
      let value = 0;
      for (let scale = 1; ; scale *= 128) {
        const group = bits(8);
        value += (group % 128) * scale;
        if (group < 128) return value;
      }
    },
  };
}
