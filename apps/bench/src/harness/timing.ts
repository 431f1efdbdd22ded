export async function timeMs(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function figure(value: number): number {
  return Number(value.toPrecision(3));
}
