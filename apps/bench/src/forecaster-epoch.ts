import { execFile } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { trainNetwork } from "@teachline/models/forecaster/network/train-network";
import { withCleanup } from "@teachline/server/cleanup";
import { seededRandom } from "@teachline/stats/random";
import { median } from "simple-statistics";
import { temporaryFolder } from "./harness/installation";
import { figure } from "./harness/timing";

const [ROWS, FEATURES, EPOCHS] = [30_000, 20, 8];

/** One epoch of the 20-50-30 network in batches of 32, on one thread, beside scikit-learn and PyTorch on the same rows. */
export function benchForecasterEpoch(python: string): Promise<void> {
  return withCleanup(async (defer) => {
    const random = seededRandom(1);
    const features = new Float32Array(ROWS * FEATURES).map(() => random.normal());
    const targets = new Float32Array(ROWS).map(
      (_, row) => Math.abs(features[row * FEATURES] as number) + random.normal(),
    );
    const rows = (count: number) => ({
      features: features.subarray(0, count * FEATURES),
      featureCount: FEATURES,
      targets: targets.subarray(0, count),
    });
    const ends: number[] = [];
    await trainNetwork({
      training: rows(ROWS),
      validation: rows(100),
      seed: 1,
      maxEpochs: EPOCHS,
      onEpoch: () => void ends.push(performance.now()),
    });
    const ours = median(ends.slice(1).map((end, index) => end - (ends[index] as number)));

    const file = join(await temporaryFolder(defer), "rows.json");
    await writeFile(file, JSON.stringify({ features: [...features], targets: [...targets], epochs: EPOCHS }));
    const { stdout } = await promisify(execFile)(python, [join(import.meta.dirname, "../peers/epoch.py"), file]);
    const times: Record<string, number> = { Teachline: ours, ...JSON.parse(stdout) };
    console.table(
      Object.entries(times).map(([library, ms]) => ({
        library,
        "epoch, ms": figure(ms),
        "times ours": figure(ms / ours),
      })),
    );
  });
}
