import { evaluateTable } from "@teachline/models/forecaster/table/evaluate-table";
import { readAdult } from "../forecaster-tables";

const LEAST_ACCURACY = 0.85;

export async function checkAdult(folder: string): Promise<void> {
  const { accuracy } = (await evaluateTable(await readAdult(folder), { seed: 1 })).metrics;
  const figure = `Adult: the forecaster's network is right about ${(100 * Number(accuracy)).toFixed(2)}% of the test rows`;
  if (!(Number(accuracy) >= LEAST_ACCURACY)) throw new Error(`${figure}, which is under ${100 * LEAST_ACCURACY}%.`);
  console.log(`${figure}.`);
}
