import { analyse } from "../analyse";
import type { Analysis, QcaInput } from "../types";

export const NAMES = "ABCDEFGHIJKLMNOPQRSTUVWX";

/** Each row holds the conditions A, B, ... and then the outcome Y. */
export function inputOf(rows: (number | null)[][], more: Partial<QcaInput> = {}): QcaInput {
  const width = (rows[0] as number[]).length - 1;
  const variable = (name: string, at: number) => ({ name, values: rows.map((row) => row[at] ?? null) });
  return {
    cases: rows.map((_, index) => `c${index + 1}`),
    outcome: variable("Y", width),
    conditions: [...NAMES.slice(0, width)].map(variable),
    ...more,
  };
}

export function analysed(input: QcaInput): Analysis {
  const result = analyse(input);
  if (!result.ok) throw new Error(JSON.stringify(result.problems));
  return result.value;
}

/** Y is A*B or C, but for c6, which lacks it, and c8, which has it. */
export const SMALL = [
  [0.9, 0.8, 0.1, 0.9],
  [0.7, 0.9, 0.2, 0.6],
  [0.2, 0.1, 0.9, 1],
  [0.1, 0.3, 0.8, 0.9],
  [0.9, 0.2, 0.1, 0.1],
  [0.1, 0.2, 0.6, 0.4],
  [0.1, 0.9, 0.1, 0.1],
  [0.1, 0.1, 0.2, 0.7],
  [0, 0.1, 0.1, 0],
  [0, 0, 0, 0],
];
