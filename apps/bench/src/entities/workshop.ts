import { existsSync } from "node:fs";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import type { TaggedText } from "@teachline/domain/entities";
import type { Encoder } from "@teachline/models/encoder/encoder";
import { spanScores } from "@teachline/models/entities/span-scores";
import type { Tagger } from "@teachline/models/entities/tagger";
import type { TaggerTraining } from "@teachline/models/entities/training/train-tagger";
import { cachedEncoder, cpuSeconds, percent } from "../harness/text-models";

/** `folder` holds the public data, and `cache` the encoder's features and the checkpoints. */
export type Workshop = { folder: string; cache: string; encoder: Encoder };

export async function openWorkshop(folder: string, encoderFolder: string, cache: string): Promise<Workshop> {
  await mkdir(cache, { recursive: true });
  return { folder, cache, encoder: await cachedEncoder(encoderFolder, cache) };
}

export async function f1Of(tagger: Tagger, texts: readonly TaggedText[]): Promise<number> {
  return spanScores(texts, await tagger.tag(texts)).f1;
}

/** The mean F1 of several sets. */
export function validateOn(sets: Record<string, TaggedText[]>): (tagger: Tagger) => Promise<number> {
  return async (tagger) => {
    const scores: Record<string, number> = {};
    for (const [name, texts] of Object.entries(sets)) scores[name] = await f1Of(tagger, texts);
    const figures = Object.entries(scores).map(([name, f1]) => `${name} ${percent(f1)}`);
    console.log(`  validation F1: ${figures.join(", ")}`);
    return Object.values(scores).reduce((sum, f1) => sum + f1) / figures.length;
  };
}

/** Saves each epoch, so that the same command takes up a run that was stopped. A finished run leaves no checkpoint. */
export async function withCheckpoints<Result>(
  { cache }: Workshop,
  name: string,
  train: (checkpoints: Pick<TaggerTraining, "resume" | "onEpoch">) => Promise<Result>,
): Promise<Result> {
  const path = join(cache, `${name}.checkpoint`);
  const result = await train({
    resume: existsSync(path) ? deserialize(await readFile(path)) : undefined,
    async onEpoch({ epoch, loss, score = 0 }, checkpoint) {
      await writeFile(`${path}.part`, serialize(checkpoint));
      await rename(`${path}.part`, path);
      const seconds = Math.round(cpuSeconds());
      console.log(`${name}, epoch ${epoch}: loss ${loss.toFixed(3)}, validation ${percent(score)}, ${seconds} CPU s`);
    },
  });
  await rm(path, { force: true });
  return result;
}
