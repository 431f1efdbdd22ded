import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { dirname } from "node:path";
import { until } from "./until";

export type Demo = { origin: string; interrupt(): Promise<void> };

/** Starts the installed command, with a home folder of its own for the demo's data. */
export async function startDemo(command: string, home: string): Promise<Demo> {
  const server = spawn(command, ["serve", "--demo", "--port", "0"], {
    cwd: home,
    env: { HOME: home, PATH: `${dirname(process.execPath)}:/usr/bin:/bin` },
  });
  process.once("exit", () => server.kill());
  let output = "";
  for (const stream of [server.stdout, server.stderr]) {
    stream.pipe(process.stdout);
    stream.on("data", (text) => {
      output += text;
    });
  }
  const hasEnded = (): boolean => server.exitCode !== null || server.signalCode !== null;

  const origin = await until("the demo to be healthy", async () => {
    assert(!hasEnded(), "The server stopped before it was ready.");
    const address = /http:\/\/(127\.0\.0\.1|localhost):\d+/.exec(output)?.[0];
    return address !== undefined && (await fetch(`${address}/healthz`)).status === 200 && address;
  });

  async function interrupt(): Promise<void> {
    const children = liveProcesses().filter(({ parent }) => parent === server.pid);
    server.kill("SIGINT");
    await until("the server to stop", async () => hasEnded());
    for (const name of ["postgres", "teachline-inference"]) {
      assert(
        children.some(({ args }) => args.includes(name)),
        `The server had no ${name} child.`,
      );
    }
    const survivors = liveProcesses().filter(({ pid }) => children.some((child) => child.pid === pid));
    assert.deepEqual(survivors, [], "SIGINT left children running.");
  }
  return { origin, interrupt };
}

function liveProcesses(): { pid: number; parent: number; args: string }[] {
  const table = execFileSync("ps", ["-A", "-ww", "-o", "pid=,ppid=,stat=,args="], { encoding: "utf8" });
  return [...table.matchAll(/^ *(\d+) +(\d+) +[^Z ]\S* +(.*)$/gm)].map(([, pid, parent, args = ""]) => ({
    pid: Number(pid),
    parent: Number(parent),
    args,
  }));
}
