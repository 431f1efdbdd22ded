import { join } from "node:path";
import { tinyTagger } from "@teachline/models/entities/testing/tiny-tagger";
import { tinyClassifier } from "@teachline/models/indicators/testing/tiny-classifier";
import { openTextModel } from "@teachline/models/text-models/open-text-model";
import { retrainTextModel } from "@teachline/models/text-models/retrain-text-model";
import { readShippedWeights, shippedModels } from "../shipped";

const ROOT = join(import.meta.dirname, "../../../../..");
const readers = new Map();
const tiny = new Map();

/** Weights that know only the few examples of their own test helpers, and retrain in a second. */
export const tinyModel = shippedModels((task) => {
  if (!tiny.has(task)) tiny.set(task, task === "entities" ? tinyTagger() : tinyClassifier());
  return tiny.get(task);
});

const shippedModel = shippedModels((task, size) => readShippedWeights(ROOT, task, size));

/** The shipped small models in this process, with no encoder, remembering the calls that they were sent. */
export function openTextInference(overrides = {}) {
  const calls = [];
  return {
    calls,
    shippedModel,
    encoderStatus: async () => ({ state: "absent", configured: false, doneBytes: 0, totalBytes: 1, problem: null }),
    fetchEncoder: async () => {},
    cancelFetch: async () => {},
    async readTexts({ task, hash, weights }, texts, lane) {
      calls.push({ task, texts, lane });
      if (!readers.has(hash))
        readers.set(
          hash,
          weights().then((bytes) => openTextModel(task, bytes)),
        );
      return (await readers.get(hash)).read(texts);
    },
    retrain: (job, { onProgress }) => retrainTextModel({ ...job, rehearsal: [] }, { onProgress }),
    ...overrides,
  };
}
