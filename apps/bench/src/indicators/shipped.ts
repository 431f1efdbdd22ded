import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { groupBy } from "@teachline/domain/group-by";
import { type CorpusRow, readCorpus } from "@teachline/formats/indicators/read-corpus";
import type { Encoder } from "@teachline/models/encoder/encoder";
import { borrowVectors } from "@teachline/models/indicators/borrow-vectors";
import { openClassifier } from "@teachline/models/indicators/classifier";
import { scoreAnswers } from "@teachline/models/indicators/evaluate-classifier";
import { writeModel } from "@teachline/models/indicators/model";
import { RECIPE } from "@teachline/models/indicators/recipe";
import { trainClassifier, VALIDATION_SHARE } from "@teachline/models/indicators/train-classifier";
import { holdOut } from "@teachline/models/learning/hold-out";
import { APP_ROOT } from "@teachline/server/runtime/paths";
import { seededRandom } from "@teachline/stats/random";
import { sentences } from "@teachline/text/sentences";
import { trainSkipGram } from "@teachline/text/skip-gram";
import { words } from "@teachline/text/words";
import { mean } from "simple-statistics";
import { percent } from "../harness/text-models";
import { nearCopyOf } from "./near-copies";
import { readLaws, readThesaurus, readValueCsv } from "./public-sets";
import { readTerms } from "./read-terms";
import { SEED } from "./workbench";

export const SIZES = ["small", "full"] as const;
type Size = (typeof SIZES)[number];

/** Keeps the weights under 8 MB. */
const MIN_WORD_COUNT = 6;
const NOTICE =
  "Trained on Teachline's model-labelled corpus, with word vectors from ValueCSV (CC BY 4.0) and Chinese laws, synonyms from " +
  "Chinese Open Wordnet (Francis Bond and Shan Wang) and embeddings of multilingual BERT (Google, Apache 2.0). See docs/indicator-models.md.";

export const weightsPath = (size: Size): string => join(APP_ROOT, `weights/indicators-${size}.safetensors`);
export const corpus = (part: "train" | "test"): Promise<CorpusRow[]> =>
  readCorpus(join(APP_ROOT, "corpora/indicators", part));

export async function trainShipped(folder: string, encoder: Encoder, sizes: readonly Size[]): Promise<void> {
  const { kept: train, held: valid } = holdOut(await corpus("train"), VALIDATION_SHARE);
  const news = (await readValueCsv(folder)).flatMap(({ text }) => sentences(text));
  const texts = [...train.map(({ text }) => text), ...(await readLaws(folder)), ...news];
  const shared = {
    ...{ train, valid, seed: SEED, onStep: console.log },
    learned: trainSkipGram(seededRandom(SEED).shuffle(texts).map(words), seededRandom(SEED), {
      minCount: MIN_WORD_COUNT,
    }),
    borrowed: await borrowVectors(encoder, RECIPE.width, seededRandom(SEED)),
    lessons: await readTerms(),
    thesaurus: await readThesaurus(folder),
  };
  for (const size of sizes) {
    const model = await trainClassifier({ ...shared, encoder: size === "full" ? encoder : undefined });
    await writeFile(weightsPath(size), writeModel({ ...model, notice: NOTICE }));
  }
  await scoreShipped(encoder, sizes, valid);
}

/** Through the code that serves, so a sentence that it skips counts as none. */
export async function scoreShipped(encoder: Encoder, sizes: readonly Size[], given?: CorpusRow[]): Promise<void> {
  const rows = given ?? (await corpus("test"));
  const isNearCopy = nearCopyOf(await corpus("train"));
  const table: Record<string, object> = {};
  const byClass: Record<string, object> = {};
  for (const size of sizes) {
    const weights = await readFile(weightsPath(size));
    const classifier = await openClassifier(weights, { encoder });
    const answers = await classifier.classify(rows.map(({ text }) => text));
    const answered = rows.map((row, at) => ({ ...row, answer: answers[at] as (typeof answers)[0] }));
    const scoresOf = (part: typeof answered) =>
      scoreAnswers(
        [...classifier.labels, null],
        part.map(({ answer }) => answer),
        part,
      );
    const parts = {
      all: answered,
      ...Object.fromEntries(groupBy(answered, ({ language }) => language)),
      ...(!given && { "no near-copies": answered.filter(({ text }) => !isNearCopy(text)) }),
    };
    for (const [name, part] of Object.entries(parts)) {
      const noneShare = (kind: string): number =>
        percent(
          mean(
            part
              .filter((row) => row.label === null && row.kind === kind)
              .map(({ answer }) => Number(answer.label === null)),
          ),
        );
      const { macroF1, accuracy, calibrationError } = scoresOf(part);
      table[`${size}, ${name}`] = {
        ...{
          rows: part.length,
          "macro-F1": percent(macroF1),
          accuracy: percent(accuracy),
          ECE: percent(calibrationError),
        },
        ...{ "technical as none": noneShare(""), "general as none": noneShare("general") },
        skipped: part.filter(({ answer }) => answer.skipped).length,
      };
    }
    for (const { label, f1 } of scoresOf(answered).classes)
      byClass[label ?? "none"] = { ...byClass[label ?? "none"], [size]: percent(f1) };
    console.log(`${size}: ${(weights.length / 1e6).toFixed(1)} MB`);
    await classifier.release();
  }
  console.log(`The model-labelled ${given ? "validation" : "test"} sentences, in per cent:`);
  console.table(table);
  console.table(byClass);
}
