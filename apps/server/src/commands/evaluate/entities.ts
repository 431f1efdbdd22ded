import { rmSync } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readTagged } from "@teachline/formats/entities/read-tagged";
import { type Encoder, openEncoder } from "@teachline/models/encoder/encoder";
import { openFeatureCache } from "@teachline/models/encoder/feature-cache";
import { evaluateTagger } from "@teachline/models/entities/evaluate-tagger";
import { type Defer, interruption, withCleanup } from "../../cleanup";
import { log } from "../../log";
import { userPath } from "../../runtime/config";
import type { EvaluateFlags, Evaluation } from "../evaluate";

export async function evaluateEntities(flags: EvaluateFlags): Promise<Evaluation> {
  const train = await readTagged(userPath(flags.train));
  const valid = flags.valid === undefined ? undefined : await readTagged(userPath(flags.valid));
  const test = await readTagged(userPath(flags.test));
  const { weights, predictions, metrics } = await withCleanup(async (defer) =>
    evaluateTagger(
      { train, valid, test },
      {
        seed: 1,
        encoder: flags.encoder === undefined ? undefined : await openCachedEncoder(userPath(flags.encoder), defer),
        onEpoch: ({ epoch, loss, score }) =>
          log(
            `Epoch ${epoch}: loss ${loss.toFixed(3)}${score === undefined ? "" : `, validation F1 ${score.toFixed(4)}`}`,
          ),
      },
    ),
  );
  return {
    predictions: test.map(({ text }, row) => JSON.stringify({ text, entities: predictions[row] })),
    metrics,
    files: { "entities.safetensors": weights },
  };
}

/** The encoder reads each sentence once. What it gives, 3 kB a token, waits on disk for the later epochs. */
async function openCachedEncoder(folder: string, defer: Defer): Promise<Encoder> {
  const encoder = await openEncoder(folder);
  defer(encoder.release);
  const cacheFolder = await mkdtemp(join(tmpdir(), "teachline-features-"));
  const removeCache = (): void => rmSync(cacheFolder, { recursive: true, force: true });
  defer(removeCache);
  void interruption().then(() => {
    removeCache();
    process.exit(1);
  });
  const cache = openFeatureCache(encoder, cacheFolder);
  defer(cache.close);
  return { ...encoder, encode: cache.features };
}
