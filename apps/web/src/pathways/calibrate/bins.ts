export type Bin = { from: number; to: number; count: number };

const BINS = 12;

/** Bins of a round width, each holding the values from its start up to, but not including, its end. */
export function binValues(values: number[]): Bin[] {
  if (values.length === 0) return [];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const rough = high / BINS - low / BINS || Math.abs(high) / BINS || 1;
  const magnitude = 10 ** Math.floor(Math.log10(rough));
  const width = magnitude * ([1, 2, 5].find((factor) => factor * magnitude >= rough) ?? 10);
  // 0.3 / 0.1 falls just short of 3.
  const placeOf = (value: number): number => Math.floor(value / width + 1e-9);
  const edge = (place: number): number => Number((place * width).toPrecision(15));
  return Array.from({ length: placeOf(high) - placeOf(low) + 1 }, (_, index) => {
    const place = placeOf(low) + index;
    return { from: edge(place), to: edge(place + 1), count: values.filter((value) => placeOf(value) === place).length };
  });
}
