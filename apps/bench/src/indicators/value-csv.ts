import { answerAll } from "@teachline/models/indicators/evaluate-classifier";
import { trainClassifier, VALIDATION_SHARE } from "@teachline/models/indicators/train-classifier";
import { holdOut } from "@teachline/models/learning/hold-out";
import { areaUnderCurve, classScores } from "@teachline/stats/prediction-metrics";
import { mean, quantile } from "simple-statistics";
import { percent } from "../harness/text-models";
import { readValueCsv } from "./public-sets";
import { SEED } from "./workbench";

const TEST_SHARE = 0.2;
const CUTS = Array.from({ length: 49 }, (_, step) => (step + 1) / 50);

/**
 * A paragraph has three or four of the 12 values, so it is taught an equal share of each. A value is then said to be
 * present when its probability passes the cut that has the best F1 on the validation rows.
 */
export async function benchValueCsv(folder: string): Promise<void> {
  const rows = (await readValueCsv(folder))
    .filter(({ values }) => values.length > 0)
    .map(({ text, values }) => ({
      text,
      values,
      label: values[0] ?? null,
      shares: values.map((label) => ({ label, share: 1 / values.length })),
    }));
  const { kept, held: test } = holdOut(rows, TEST_SHARE);
  const { kept: train, held: valid } = holdOut(kept, VALIDATION_SHARE);
  const recipe = { epochs: 3, batchWords: 2048, maxCopies: 0, minGramCount: 2 };
  const model = await trainClassifier({ train, valid, seed: SEED, recipe, onStep: console.log });
  const [onValid, onTest] = [await answerAll(model, valid), await answerAll(model, test)];

  const byValue = model.labels.map((value, at) => {
    const has = (part: typeof rows): boolean[] => part.map(({ values }) => values.includes(value as string));
    const f1At = (cut: number, scores: number[], part: typeof rows): number =>
      classScores(
        scores.map((score) => score >= cut),
        has(part),
        true,
      ).f1;
    const [tuning, scores] = [onValid, onTest].map((answers) => answers.map(({ shares }) => shares[at] as number)) as [
      number[],
      number[],
    ];
    const cut = quantile(tuning, CUTS).reduce((best, one) =>
      f1At(one, tuning, valid) > f1At(best, tuning, valid) ? one : best,
    );
    const present = has(test).map(Number);
    return {
      present: mean(present),
      F1: f1At(cut, scores, test),
      "F1, always yes": f1At(0, scores, test),
      AUC: areaUnderCurve(scores, present) ?? Number.NaN,
    };
  });
  const line = (figures: typeof byValue): object =>
    Object.fromEntries(
      (["present", "F1", "F1, always yes", "AUC"] as const).map((key) => [
        key,
        percent(mean(figures.map((one) => one[key]))),
      ]),
    );
  console.table({
    ...Object.fromEntries(byValue.map((one, at) => [model.labels[at], line([one])])),
    mean: line(byValue),
  });
  const hits = onTest.map(({ label }, row) => Number(test[row]?.values.includes(label as string)));
  console.log(
    `The first answer is one of the paragraph's values for ${percent(mean(hits))}% of ${test.length} test paragraphs.`,
  );
}
