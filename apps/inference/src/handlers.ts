import { deserialize, serialize } from "node:v8";
import type { Device, InferenceEvents, InferenceReply } from "@teachline/domain/inference-protocol";
import { hashModel } from "@teachline/models/model";
import { createScorer } from "@teachline/models/scoring/scorer";
import { z } from "zod";
import { ModelCache } from "./model-cache";

// The model in use, the one that replaces it, and room for a backtest or a rollback.
const MODELS_KEPT = 4;

const loadRequest = z.object({ hash: z.string(), json: z.string() });
const scoreRequest = z.object({ hash: z.string(), jobs: z.instanceof(Uint8Array) });

export type Handlers = Record<keyof InferenceEvents, (request: unknown) => Promise<InferenceReply<unknown>>>;

export function createHandlers(device: Device): Handlers {
  const scorers = new ModelCache<Awaited<ReturnType<typeof createScorer>>>(MODELS_KEPT);
  return {
    status: async () => ({ ok: true, value: { device } }),

    async load(request) {
      const { hash, json } = loadRequest.parse(request);
      if (hashModel(json) !== hash) throw new Error(`The model's text does not have the hash ${hash}.`);
      await scorers.load(hash, () => createScorer(JSON.parse(json), device));
      return { ok: true, value: null };
    },

    async score(request) {
      const { hash, jobs } = scoreRequest.parse(request);
      if (!scorers.has(hash)) return { ok: false, error: "unknown-model", message: `Load the model ${hash} first.` };
      return { ok: true, value: serialize(await scorers.use(hash, (scorer) => scorer.score(deserialize(jobs)))) };
    },
  };
}
