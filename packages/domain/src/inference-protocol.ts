import type { ScoringJob, ScoringResult } from "./scoring";

export const DEVICES = ["cpu", "cuda", "webgpu"] as const;
export type Device = (typeof DEVICES)[number];

export type InferenceStatus = { device: Device };

export type InferenceReply<Value> =
  { ok: true; value: Value } | { ok: false; error: "unknown-model" | "failed"; message: string };

type Acknowledge<Value> = (reply: InferenceReply<Value>) => void;

/** What the inference service answers over Socket.IO, to clients whose handshake has `auth: { token }`. */
export type InferenceEvents = {
  status: (acknowledge: Acknowledge<InferenceStatus>) => void;
  /** `json` is a model as stored; `hash` is the SHA-256 of that text, in hex. */
  load: (model: { hash: string; json: string }, acknowledge: Acknowledge<null>) => void;
  score: (batch: { hash: string; jobs: ScoringJob[] }, acknowledge: Acknowledge<ScoringResult[]>) => void;
};
