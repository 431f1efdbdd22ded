import type { FeedAnswer } from "@teachline/domain/feed";
import { Refusal } from "@teachline/domain/refusal";
import { readPlainEvents } from "@teachline/formats/feeds/read-plain-events";
import { readStatements } from "@teachline/formats/feeds/xapi/read-statements";
import { ACCESS_CACHE_MS } from "@teachline/services/access/access-cache";
import type { Context } from "@teachline/services/context";
import { takeEvents } from "@teachline/services/feed/take-events";
import { type Credentials, checkKey } from "@teachline/services/key/check-key";
import type { Namespace, Socket } from "socket.io";
import { readCredentials } from "./credentials";
import { explainFailure } from "./explain-failure";

const READERS = new Map([
  ["statements", readStatements],
  ["events", readPlainEvents],
]);

function credentialsOf({ handshake: { auth, headers } }: Socket): Credentials | null {
  if (typeof auth.secret !== "string") return readCredentials(headers.authorization);
  return { key: auth.key, secret: auth.secret };
}

/** Takes messages from sockets that hold a key, and acknowledges each after its commit. */
export function serveFeedSocket(services: Context, namespace: Namespace): void {
  const check = (socket: Socket) => checkKey(services, credentialsOf(socket), "feed");

  namespace.use((socket, next) => {
    check(socket).then(
      () => next(),
      (failure) => {
        const { error } = explainFailure(failure);
        // A client gives up when it is refused, but tries again when the connection drops.
        if (failure instanceof Refusal) next(new Error(error));
        else socket.conn.close();
      },
    );
  });

  async function take(socket: Socket, name: string, body: unknown): Promise<FeedAnswer> {
    try {
      const read = READERS.get(name);
      if (!read) return { ok: false, status: 404, error: "The messages are “statements” and “events”." };
      return { ok: true, ids: await takeEvents(services, await check(socket), () => read(body)) };
    } catch (failure) {
      return { ok: false, ...explainFailure(failure) };
    }
  }

  namespace.on("connection", (socket) => {
    socket.onAny(async (name, ...parts) => {
      const acknowledge = typeof parts.at(-1) === "function" ? parts.pop() : undefined;
      const answer = await take(socket, name, parts[0]);
      acknowledge?.(answer);
    });
    const recheck = (): void =>
      void check(socket).catch((failure) => failure instanceof Refusal && socket.disconnect());
    const timer = setInterval(recheck, ACCESS_CACHE_MS);
    socket.on("disconnect", () => clearInterval(timer));
  });
}
