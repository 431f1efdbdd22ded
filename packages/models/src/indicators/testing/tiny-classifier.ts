import { INDICATOR_NAMES } from "@teachline/domain/indicator-names";
import { INDICATORS, type LabelledText } from "@teachline/domain/indicators";
import { writeModel } from "../model";
import type { WordEncoder } from "../read-words";
import { trainClassifier } from "../train-classifier";

const PLAIN = [
  "Tighten the bolt with a wrench.",
  "Measure the voltage of the motor.",
  "用扳手拧紧螺栓。",
  "测量电机的电压。",
];

/** Each indicator's names in a few frames, and four technical sentences as none. */
export const TINY_ROWS: LabelledText[] = [
  ...INDICATORS.flatMap((label) => {
    const { en, zh } = INDICATOR_NAMES[label];
    return [`This lesson teaches ${en}.`, `${en} matters.`, `本课讲述${zh}。`, `${zh}很重要。`].map((text) => ({
      text,
      label,
    }));
  }),
  ...PLAIN.map((text) => ({ text, label: null })),
];

export const TINY_RECIPE = {
  width: 16,
  filters: 4,
  attentionWidth: 4,
  minCount: 1,
  epochs: 25,
  batchWords: 96,
  rate: 0.02,
  maxCopies: 0,
};

/** Working weights in about half a second. By default, a sentence that names an indicator gets it. */
export async function tinyClassifier({
  rows = TINY_ROWS,
  encoder,
}: {
  rows?: LabelledText[];
  encoder?: WordEncoder;
} = {}): Promise<Uint8Array> {
  return writeModel(await trainClassifier({ train: rows, valid: [], encoder, seed: 1, recipe: TINY_RECIPE }));
}
