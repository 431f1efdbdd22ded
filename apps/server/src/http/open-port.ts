import { once } from "node:events";
import { createServer, type IncomingMessage, type RequestListener, type ServerResponse } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import type { Duplex } from "node:stream";
import { Refusal } from "@teachline/domain/refusal";
import { within } from "../monitoring/within";
import type { Config } from "../runtime/config";
import { answerHealth, HEALTH_PATHS } from "./health";
import { pathOf } from "./path-of";

const CLOSE_GRACE_MS = 3000;
const HOLD_MS = 10_000;
// Longer than the idle time of common proxies, which would otherwise reuse a connection just as it closes.
const KEEP_ALIVE_MS = 65_000;

export type UpgradeListener = (request: IncomingMessage, socket: Duplex, head: Buffer) => void;

export type Port = {
  url: string;
  loopbackOnly: boolean;
  /** Until this is called, requests are told that the server is starting. */
  serve(onRequest: RequestListener, onUpgrade: UpgradeListener): void;
  /** Lets requests under way finish, for a few seconds. */
  close(): Promise<void>;
};

export async function openPort({ host, port }: Pick<Config, "host" | "port">): Promise<Port> {
  let onRequest: RequestListener | undefined;
  let markServing = (): void => {};
  const serving = new Promise<void>((resolve) => {
    markServing = resolve;
  });
  async function whileStarting(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = pathOf(request.url);
    if (HEALTH_PATHS.includes(path))
      return answerHealth(path, response, async () => ({ reasons: ["starting"], warnings: [] }));
    // A proxy cannot take a POST back to try another server, so a restart goes unnoticed only if this one keeps it.
    if (request.headers["x-forwarded-for"]) await within(HOLD_MS, serving);
    if (onRequest) return onRequest(request, response);
    response.writeHead(503, { "content-type": "text/plain; charset=utf-8", "retry-after": "2", refresh: "2" });
    response.end("Teachline is starting… 正在启动…\n");
  }
  let onUpgrade: UpgradeListener = (_, socket) => socket.destroy();
  const upgraded = new Set<Duplex>();
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) =>
    (onRequest ?? whileStarting)(request, response),
  );
  server.on("upgrade", (request, socket, head) => {
    upgraded.add(socket.on("error", () => socket.destroy()).on("close", () => upgraded.delete(socket)));
    onUpgrade(request, socket, head);
  });
  await once(server.listen(port, host), "listening").catch((error: NodeJS.ErrnoException) => {
    throw explain(error, host, port);
  });
  const shownHost = host === "0.0.0.0" || host === "::" ? "localhost" : isIPv6(host) ? `[${host}]` : host;
  const bound = server.address() as AddressInfo;
  return {
    url: `http://${shownHost}:${bound.port}`,
    loopbackOnly: bound.address.startsWith("127.") || bound.address === "::1",
    serve(...listeners) {
      [onRequest, onUpgrade] = listeners;
      markServing();
    },
    async close() {
      if (!server.listening) return;
      const closed = once(server.close(), "close");
      for (const socket of upgraded) socket.destroy();
      const impatience = setTimeout(() => server.closeAllConnections(), CLOSE_GRACE_MS);
      await closed;
      clearTimeout(impatience);
    },
  };
}

function explain({ code }: NodeJS.ErrnoException, host: string, port: number): Refusal {
  if (code === "EADDRINUSE") {
    return new Refusal("conflict", {
      en: `Port ${port} is already in use on ${host}: stop what is using it, or choose another with --port.`,
      zh: `${host} 的端口 ${port} 已被占用：请停止占用它的程序，或用 --port 指定其他端口。`,
    });
  }
  return new Refusal("invalid", {
    en: `Cannot listen on port ${port} of ${host} (${code}): choose another with --port or --host.`,
    zh: `无法监听 ${host} 的端口 ${port}（${code}）：请用 --port 或 --host 另行指定。`,
  });
}
