import type { ServerResponse } from "node:http";
import type { Backend } from "@teachline/api/trpc";
import { readSettings } from "@teachline/services/installation/read-settings";
import { within } from "../monitoring/within";

const DATABASE_PROBE_MS = 5000;
const INFERENCE_PROBE_MS = 500;

const REASONS = {
  starting: "Teachline is starting.",
  stopping: "Teachline is stopping.",
  database: "The database is not answering.",
};

/** A server is not ready while there is a reason. With a warning it still is, as it goes on saving. */
export type Readiness = { reasons: (keyof typeof REASONS)[]; warnings: "inference"[] };

export const HEALTH_PATHS = ["/healthz", "/readyz", "/livez"];

export async function checkReadiness(
  { services, inference }: Pick<Backend, "services" | "inference">,
  stopping: AbortSignal | undefined,
): Promise<Readiness> {
  if (stopping?.aborted) return { reasons: ["stopping"], warnings: [] };
  const [settings, status] = await Promise.all([
    within(DATABASE_PROBE_MS, readSettings(services)),
    within(INFERENCE_PROBE_MS, inference.status()),
  ]);
  return { reasons: settings ? [] : ["database"], warnings: status ? [] : ["inference"] };
}

/** Liveness asks nothing of anyone, because restarting a server cures neither its database nor a long migration. */
export async function answerHealth(
  path: string,
  response: ServerResponse,
  check: () => Promise<Readiness>,
): Promise<void> {
  const { reasons, warnings } = path === "/livez" ? { reasons: [], warnings: [] } : await check();
  const ready = reasons.length === 0;
  const asJson = path === "/readyz";
  response.writeHead(ready ? 200 : 503, {
    "content-type": asJson ? "application/json" : "text/plain",
    "cache-control": "no-store",
  });
  const text = ready ? "ok" : reasons.map((reason) => REASONS[reason]).join(" ");
  response.end(`${asJson ? JSON.stringify({ ready, reasons, warnings }) : text}\n`);
}
