import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const COMMAND = fileURLToPath(new URL("../../../../dist/teachline.js", import.meta.url));
const START_TIMEOUT_MS = 180_000;
/** An empty variable counts as unset, and outranks a developer's own `.env`. */
const OWN_SETTINGS = { PUBLIC_URL: "", INFERENCE_URL: "", TEACHLINE_HOST: "", ENCODER_DIR: "" };

export type Product = { url: string; pid: number; setUpLink?: string };

/** Runs the built product on a free port with a new data folder, and leaves nothing of it behind. */
export async function withProduct<Result>(
  { demo, signal }: { demo: boolean; signal: AbortSignal },
  use: (product: Product) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), "teachline-e2e-"));
  const flags = ["--port", "0", "--data", folder, ...(demo ? ["--demo"] : [])];
  const server = spawn(process.execPath, [COMMAND, "serve", ...flags], {
    env: { ...process.env, ...OWN_SETTINGS },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");
  try {
    const starting = AbortSignal.any([signal, AbortSignal.timeout(START_TIMEOUT_MS)]);
    let url: string | undefined;
    let setUpLink: string | undefined;
    for await (const line of createInterface({ input: server.stdout, signal: starting })) {
      url ??= line.match(/ready at (http:\/\/[\d.:]+)/)?.[1];
      setUpLink ??= line.match(/http\S+\/setup\?\S+/)?.[0];
      if (url && (demo || setUpLink)) break;
    }
    if (!url || !server.pid) throw new Error("Teachline did not start.");
    server.stdout.resume();
    return await use({ url, pid: server.pid, setUpLink });
  } finally {
    server.kill("SIGTERM");
    await exited;
    await rm(folder, { recursive: true, force: true });
  }
}
