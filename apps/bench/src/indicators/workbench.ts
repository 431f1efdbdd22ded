import { execFile } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { type Encoder, openEncoder } from "@teachline/models/encoder/encoder";
import { openFeatureCache } from "@teachline/models/encoder/feature-cache";
import { withCleanup } from "@teachline/server/cleanup";
import { temporaryFolder } from "../harness/installation";

export const SEED = 1;

/** An encoder that reads each text once, whatever the number of runs. */
export async function cachedEncoder(folder: string, cache: string): Promise<Encoder> {
  const encoder = await openEncoder(folder);
  return { ...encoder, encode: openFeatureCache(encoder, cache).features };
}

export function askPeer<Answer>(python: string, script: string, given: object): Promise<Answer> {
  return withCleanup(async (defer) => {
    const file = join(await temporaryFolder(defer), "given.json");
    await writeFile(file, JSON.stringify(given));
    const path = join(import.meta.dirname, "../../peers", script);
    const env = { ...process.env, OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1" };
    return JSON.parse((await promisify(execFile)(python, ["-B", path, file], { env, maxBuffer: 2 ** 26 })).stdout);
  });
}

export function percent(share: number): number {
  return Number((100 * share).toFixed(1));
}

export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
