import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { type IccForm, intraclassCorrelations } from "@teachline/stats/icc";
import { type RatingPair, shareWithin, weightedKappa } from "@teachline/stats/kappa";
import Papa from "papaparse";
import { assertMatchesR, type Comparison } from "./compare-with-r";

const GTI_ITEMS = { ICE3TU_S1: "GTI-VidInd-Data.csv.gz", CDC2QT_S1: "GTI-VidComp-Data.csv.gz" };

type IccReference = { n: number; forms: { type: IccForm; icc: number; lower95: number; upper95: number }[] };
type KappaReference = Record<
  "n" | "kappa" | `kappa_${"linear" | "quadratic"}` | "exact_agreement" | "within_one",
  number
>;

/** ICC and kappa against R's psych and irr, from the raw ratings. */
export async function checkAgreement(folder: string): Promise<void> {
  const read = (...path: string[]): Promise<Buffer> => readFile(join(folder, ...path));
  const example = JSON.parse(String(await read("psychometrics", "shrout-fleiss.json")));
  const judges = readRows(await read("psychometrics", "shrout-fleiss.csv")).map((row) =>
    Object.values(row).map(Number),
  );
  const firstAndLast = judges.map((row) => [row[0], row[3]] as RatingPair);
  const comparisons = [
    ...compareIcc("Shrout and Fleiss", judges, example.icc),
    ...compareKappa("Shrout and Fleiss", firstAndLast, example.kappa_J1_J4),
  ];
  const gti = JSON.parse(String(await read("psychometrics", "gti.json")));
  for (const [item, file] of Object.entries(GTI_ITEMS)) {
    const pairs = pairRaters(readRows(gunzipSync(await read("gti", file))), item);
    comparisons.push(...compareIcc(item, pairs, gti[item].icc), ...compareKappa(item, pairs, gti[item].kappa));
  }
  assertMatchesR("ICC and kappa", comparisons);
}

function readRows(csv: Buffer): Record<string, string>[] {
  return Papa.parse<Record<string, string>>(String(csv), { header: true, skipEmptyLines: true }).data;
}

/** Lessons with exactly two ratings from 1 to 4, the rater with the lower number first. */
function pairRaters(rows: Record<string, string>[], item: string): [number, number][] {
  const lessons = new Map<string, number[]>();
  for (const row of rows.toSorted((a, b) => Number(a.IDRATER) - Number(b.IDRATER))) {
    const lesson = `${row.T_ID} ${row.IDINSTR}`;
    lessons.set(lesson, [...(lessons.get(lesson) ?? []), Number(row[item])]);
  }
  return [...lessons.values()].filter(
    (ratings): ratings is [number, number] => ratings.length === 2 && ratings.every((one) => one >= 1 && one <= 4),
  );
}

function compareIcc(name: string, ratings: number[][], reference: IccReference): Comparison[] {
  assert.deepEqual([ratings.length, reference.forms.length], [reference.n, 6]);
  const forms = intraclassCorrelations(ratings);
  return reference.forms.flatMap(({ type, icc, lower95, upper95 }): Comparison[] => [
    [`${name}: ${type}`, forms[type]?.value, icc],
    [`${name}: the low end of ${type}`, forms[type]?.low, lower95],
    [`${name}: the high end of ${type}`, forms[type]?.high, upper95],
  ]);
}

function compareKappa(name: string, pairs: RatingPair[], reference: KappaReference): Comparison[] {
  assert.equal(pairs.length, reference.n);
  return [
    [`${name}: kappa`, weightedKappa(pairs, "none"), reference.kappa],
    [`${name}: linear kappa`, weightedKappa(pairs, "linear"), reference.kappa_linear],
    [`${name}: quadratic kappa`, weightedKappa(pairs, "quadratic"), reference.kappa_quadratic],
    [`${name}: exact agreement`, shareWithin(pairs, 0), reference.exact_agreement],
    [`${name}: adjacent agreement`, shareWithin(pairs, 1), reference.within_one],
  ];
}
