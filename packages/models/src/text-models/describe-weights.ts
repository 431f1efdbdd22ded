import { hash } from "node:crypto";
import type { TextTask } from "@teachline/domain/text-models";

export function hashWeights(weights: Uint8Array): string {
  return hash("sha256", weights);
}

/** The encoder that the weights were trained on, or null if they need none. Refuses weights of another kind. */
export async function encoderIdOf(task: TextTask, weights: Uint8Array): Promise<string | null> {
  if (task === "entities") return (await import("../entities/tagger-model")).readTagger(weights).encoderId ?? null;
  return (await import("../indicators/model")).readModel(weights).encoderId;
}
