import { type AnswerRow, readAnswers } from "@teachline/formats/read-answers";
import { evaluateTracer as evaluate } from "@teachline/models/tracer/evaluate-tracer";
import { log } from "../../log";
import type { EvaluateFlags, Evaluation } from "../evaluate";
import { openGivenFile } from "../open-given-file";

export async function evaluateTracer(flags: EvaluateFlags): Promise<Evaluation> {
  const read = async (path: string): Promise<AnswerRow[]> => readAnswers(await openGivenFile(path));
  const train = await read(flags.train);
  const valid = flags.valid === undefined ? undefined : await read(flags.valid);
  const test = await read(flags.test);
  return evaluate(
    { train, valid, test },
    {
      seed: 1,
      graph: flags.graph,
      onProgress: ({ stage, step, steps, validation }) =>
        log(`Training the ${stage}, step ${step} of ${steps}: validation loss ${validation.toFixed(4)}`),
    },
  );
}
