import { serialize } from "node:v8";
import type { ExplanationJob, Outlooks } from "@teachline/domain/explanation";
import { CALL_TIMEOUT_MS, MAX_MESSAGE_BYTES } from "@teachline/domain/inference-protocol";
import type { ScoringJob, ScoringResult } from "@teachline/domain/scoring";
import type { TextInference, TextUpkeep } from "@teachline/services/text-model/text-inference";
import { type Connection, openConnection } from "./inference-connection";
import { createTextClient } from "./text-client";

type Stored = { hash: string; json: string };

export type InferenceClient = TextInference &
  TextUpkeep &
  Pick<Connection, "status" | "close"> & {
    /** Rejects with an `unavailable` refusal when trying again later may help, and otherwise with a plain error. */
    score(model: Stored, jobs: ScoringJob[]): Promise<ScoringResult[]>;
    explain(model: Stored, job: ExplanationJob): Promise<Outlooks>;
  };

export function connectInference(service: { url: string; token: string }): InferenceClient {
  const connection = openConnection(service);
  const { socket, call, callModel, status, close } = connection;
  const timed = () => socket.timeout(CALL_TIMEOUT_MS);
  const loader =
    ({ hash, json }: Stored) =>
    () =>
      call(() => timed().emitWithAck("load", { hash, json }));

  return {
    ...createTextClient(connection),
    status,
    close,

    async score(model, jobs) {
      const batch = { hash: model.hash, jobs: serialize(jobs) };
      if (batch.jobs.length > MAX_MESSAGE_BYTES) {
        throw new Error(`A batch of ${batch.jobs.length} bytes is over the limit of ${MAX_MESSAGE_BYTES}: split it.`);
      }
      return callModel(() => timed().emitWithAck("score", batch), loader(model));
    },

    explain(model, job) {
      const request = { hash: model.hash, job: serialize(job) };
      return callModel(() => timed().emitWithAck("explain", request), loader(model));
    },
  };
}
