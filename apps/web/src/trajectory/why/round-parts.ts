/**
 * Rounds a start and its steps to tenths that still add up to the rounded end, by the largest remainder: the steps that
 * rounding moved furthest give back what the sum is out by.
 */
export function roundParts(from: number, steps: number[]): { from: number; steps: number[]; to: number } {
  const exact = steps.map((step) => 10 * step);
  const tenths = exact.map(Math.round);
  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
  const [start, end] = [Math.round(10 * from), Math.round(10 * from + sum(exact))];
  const missing = end - start - sum(tenths);
  const remainder = (index: number): number => Math.sign(missing) * ((exact[index] ?? 0) - (tenths[index] ?? 0));
  const adjusted = [...steps.keys()]
    .filter((index) => steps[index] !== 0)
    .sort((a, b) => remainder(b) - remainder(a))
    .slice(0, Math.abs(missing));
  return {
    from: start / 10,
    steps: tenths.map((step, index) => (step + (adjusted.includes(index) ? Math.sign(missing) : 0)) / 10),
    to: end / 10,
  };
}
