import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { onTestFinished } from "vitest";

export type Holder = { pid: number; url: Promise<string>; end(signal: NodeJS.Signals): Promise<unknown> };

/** Runs hold-runtime.ts as a process that leads its own group, as a command typed in a terminal does. */
export function startHolder(role: "server" | "command" | "inference", dataDir = "", uid = ""): Holder {
  const child = fork(join(import.meta.dirname, "hold-runtime.ts"), [role, dataDir, uid], {
    execArgv: ["--import", "tsx"],
    detached: true,
  });
  const exited = once(child, "exit");
  const end = (signal: NodeJS.Signals): Promise<unknown> => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(() => end("SIGINT").then(() => {}));
  const url = Promise.race([once(child, "message").then(([sent]) => sent as string), exited.then(() => "")]);
  return { pid: child.pid as number, url, end };
}
