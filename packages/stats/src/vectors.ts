export type Vector = ArrayLike<number>;

export function dot(a: Vector, b: Vector): number {
  let total = 0;
  for (let index = 0; index < a.length; index++) total += (a[index] as number) * (b[index] as number);
  return total;
}

/** Adds `times` × `vector` to `sum`. */
export function addTo(sum: Float64Array, times: number, vector: Vector): void {
  for (let index = 0; index < sum.length; index++)
    sum[index] = (sum[index] as number) + times * (vector[index] as number);
}
