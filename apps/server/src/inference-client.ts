import { deserialize, serialize } from "node:v8";
import type { ExplanationJob, Outlooks } from "@teachline/domain/explanation";
import {
  CALL_TIMEOUT_MS,
  type InferenceEvents,
  type InferenceReply,
  type InferenceStatus,
  MAX_MESSAGE_BYTES,
  WRONG_TOKEN,
} from "@teachline/domain/inference-protocol";
import { Refusal } from "@teachline/domain/refusal";
import type { ScoringJob, ScoringResult } from "@teachline/domain/scoring";
import { io, type Socket } from "socket.io-client";

export type InferenceClient = {
  /** Rejects with an `unavailable` refusal when trying again later may help, and otherwise with a plain error. */
  score(model: { hash: string; json: string }, jobs: ScoringJob[]): Promise<ScoringResult[]>;
  explain(model: { hash: string; json: string }, job: ExplanationJob): Promise<Outlooks>;
  /** Null when the service is unreachable. */
  status(): Promise<InferenceStatus | null>;
  close(): void;
};

const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 500;
const CONNECTION_WAIT_MS = 2000;
const STATUS_TIMEOUT_MS = 5000;

const REASONS = {
  unreachable: { en: "The inference service cannot be reached.", zh: "无法连接推理服务。" },
  wrongToken: {
    en: "The inference service refused the token: INFERENCE_TOKEN must be the same on both sides.",
    zh: "推理服务拒绝了令牌：两端的 INFERENCE_TOKEN 必须一致。",
  },
  dropped: { en: "The connection to the inference service was lost.", zh: "与推理服务的连接已中断。" },
  silent: { en: "The inference service did not answer in time.", zh: "推理服务未在规定时间内响应。" },
};

/** A connection to the inference service that mends itself until it is closed. */
export function connectInference({ url, token }: { url: string; token: string }): InferenceClient {
  const socket: Socket<Record<never, never>, InferenceEvents> = io(url, {
    auth: { token },
    transports: ["websocket"],
    transportOptions: { websocket: { maxPayload: MAX_MESSAGE_BYTES } },
    forceNew: true,
    reconnectionDelay: FIRST_RETRY_MS,
    reconnectionDelayMax: LONGEST_RETRY_MS,
    timeout: STATUS_TIMEOUT_MS,
  });
  let closed = false;
  let tokenRefused = false;
  let retry: NodeJS.Timeout | undefined;

  // Socket.IO retries a lost transport by itself, but gives up once the other side has said no.
  function keepTrying(): void {
    clearTimeout(retry);
    if (!closed && !socket.active) retry = setTimeout(() => socket.connect(), LONGEST_RETRY_MS);
  }
  socket.on("disconnect", () => {
    tokenRefused = false;
    keepTrying();
  });
  socket.on("connect_error", (error) => {
    tokenRefused = error.message === WRONG_TOKEN;
    keepTrying();
  });

  async function connected(waitMs: number): Promise<void> {
    if (!socket.connected && !closed) {
      await new Promise<void>((resolve) => {
        const done = (): void => {
          clearTimeout(timer);
          socket.off("connect", done);
          resolve();
        };
        const timer = setTimeout(done, waitMs);
        socket.on("connect", done);
      });
    }
    if (!socket.connected) throw new Refusal("unavailable", tokenRefused ? REASONS.wrongToken : REASONS.unreachable);
  }

  async function call<Value>(send: () => Promise<InferenceReply<Value>>): Promise<InferenceReply<Value>> {
    await connected(CONNECTION_WAIT_MS);
    return send().catch(() => {
      throw new Refusal("unavailable", socket.connected ? REASONS.silent : REASONS.dropped);
    });
  }

  /** Sends the model only to a service that turns out not to have it. */
  async function callModel<Value>(
    { hash, json }: { hash: string; json: string },
    send: () => Promise<InferenceReply<Uint8Array>>,
  ): Promise<Value> {
    let reply = await call(send);
    if (!reply.ok && reply.error === "unknown-model") {
      unwrap(await call(() => socket.timeout(CALL_TIMEOUT_MS).emitWithAck("load", { hash, json })));
      reply = await call(send);
    }
    return deserialize(unwrap(reply));
  }

  return {
    async score(model, jobs) {
      const batch = { hash: model.hash, jobs: serialize(jobs) };
      if (batch.jobs.length > MAX_MESSAGE_BYTES) {
        throw new Error(`A batch of ${batch.jobs.length} bytes is over the limit of ${MAX_MESSAGE_BYTES}: split it.`);
      }
      return callModel(model, () => socket.timeout(CALL_TIMEOUT_MS).emitWithAck("score", batch));
    },

    explain(model, job) {
      const request = { hash: model.hash, job: serialize(job) };
      return callModel(model, () => socket.timeout(CALL_TIMEOUT_MS).emitWithAck("explain", request));
    },

    status: () =>
      connected(LONGEST_RETRY_MS)
        .then(() => socket.timeout(STATUS_TIMEOUT_MS).emitWithAck("status"))
        .then(unwrap<InferenceStatus>)
        .catch(() => null),

    close(): void {
      closed = true;
      clearTimeout(retry);
      socket.disconnect();
    },
  };
}

function unwrap<Value>(reply: InferenceReply<Value>): Value {
  if (reply.ok) return reply.value;
  // The service restarted between loading the model and scoring with it.
  if (reply.error === "unknown-model") throw new Refusal("unavailable", REASONS.dropped);
  throw new Error(`The inference service failed: ${reply.message}`);
}
