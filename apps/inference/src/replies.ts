import type { InferenceReply } from "@teachline/domain/inference-protocol";
import { Refusal } from "@teachline/domain/refusal";
import { z } from "zod";

export function failure(error: Error): InferenceReply<never> {
  if (error instanceof Refusal) return { ok: false, error: "refused", kind: error.kind, text: error.text };
  return { ok: false, error: "failed", message: error instanceof z.ZodError ? z.prettifyError(error) : error.message };
}

export function unknownModel(hash: string): InferenceReply<never> {
  return { ok: false, error: "unknown-model", message: `Load the model ${hash} first.` };
}
