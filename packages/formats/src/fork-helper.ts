import { type ChildProcess, fork } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";

/**
 * Starts a program that lies beside the module at `besideUrl`: its source if that module runs from source, or else its
 * bundle. It works on users' data, so it gets none of our environment and speaks only by messages.
 */
export function forkHelper(
  besideUrl: string,
  { source, bundle }: { source: string; bundle: string },
  nodeFlags: string[] = [],
): ChildProcess {
  const isSource = besideUrl.endsWith(".ts");
  const entry = fileURLToPath(new URL(isSource ? source : bundle, besideUrl));
  const loader = isSource ? ["--import", pathToFileURL(createRequire(entry).resolve("tsx")).href] : [];
  return fork(entry, {
    execArgv: [...nodeFlags, ...loader],
    env: { NODE_ENV: "production" },
    serialization: "advanced",
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
}
