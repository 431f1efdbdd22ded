import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { bundlePrograms } from "../../../../scripts/build/bundle-programs";

let bundled: Promise<unknown> | undefined;

/** A bundle starts several times sooner than its source does, and is what users run. */
export async function program(name) {
  const folder = join(process.env.TEST_BUNDLES_DIR, String(process.pid));
  bundled ??= bundlePrograms(folder, { server: join(import.meta.dirname, "serve-without-pages.ts") });
  await bundled;
  return join(folder, `${name}.js`);
}

/** Runs the `teachline` command to its end. */
export async function teachline(...args) {
  const entry = await program("teachline");
  return new Promise((resolve) => {
    execFile(process.execPath, [entry, ...args], { maxBuffer: 2 ** 26 }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** Starts a server on a data folder, and stops it when the test ends. */
export async function startServer(dataDir) {
  const child = spawn(process.execPath, [await program("server"), dataDir]);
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
