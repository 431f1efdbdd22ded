import type { TextEvents } from "@teachline/domain/inference-protocol";
import { TEXT_TASKS } from "@teachline/domain/text-models";
import { z } from "zod";
import { type EncoderPlace, keepEncoder } from "./keep-encoder";
import type { Reply } from "./requests";
import { askAlone, type Child } from "./start-child";
import { openTextQueue } from "./text-queue";

const bytes = z.instanceof(Uint8Array);
const lane = z.enum(["live", "bulk"]);
const loadRequest = z.object({
  task: z.enum(TEXT_TASKS),
  hash: z.string(),
  encoderId: z.string().nullable(),
  weights: bytes,
  lane,
});
const readRequest = z.object({ hash: z.string(), texts: bytes, lane });
const retrainRequest = z.object({ id: z.string(), job: bytes });
const cancelRequest = retrainRequest.pick({ id: true });

/** `signal` is aborted when the caller's connection ends. */
export type Caller = { signal: AbortSignal; tellProgress(id: string, share: number): void };

export type TextHandlers = Record<keyof TextEvents, (request: unknown, caller: Caller) => Promise<Reply>>;

/** Every piece of text work happens in a child, so that this process is always free to score. */
export function createTextHandlers(
  start: () => Child,
  place: EncoderPlace,
): { handlers: TextHandlers; close(): Promise<void> } {
  const closing = new AbortController();
  const queue = openTextQueue(start);
  const encoder = keepEncoder(place, start, closing.signal);
  const retrainings = new Map<string, AbortController>();
  const done = (): Reply => ({ ok: true, value: null });

  const handlers: TextHandlers = {
    async loadText(request, { signal }) {
      const { lane, ...model } = loadRequest.parse(request);
      return queue.ask({ kind: "load", ...model }, lane, signal);
    },

    async readTexts(request, { signal }) {
      const { lane, ...call } = readRequest.parse(request);
      return queue.ask({ kind: "read", ...call }, lane, signal);
    },

    encoderStatus: async () => ({ ok: true, value: await encoder.status() }),
    fetchEncoder: () => encoder.fetch().then(done),
    cancelFetch: () => encoder.cancel().then(done),

    async retrain(request, caller) {
      const { id, job } = retrainRequest.parse(request);
      const cancelling = new AbortController();
      const cancel = (): void => cancelling.abort();
      const onProgress = (share: number): void => caller.tellProgress(id, share);
      retrainings.set(id, cancelling);
      caller.signal.addEventListener("abort", cancel);
      try {
        return await askAlone(start, { kind: "retrain", job }, { signal: cancelling.signal, onProgress });
      } finally {
        caller.signal.removeEventListener("abort", cancel);
        retrainings.delete(id);
      }
    },

    async cancelRetraining(request) {
      retrainings.get(cancelRequest.parse(request).id)?.abort();
      return done();
    },
  };

  return {
    handlers,
    async close() {
      closing.abort();
      await Promise.all([queue.close(), encoder.cancel()]);
    },
  };
}
