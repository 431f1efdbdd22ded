import { hash, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { CALL_TIMEOUT_MS, MAX_MESSAGE_BYTES, WRONG_TOKEN } from "@teachline/domain/inference-protocol";
import type { Placing } from "@teachline/models/placement/placing";
import { Server } from "socket.io";
import { createHandlers } from "./handlers";
import { failure } from "./replies";
import type { EncoderPlace } from "./text/keep-encoder";
import type { Child } from "./text/start-child";
import { type Caller, createTextHandlers, type TextHandlers } from "./text/text-handlers";

export type ServiceOptions = {
  token: string;
  host: string;
  port: number;
  placing: Placing;
  encoder: EncoderPlace;
  startTextChild(): Child;
};
export type Service = { port: number; close(): Promise<void> };

// A client that has not shown the token by then is cut off.
const HANDSHAKE_TIMEOUT_MS = 10_000;

export async function startService(options: ServiceOptions): Promise<Service> {
  const { token, host, port, placing } = options;
  const http = createServer((_, response) => response.writeHead(404).end());
  const io = new Server(http, {
    transports: ["websocket"],
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    pingTimeout: CALL_TIMEOUT_MS,
    connectTimeout: HANDSHAKE_TIMEOUT_MS,
  });
  io.use((socket, next) => next(isToken(socket.handshake.auth.token, token) ? undefined : new Error(WRONG_TOKEN)));

  const text = createTextHandlers(options.startTextChild, options.encoder);
  const handlers: TextHandlers = { ...createHandlers(placing), ...text.handlers };
  io.on("connection", (socket) => {
    const leaving = new AbortController();
    socket.once("disconnect", () => leaving.abort());
    const caller: Caller = {
      signal: leaving.signal,
      tellProgress: (id, share) => void socket.emit("retrainProgress", { id, share }),
    };
    for (const [event, handle] of Object.entries(handlers)) {
      socket.on(event, async (...sent: unknown[]) => {
        const acknowledge = sent.pop();
        if (typeof acknowledge === "function") acknowledge(await handle(sent[0], caller).catch(failure));
      });
    }
  });

  await once(http.listen(port, host), "listening").catch((cause: NodeJS.ErrnoException) => {
    throw new Error(
      cause.code === "EADDRINUSE"
        ? `Port ${port} on ${host} is taken: stop what is using it, or set INFERENCE_PORT to another.`
        : `Cannot listen on port ${port} of ${host} (${cause.code}): check INFERENCE_HOST and INFERENCE_PORT.`,
      { cause },
    );
  });
  return {
    port: (http.address() as AddressInfo).port,
    close: async () => void (await Promise.all([io.close(), text.close()])),
  };
}

/** Digests have one length, so the time taken reveals neither the token's letters nor how many there are. */
function isToken(offered: unknown, token: string): boolean {
  const digest = (text: string): Buffer => hash("sha256", text, "buffer");
  return typeof offered === "string" && timingSafeEqual(digest(offered), digest(token));
}
