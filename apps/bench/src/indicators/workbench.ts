import { execFile } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { withCleanup } from "@teachline/server/cleanup";
import { temporaryFolder } from "../harness/installation";

export const SEED = 1;

export function askPeer<Answer>(python: string, script: string, given: object): Promise<Answer> {
  return withCleanup(async (defer) => {
    const file = join(await temporaryFolder(defer), "given.json");
    await writeFile(file, JSON.stringify(given));
    const path = join(import.meta.dirname, "../../peers", script);
    const env = { ...process.env, OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1" };
    return JSON.parse((await promisify(execFile)(python, ["-B", path, file], { env, maxBuffer: 2 ** 26 })).stdout);
  });
}
