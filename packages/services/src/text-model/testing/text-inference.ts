import { existsSync } from "node:fs";
import { join } from "node:path";
import { tinyClassifier } from "@teachline/models/indicators/testing/tiny-classifier";
import { openTextModel } from "@teachline/models/text-models/open-text-model";
import { retrainTextModel } from "@teachline/models/text-models/retrain-text-model";
import { readShippedWeights, shippedModels } from "../shipped";

const ROOT = join(import.meta.dirname, "../../../../..");
const readers = new Map();
let tiny: Promise<Uint8Array> | undefined;

const shippedModel = shippedModels((task, size) => {
  if (task === "indicators" && !existsSync(join(ROOT, "weights/indicators-small.safetensors"))) {
    tiny ??= tinyClassifier();
    return tiny;
  }
  return readShippedWeights(ROOT, task, size);
});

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
