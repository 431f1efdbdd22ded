import { deserialize } from "node:v8";
import {
  type InferenceEvents,
  type InferenceNotices,
  type InferenceReply,
  type InferenceStatus,
  MAX_MESSAGE_BYTES,
  type TextEvents,
  WRONG_TOKEN,
} from "@teachline/domain/inference-protocol";
import { Refusal } from "@teachline/domain/refusal";
import { io, NodeWebSocket, type Socket } from "socket.io-client";

type Send<Value> = () => Promise<InferenceReply<Value>>;

export type Connection = {
  url: string;
  socket: Socket<InferenceNotices, InferenceEvents & TextEvents>;
  /** Rejects with an `unavailable` refusal when no answer comes. */
  call<Value>(send: Send<Value>): Promise<InferenceReply<Value>>;
  /** Loads the model only into a service that turns out not to have it, and unpacks the answer. */
  callModel<Value>(send: Send<Uint8Array>, load: Send<unknown>): Promise<Value>;
  /** Null when the service is unreachable. */
  status(): Promise<InferenceStatus | null>;
  close(): void;
};

const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 500;
const CONNECTION_WAIT_MS = 2000;
const STATUS_TIMEOUT_MS = 5000;

export const REASONS = {
  unreachable: { en: "The inference service cannot be reached.", zh: "无法连接推理服务。" },
  wrongToken: {
    en: "The inference service refused the token: INFERENCE_TOKEN must be the same on both sides.",
    zh: "推理服务拒绝了令牌：两端的 INFERENCE_TOKEN 必须一致。",
  },
  dropped: { en: "The connection to the inference service was lost.", zh: "与推理服务的连接已中断。" },
  silent: { en: "The inference service did not answer in time.", zh: "推理服务未在规定时间内响应。" },
  noEncoder: { en: "No inference service with the encoder can be reached.", zh: "无法连接具备编码器的推理服务。" },
};

/**
 * A browser masks its frames so that a page cannot fool a proxy (RFC 6455, 10.3). Between our own programs that only
 * costs a pass over every byte at each end, which both skip when the mask is left at zero.
 */
class UnmaskedWebSocket extends NodeWebSocket {
  override createSocket(uri: string, protocols: string | string[] | undefined, options: object): unknown {
    return super.createSocket(uri, protocols, { ...options, generateMask: () => {} });
  }
}

/** A connection to the inference service that mends itself until it is closed. */
export function openConnection({ url, token }: { url: string; token: string }): Connection {
  const socket: Connection["socket"] = io(url, {
    auth: { token },
    transports: [UnmaskedWebSocket],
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

  return {
    url,
    socket,
    call,

    async callModel(send, load) {
      let reply = await call(send);
      if (!reply.ok && reply.error === "unknown-model") {
        unwrap(await load());
        reply = await call(send);
      }
      return deserialize(unwrap(reply));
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

export function unwrap<Value>(reply: InferenceReply<Value>): Value {
  if (reply.ok) return reply.value;
  if (reply.error === "refused") throw new Refusal(reply.kind, reply.text);
  // The service restarted between loading the model and scoring with it.
  if (reply.error === "unknown-model") throw new Refusal("unavailable", REASONS.dropped);
  throw new Error(`The inference service failed: ${reply.message}`);
}
