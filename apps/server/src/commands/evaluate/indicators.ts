import { basename } from "node:path";
import { Refusal } from "@teachline/domain/refusal";
import { type LabelledRow, readLabelledTexts } from "@teachline/formats/indicators/read-labelled-texts";
import { openEncoder } from "@teachline/models/encoder/encoder";
import { evaluateClassifier, type Scores } from "@teachline/models/indicators/evaluate-classifier";
import { log } from "../../log";
import { userPath } from "../../runtime/config";
import type { EvaluateFlags, Evaluation } from "../evaluate";
import { openGivenFile } from "../open-given-file";

export async function evaluateIndicators(flags: EvaluateFlags): Promise<Evaluation> {
  const read = async (path: string, mayLackLabels = false): Promise<LabelledRow[]> =>
    readLabelledTexts(await openGivenFile(path), {
      anyLabel: true,
      target: flags.target,
      mayLackLabels,
    });
  const train = await read(flags.train);
  const valid = flags.valid === undefined ? undefined : await read(flags.valid);
  const test = await read(flags.test, true);
  const unlabelled = test.filter(({ written }) => written === "");
  if (unlabelled[0] && unlabelled.length < test.length) {
    const [name, { row }] = [basename(flags.test), unlabelled[0]];
    throw new Refusal("invalid", {
      en: `${name}, row ${row}: the label is blank. Write "none" for no label, or leave every label out to get only predictions.`,
      zh: `${name} 第 ${row} 行：标签为空。无标签请填写“无”；若只需预测，请将所有标签留空。`,
    });
  }

  const encoder = flags.encoder === undefined ? undefined : await openEncoder(userPath(flags.encoder));
  const { weights, answers, scores, unseenScores } = await evaluateClassifier({
    ...{ train, valid, test, encoder, seed: 1 },
    onStep: log,
  }).finally(() => encoder?.release());
  // A prediction is spelt as the training file first spells that label.
  const spellings = new Map(train.toReversed().map(({ label, written }) => [label, written]));
  const spell = (label: string | null): string => spellings.get(label) ?? label ?? "none";
  return {
    predictions: answers.map(({ label }) => spell(label)),
    metrics: { rows: test.length, ...(unlabelled.length === 0 && metricsOf(scores, unseenScores, spell)) },
    files: { "indicators.safetensors": weights },
  };
}

function metricsOf(all: Scores, unseen: Scores, spell: (label: string | null) => string): Evaluation["metrics"] {
  const repeated = all.rows - unseen.rows;
  return {
    accuracy: all.accuracy,
    macro_f1: all.macroF1,
    ece: all.calibrationError,
    repeated,
    ...(repeated > 0 && unseen.rows > 0 && { accuracy_unseen: unseen.accuracy, macro_f1_unseen: unseen.macroF1 }),
    ...Object.fromEntries(
      all.classes.filter(({ support }) => support > 0).map(({ label, f1 }) => [`f1 ${spell(label)}`, f1]),
    ),
  };
}
