/**
 * The quantile of the values 0, 1, 2, ... that occur `counts` times each; null if none does.
 * It is R's type 7, linear between the order statistics around (n - 1) p, as simple-statistics gives for a list.
 */
export function quantileOfCounts(counts: number[], probability: number): number | null {
  let size = 0;
  const cumulative = counts.map((count) => {
    size += count;
    return size;
  });
  if (size === 0) return null;
  const valueAt = (rank: number): number => cumulative.findIndex((reached) => reached > rank);
  const position = (size - 1) * probability;
  const [below, above] = [valueAt(Math.floor(position)), valueAt(Math.ceil(position))];
  return below + (position % 1) * (above - below);
}
