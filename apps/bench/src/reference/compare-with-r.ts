import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import Papa from "papaparse";

const TOLERANCE = 1e-6;

export type Comparison = [name: string, ours: number | null | undefined, reference: number];

export function assertMatchesR(what: string, comparisons: Comparison[]): void {
  const gaps = comparisons.map(([name, ours, reference]) => {
    const gap = Math.abs((ours ?? Number.NaN) - reference);
    assert(gap <= TOLERANCE, `${name} is ${ours}, where R gives ${reference}.`);
    return gap;
  });
  console.log(`${gaps.length} figures of ${what} match R to ${Math.max(...gaps).toExponential(1)}.`);
}

/** A CSV file of numbers, which may be gzipped. */
export async function readNumbers<Column extends string>(...path: string[]): Promise<Record<Column, number>[]> {
  const file = join(...path);
  const bytes = await readFile(file);
  const text = String(file.endsWith(".gz") ? gunzipSync(bytes) : bytes);
  return Papa.parse<Record<Column, number>>(text, { header: true, dynamicTyping: true, skipEmptyLines: true }).data;
}
