/** For checking values that come from outside, which may be of any type. */

const LONGEST_SHOWN = 40;

/** A value as an error message shows it: `"3"`, `3`, `null`, `a list`. */
export function describeValue(value: unknown): string {
  if (typeof value === "string") {
    return JSON.stringify(value.length > LONGEST_SHOWN ? `${value.slice(0, LONGEST_SHOWN)}…` : value);
  }
  if (typeof value === "function") return "a function";
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null) return String(value);
  return isList(value) ? "a list" : "an object";
}

/** Whether a value is an object with named fields, as opposed to a list or `null`. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !isList(value);
}

/** Whether a value is an array or a typed array. */
export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

/** For a program that passes the wrong thing to the library: "options must be an object, not 3". */
export function wrongType(name: string, expected: string, value: unknown): RangeError {
  return new RangeError(`${name} must be ${expected}, not ${describeValue(value)}`);
}

/** The options argument of a public function. Each function checks the fields itself. */
export function checkOptions<Options>(options: Options): Options {
  if (!isRecord(options)) throw wrongType("options", "an object", options);
  return options;
}
