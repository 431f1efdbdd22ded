import type { TaggedText } from "@teachline/domain/entities";
import type { LabelledText } from "@teachline/domain/indicators";
import type { TextTask } from "@teachline/domain/text-models";
import { type Encoder, openEncoder } from "@teachline/models/encoder/encoder";
import { readTagger } from "@teachline/models/entities/tagger-model";
import { OVER_OWN_EMBEDDINGS } from "@teachline/models/entities/training/recipes";
import { trainTagger } from "@teachline/models/entities/training/train-tagger";
import { toExamples } from "@teachline/models/indicators/examples";
import { learn } from "@teachline/models/indicators/learn";
import { readModel } from "@teachline/models/indicators/model";
import { recipeFor } from "@teachline/models/indicators/recipe";
import { openTextModel } from "@teachline/models/text-models/open-text-model";
import type { Precision } from "@teachline/models/weights/safetensors";
import { repeating, type Workload } from "./workload";

/** Without a precision, each device has the one that the product gives it. */
export type EncoderSource = { folder: string; precision?: Precision };

const NAMES = { entities: "tagger", indicators: "classifier" };

/** From texts to answers. The encoder runs on the same device as its head. */
export function reading(
  task: TextTask,
  weights: Uint8Array,
  texts: { text: string }[],
  over?: EncoderSource,
): Workload {
  return {
    name: `${NAMES[task]}, ${over ? "full" : "small"}`,
    count: texts.length,
    unit: "texts",
    run: repeating(
      async (device) => {
        const encoder: Encoder | undefined = over && (await openEncoder(over.folder, { ...over, device }));
        const { read, release } = await openTextModel(task, weights, { device, encoder });
        return { read, release: () => release().then(encoder?.release) };
      },
      ({ read }) => read(texts.map(({ text }) => ({ text }))),
    ),
  };
}

export function encoding({ folder, precision }: EncoderSource, texts: { text: string }[]): Workload {
  return {
    name: "encoder",
    count: texts.length,
    unit: "texts",
    run: repeating(
      (device) => openEncoder(folder, { device, precision }),
      ({ encode, tokenizer }) => Promise.all(texts.map(({ text }) => encode(tokenizer.tokenize(text).ids))),
    ),
  };
}

/** A lap is an epoch over the texts, on from the given weights. */
export function taggerTraining(weights: Uint8Array, texts: TaggedText[]): Workload {
  return {
    name: "tagger, training",
    count: texts.length,
    unit: "texts",
    async run(device, epochs, onEpoch) {
      await trainTagger(readTagger(weights), { ...OVER_OWN_EMBEDDINGS, texts, seed: 1, device, epochs, onEpoch });
    },
  };
}

export function classifierTraining(weights: Uint8Array, rows: LabelledText[]): Workload {
  return {
    name: "classifier, training",
    count: rows.length,
    unit: "texts",
    async run(device, epochs, onEpoch) {
      const model = readModel(weights);
      const recipe = { ...recipeFor(rows.length), maxCopies: 0, epochs };
      await learn(model, { examples: await toExamples(rows, model.labels), recipe, seed: 1, device, onEpoch });
    },
  };
}
