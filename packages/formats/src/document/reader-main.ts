// The process that reads one docx or PDF and ends.

import { Worker } from "node:worker_threads";
import type { Localized } from "@teachline/domain/locale";
import { Refusal } from "@teachline/domain/refusal";
import { MAX_READING_MEMORY_BYTES, MAX_READING_MS } from "./limits";
import { documentRefusal } from "./refusals";

export type Job = { format: "docx" | "pdf"; bytes: Uint8Array; maxChars: number };
export type Outcome = { text: string } | { refusal: Localized };

// A thread of its own, because a parser may never yield, and no flag of Node's limits the memory of buffers.
const WATCHDOG = `setInterval(() => {
  if (process.memoryUsage.rss() > ${MAX_READING_MEMORY_BYTES} || process.uptime() * 1000 > ${MAX_READING_MS})
    process.kill(process.pid, "SIGKILL");
}, 50)`;
new Worker(WATCHDOG, { eval: true, execArgv: [] });

async function read({ format, bytes, maxChars }: Job): Promise<Outcome> {
  const reader = format === "pdf" ? (await import("./read-pdf")).readPdf : (await import("./read-docx")).readDocx;
  try {
    return { text: await reader(bytes, maxChars) };
  } catch (error) {
    return { refusal: (error instanceof Refusal ? error : documentRefusal("damaged")).text };
  }
}

process.once("message", async (job: Job) => process.send?.(await read(job)));
process.once("disconnect", () => process.exit());
