import { hash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { readCredentials } from "../feeds/credentials";
import type { Metrics, Watched } from "../monitoring/metrics";

const digest = (text: string): Buffer => hash("sha256", text, "buffer");

/** Only the token opens it. An address proves nothing, since behind a local proxy the whole world is on loopback. */
export async function handleMetrics(
  metrics: Metrics | undefined,
  watched: Watched,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  response.setHeader("cache-control", "no-store").setHeader("content-type", "text/plain");
  if (!metrics) return void response.writeHead(404).end("Metrics are off. Set METRICS_TOKEN to turn them on.\n");
  const shown = readCredentials(request.headers.authorization)?.secret ?? "";
  if (!timingSafeEqual(digest(shown), digest(metrics.token))) {
    return void response
      .writeHead(401, { "www-authenticate": "Bearer" })
      .end("Show METRICS_TOKEN as a bearer token.\n");
  }
  const text = await metrics.scrape(watched);
  response.setHeader("content-type", metrics.contentType).end(text);
}
