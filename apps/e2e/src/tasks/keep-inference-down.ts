import { spawnSync } from "node:child_process";

// Well under the time that a new inference service needs to start listening.
const WATCH_MS = 50;

function killInference(serverPid: number): number {
  const found = spawnSync("pgrep", ["-P", String(serverPid), "-f", "teachline-inference"], { encoding: "utf8" });
  if (found.error) throw found.error;
  const pids = found.stdout.split("\n").filter(Boolean);
  // Not process.kill, which throws if the process has gone in the meantime.
  if (pids.length > 0) spawnSync("kill", ["-KILL", ...pids]);
  return pids.length;
}

/** Kills one server's inference child, and each replacement, until the function that it returns is called. */
export function keepInferenceDown(serverPid: number): () => void {
  if (killInference(serverPid) === 0) throw new Error(`Process ${serverPid} has no inference service to kill.`);
  const watch = setInterval(() => killInference(serverPid), WATCH_MS);
  return () => clearInterval(watch);
}
