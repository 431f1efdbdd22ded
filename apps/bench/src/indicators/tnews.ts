import type { Candidate } from "@teachline/domain/indicators";
import type { Encoder } from "@teachline/models/encoder/encoder";
import { borrowVectors } from "@teachline/models/indicators/borrow-vectors";
import { answerAll, scoreAnswers } from "@teachline/models/indicators/evaluate-classifier";
import { readModel, writeModel } from "@teachline/models/indicators/model";
import { RECIPE } from "@teachline/models/indicators/recipe";
import { type Training, trainClassifier, VALIDATION_SHARE } from "@teachline/models/indicators/train-classifier";
import { holdOut, without } from "@teachline/models/learning/hold-out";
import { seededRandom } from "@teachline/stats/random";
import { trainSkipGram } from "@teachline/text/skip-gram";
import { allWords, words } from "@teachline/text/words";
import { askPeer } from "../harness/ask-peer";
import { percent } from "../harness/text-models";
import { readThesaurus, readTnews } from "./public-sets";
import { ONE_THREAD, SEED } from "./workbench";

/** What two cores encode in a few minutes. */
const ENCODED = { train: 22_500, valid: 2500 };

export const TNEWS_RUNS = [
  "small",
  "no-augmentation",
  "no-attention",
  "neither",
  "borrowed",
  "full",
  "fasttext",
] as const;
type Run = (typeof TNEWS_RUNS)[number];

/** Trains on nine tenths of `train`, chooses on the rest, and reports on `dev` with and without its repeated titles. */
export async function benchTnews(
  folder: string,
  encoder: Encoder,
  runs: readonly Run[],
  python?: string,
): Promise<void> {
  const [all, test] = [await readTnews(folder, "train"), await readTnews(folder, "dev")];
  const { kept: train, held: valid } = holdOut(all, VALIDATION_SHARE);
  const labels = [...new Set(all.map(({ label }) => label))];
  const table: Record<string, object> = {};
  function record(name: string, answers: Candidate<string>[], validation: number): void {
    const scores = scoreAnswers(labels, answers, test);
    const unseen = without(
      test.map((row, at) => ({ ...row, answer: answers[at] as Candidate<string> })),
      all,
    );
    const fresh = scoreAnswers(
      labels,
      unseen.map(({ answer }) => answer),
      unseen,
    );
    table[name] = {
      validation: percent(validation),
      accuracy: percent(scores.accuracy),
      "macro-F1": percent(scores.macroF1),
      [`accuracy, ${fresh.rows} unseen`]: percent(fresh.accuracy),
      "macro-F1, unseen": percent(fresh.macroF1),
      ...(runs.includes(name as Run) && { ECE: percent(scores.calibrationError) }),
    };
    console.log(name, JSON.stringify(table[name]));
  }

  const ours = runs.filter((run) => run !== "fasttext");
  const learned = trainSkipGram(ours.length > 0 ? train.map(({ text }) => words(text)) : [], seededRandom(SEED));
  const shared = { train, valid, learned, thesaurus: await readThesaurus(folder), seed: SEED, onStep: console.log };
  for (const run of ours) {
    const training = { ...shared, ...(await changesOf(run, encoder, valid)) };
    const model = readModel(writeModel(await trainClassifier(training)));
    for (const [name, variant] of Object.entries({
      [run]: model,
      [`${run}, network alone`]: { ...model, voteWeight: 0, temperature: 1 },
    })) {
      const { accuracy } = scoreAnswers(labels, await answerAll(variant, training.valid, training), training.valid);
      record(name, await answerAll(variant, test, training), accuracy);
    }
  }
  if (python && runs.includes("fasttext")) {
    const cut = (rows: typeof test): object[] => rows.map(({ text, label }) => ({ words: allWords(text), label }));
    const given = { train: cut(train), valid: cut(valid), test: cut(test) };
    const [peer] = await askPeer<{ validation: number; settings: string; labels: string[] }>(
      python,
      "fast_text.py",
      given,
      ONE_THREAD,
    );
    record(
      `fastText (${peer.settings})`,
      peer.labels.map((label) => ({ label, confidence: 0 })),
      peer.validation,
    );
  }
  console.table(table);
}

async function changesOf(run: Run, encoder: Encoder, valid: Training["train"]): Promise<Partial<Training>> {
  if (run === "no-augmentation") return { recipe: { maxCopies: 0 } };
  if (run === "no-attention") return { recipe: { attentionWidth: 0 } };
  if (run === "neither") return { recipe: { maxCopies: 0, attentionWidth: 0 } };
  if (run === "borrowed") return { borrowed: await borrowVectors(encoder, RECIPE.width, seededRandom(SEED)) };
  return run === "full" ? { encoder, encodedRows: ENCODED.train, valid: valid.slice(0, ENCODED.valid) } : {};
}
