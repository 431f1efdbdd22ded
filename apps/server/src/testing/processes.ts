import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";

const script = (name) => ["--import", "tsx", join(import.meta.dirname, name)];

/** Runs the `teachline` command to its end. */
export function teachline(...args) {
  return new Promise((resolve) => {
    execFile(process.execPath, [...script("../main.ts"), ...args], { maxBuffer: 2 ** 26 }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** Starts a server on a data folder, and stops it when the test ends. */
export async function startServer(dataDir) {
  const child = spawn(process.execPath, [...script("serve-without-pages.ts"), dataDir]);
  let output = "";
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (text) => {
      output += text;
    });
  const exited = once(child, "exit");
  function end(signal) {
    child.kill(signal);
    return exited;
  }
  onTestFinished(() => end("SIGINT"));
  await expect.poll(() => output, { timeout: 90_000 }).toContain("Teachline is ready");
  return {
    url: /ready at (http:[^ ,]+)/.exec(output)[1],
    setUpToken: /token=(\S+)/.exec(output)?.[1],
    end,
    /** The id of the server's own child whose command line holds this word. */
    child(word) {
      const processes = execFileSync("ps", ["-A", "-o", "ppid=,pid=,args="], { encoding: "utf8" }).split("\n");
      const found = processes
        .map((line) => line.trim().split(/\s+/))
        .find(([parent, , ...args]) => Number(parent) === child.pid && args.join(" ").includes(word));
      return found && Number(found[1]);
    },
  };
}
