/** Value i is about `codes[i] * scales[floor(i / rowLength)]`. */
export type Quantised = { codes: Int8Array; scales: Float32Array };

const LARGEST_CODE = 127;

function largestMagnitude(row: Float32Array): number {
  let found = 0;
  for (let index = 0; index < row.length; index++) found = Math.max(found, Math.abs(row[index] as number));
  return found;
}

/** Rounds to 8 bits, with one scale for each run of `rowLength` values. `rangeOf` gives the value that 127 stands for. */
export function quantise(values: Float32Array, rowLength: number, rangeOf = largestMagnitude): Quantised {
  const codes = new Int8Array(values.length);
  const scales = new Float32Array(Math.ceil(values.length / rowLength));
  for (let row = 0; row < scales.length; row++) {
    const start = row * rowLength;
    const end = Math.min(start + rowLength, values.length);
    const range = rangeOf(values.subarray(start, end));
    scales[row] = range / LARGEST_CODE;
    const factor = LARGEST_CODE / range;
    // Math.round branches on its argument, which makes it several times slower.
    for (let index = start; index < end; index++) codes[index] = Math.floor((values[index] as number) * factor + 0.5);
  }
  return { codes, scales };
}

export function dequantise({ codes, scales }: Quantised, rowLength: number): Float32Array {
  const values = new Float32Array(codes.length);
  for (let row = 0; row < scales.length; row++) {
    const scale = scales[row] as number;
    const end = Math.min((row + 1) * rowLength, codes.length);
    for (let index = row * rowLength; index < end; index++) values[index] = (codes[index] as number) * scale;
  }
  return values;
}
