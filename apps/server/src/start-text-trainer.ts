import type { Context } from "@teachline/services/context";
import { retrainWaiting } from "@teachline/services/text-model/retrain-waiting";
import type { InferenceClient } from "./inference-client";
import { logFailure } from "./log";

/** `wake` takes up a waiting run, and returns at once. As a chore it finds those that a restart cut short. */
export function startTextTrainer(
  context: Context,
  inference: InferenceClient,
): { wake(): Promise<void>; stop(): Promise<void> } {
  const stopping = new AbortController();
  let working: Promise<void> | undefined;
  return {
    async wake() {
      if (stopping.signal.aborted) return;
      working ??= retrainWaiting(context, inference, stopping.signal)
        .catch(logFailure)
        .finally(() => {
          working = undefined;
        });
    },
    async stop() {
      stopping.abort();
      await working;
    },
  };
}
