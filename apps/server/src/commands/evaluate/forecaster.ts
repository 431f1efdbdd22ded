import { type LabelledTable, readLabelledTable } from "@teachline/formats/read-labelled-table";
import { evaluateTable } from "@teachline/models/forecaster/table/evaluate-table";
import { log } from "../../log";
import type { EvaluateFlags, Evaluation } from "../evaluate";
import { openGivenFile } from "../open-given-file";

export async function evaluateForecaster(flags: EvaluateFlags): Promise<Evaluation> {
  const read = async (path: string, target?: string, mayLackTarget = false): Promise<LabelledTable> =>
    readLabelledTable(await openGivenFile(path), target, { mayLackTarget });
  const train = await read(flags.train, flags.target);
  const valid = flags.valid === undefined ? undefined : await read(flags.valid, train.target);
  const test = await read(flags.test, train.target, true);
  return evaluateTable({ train, valid, test }, { seed: 1, onProgress: log });
}
