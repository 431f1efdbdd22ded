import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import type { Defer } from "@teachline/server/cleanup";
import { temporaryFolder } from "../harness/installation";
import { freePort } from "../harness/nginx";
import type { Store } from "./send-batches";

const START_SECONDS = 120;

async function start(defer: Defer, program: string, args: string[], env: NodeJS.ProcessEnv): Promise<void> {
  const child = spawn(program, args, { env, stdio: ["ignore", "ignore", "inherit"] });
  await once(child, "spawn");
  const exited = once(child, "exit");
  defer(() => child.kill("SIGTERM") && exited);
}

/**
 * Ralph as it is deployed: under uvicorn with a worker for each core and no access log, on a MongoDB that answers a
 * write only once its journal is on disk. `ralph` is the command in a Python environment that has uvicorn beside it.
 */
export async function startRalph(defer: Defer, ralph: string, mongod: string): Promise<Store> {
  const [folder, mongoPort, port] = [await temporaryFolder(defer), await freePort(), await freePort()];
  const env = {
    ...process.env,
    RALPH_APP_DIR: await temporaryFolder(defer),
    RALPH_RUNSERVER_BACKEND: "mongo",
    RALPH_BACKENDS__LRS__MONGO__CONNECTION_URI: `mongodb://127.0.0.1:${mongoPort}/?journal=true`,
  };
  const user = { key: "bench", secret: "bench" };
  const grant = ["auth", "-u", user.key, "-p", user.secret, "-s", "all", "-M", "mailto:bench@example.org", "-w"];
  await promisify(execFile)(ralph, grant, { env });
  await start(
    defer,
    mongod,
    ["--dbpath", folder, "--bind_ip", "127.0.0.1", "--port", `${mongoPort}`, "--nounixsocket"],
    env,
  );
  const flags = `--host 127.0.0.1 --port ${port} --workers ${availableParallelism()} --log-level warning --timeout-keep-alive 600`;
  await start(defer, join(dirname(ralph), "uvicorn"), ["ralph.api:app", ...flags.split(" ")], env);
  const origin = `http://127.0.0.1:${port}`;
  for (let second = 0; second < START_SECONDS; second++) {
    if ((await fetch(`${origin}/__heartbeat__`).catch(() => null))?.ok)
      return { url: `${origin}/xAPI/statements`, ...user };
    await sleep(1000);
  }
  throw new Error("Ralph did not start.");
}
