function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Ties share the mean of their ranks. */
function ranksOf(values: readonly number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2);
}

function centred(values: readonly number[]): number[] {
  const middle = mean(values);
  return values.map((value) => value - middle);
}

export function dot(a: readonly number[], b: readonly number[]): number {
  return a.reduce((sum, value, index) => sum + value * b[index], 0);
}

export function spearman(first: readonly number[], second: readonly number[]): number {
  const [a, b] = [first, second].map((values) => centred(ranksOf(values)));
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

/** The least-squares [constant, a, b] of y = constant + a × x[0] + b × x[1]. */
export function fitPlane(points: readonly { readonly x: readonly number[]; readonly y: number }[]): number[] {
  const columns = [points.map(({ x }) => x[0]), points.map(({ x }) => x[1]), points.map(({ y }) => y)];
  const [u, v, y] = columns.map(centred);
  const determinant = dot(u, u) * dot(v, v) - dot(u, v) ** 2;
  const a = (dot(u, y) * dot(v, v) - dot(v, y) * dot(u, v)) / determinant;
  const b = (dot(v, y) * dot(u, u) - dot(u, y) * dot(u, v)) / determinant;
  return [dot(columns.map(mean), [-a, -b, 1]), a, b];
}
