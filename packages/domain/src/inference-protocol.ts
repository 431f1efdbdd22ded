import type { Localized } from "./locale";
import type { RefusalKind } from "./refusal";
import type { EncoderStatus, Lane, TextTask } from "./text-models";

export const DEVICES = ["cpu", "cuda", "webgpu"] as const;
export type Device = (typeof DEVICES)[number];

/** What `INFERENCE_DEVICE` may be. With the first two, each model gets the CPU or the accelerator, whichever is faster. */
export const DEVICE_CHOICES = ["auto", "auto-webgpu", ...DEVICES] as const;
export type DeviceChoice = (typeof DEVICE_CHOICES)[number];

export const SCORING_MODELS = ["tracer", "tracer-batches", "forecaster", "forecaster-batches"] as const;
/** Each has a device of its own. */
export const PLACED_MODELS = [
  ...SCORING_MODELS,
  "entities-small",
  "entities-full",
  "indicators-small",
  "indicators-full",
  "encoder",
] as const;
export type PlacedModel = (typeof PLACED_MODELS)[number];

/** Where there is a choice of device, a model is missing until it is first loaded. */
export type Placement = Partial<Record<PlacedModel, Device>>;

/** `device` is an accelerator if any part of scoring runs on one. */
export type InferenceStatus = { device: Device; models: Placement };

export type InferenceReply<Value> =
  | { ok: true; value: Value }
  | { ok: false; error: "unknown-model" | "failed"; message: string }
  | { ok: false; error: "refused"; kind: RefusalKind; text: Localized };

type Acknowledge<Value> = (reply: InferenceReply<Value>) => void;

/** What the inference service answers over Socket.IO, to clients whose handshake has `auth: { token }`. */
export type InferenceEvents = {
  status: (acknowledge: Acknowledge<InferenceStatus>) => void;
  /** `json` is a model as stored; `hash` is the SHA-256 of that text, in hex. */
  load: (model: { hash: string; json: string }, acknowledge: Acknowledge<null>) => void;
  /**
   * `jobs` is a `ScoringJob[]` and the answer a `ScoringResult[]`, each packed whole by `serialize` of `node:v8`:
   * Socket.IO sends every nested binary as a frame of its own, and drops a connection that sends more than ten.
   */
  score: (batch: { hash: string; jobs: Uint8Array }, acknowledge: Acknowledge<Uint8Array>) => void;
  /** `job` is an `ExplanationJob` and the answer its `Outlooks`, packed likewise. */
  explain: (request: { hash: string; job: Uint8Array }, acknowledge: Acknowledge<Uint8Array>) => void;
};

/** What it answers about text, all of which it works on in child processes. */
export type TextEvents = {
  /** `hash` is the SHA-256 of `weights`, in hex. */
  loadText: (
    model: { task: TextTask; hash: string; encoderId: string | null; weights: Uint8Array; lane: Lane },
    acknowledge: Acknowledge<null>,
  ) => void;
  /** `texts` is a `TextInput[]` and the answer holds one of `TextAnswers` for each, packed as a batch is. */
  readTexts: (call: { hash: string; texts: Uint8Array; lane: Lane }, acknowledge: Acknowledge<Uint8Array>) => void;
  encoderStatus: (acknowledge: Acknowledge<EncoderStatus>) => void;
  /** The one event that makes the service call outside. It is answered once the download has begun. */
  fetchEncoder: (acknowledge: Acknowledge<null>) => void;
  cancelFetch: (acknowledge: Acknowledge<null>) => void;
  /** `job` is a packed `RetrainingJob`, answered when it is done. It ends with its caller's connection. */
  retrain: (run: { id: string; job: Uint8Array }, acknowledge: Acknowledge<Uint8Array>) => void;
  cancelRetraining: (run: { id: string }, acknowledge: Acknowledge<null>) => void;
};

/** What the service says unasked. `share` runs from 0 to 1. */
export type InferenceNotices = { retrainProgress: (run: { id: string; share: number }) => void };

/** The message with which the service turns down a handshake. */
export const WRONG_TOKEN = "wrong-token";

/** The largest batch, or batch of results, that may cross the socket. */
export const MAX_MESSAGE_BYTES = 256 * 2 ** 20;

/** How long one call may take. A run blocks the service, so its heartbeat may be as late as this too. */
export const CALL_TIMEOUT_MS = 180_000;
