import type { Device, InferenceReply } from "@teachline/domain/inference-protocol";
import type { TextTask } from "@teachline/domain/text-models";

export type ChildSettings = { device: Device; threads: number; encoderDir: string };

/** Texts, jobs and answers stay packed, so that the process which scores only passes bytes along. */
export type Request =
  | { kind: "load"; task: TextTask; hash: string; encoderId: string | null; weights: Uint8Array }
  | { kind: "read"; hash: string; texts: Uint8Array }
  | { kind: "retrain"; job: Uint8Array }
  | { kind: "check-encoder" }
  | { kind: "fetch-encoder" };

export type Reply = InferenceReply<unknown>;

/** `progress` is a share from 0 to 1. */
export type FromChild = { progress: number } | { reply: Reply };
