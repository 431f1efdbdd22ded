import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { Refusal } from "@teachline/domain/refusal";
import type { Context } from "@teachline/services/context";
import { type Demo, openDemo } from "@teachline/services/demo/open-demo";
import { log } from "./log";

/** Opens the demo, first filling the data folder if it is new. */
export async function startDemo(context: Context, dataDir: string, signal: AbortSignal): Promise<Demo> {
  const existing = await openDemo(context);
  if (existing) return existing;
  log("Simulating a college and training its models…");
  const command = [...process.execArgv, process.argv[1] as string, "fill-demo", "--data", dataDir];
  const child = spawn(process.execPath, command, { stdio: ["ignore", "ignore", "pipe"] });
  signal.addEventListener("abort", () => child.kill());
  const [errors, [code]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  const demo = code === 0 && (await openDemo(context));
  if (demo) return demo;
  const reason = errors.trim() || "The simulated college could not be created.";
  throw new Refusal("unavailable", { en: reason, zh: reason });
}
