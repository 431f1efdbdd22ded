import { join } from "node:path";
import type { TaggedText } from "@teachline/domain/entities";
import { sumBy } from "@teachline/domain/sum-by";
import { readTagged } from "@teachline/formats/entities/read-tagged";
import { evaluateTagger } from "@teachline/models/entities/evaluate-tagger";
import { seededRandom } from "@teachline/stats/random";
import { percent } from "../harness/text-models";
import { mentionsOf } from "./augment";
import { type Workshop, withCheckpoints } from "./workshop";

/** MSRA has no validation file. One stretch is held out, since sentences of one article share their names. */
const MSRA_VALIDATION = { from: 45_000, to: 45_700 };
const OTHER_SENTENCES_SHARE = 0.07;

/** The sentences that bring a name not seen before, and a few of the rest: most of the lesson, for a third of the encoding. */
function informativeSample(texts: TaggedText[]): TaggedText[] {
  const random = seededRandom(1);
  const seen = new Set<string>();
  return texts.filter((text) => {
    const before = seen.size;
    for (const { mention } of mentionsOf([text])) seen.add(mention);
    return random.uniform() < OTHER_SENTENCES_SHARE || seen.size > before;
  });
}

export async function readMsra(
  folder: string,
  whole: boolean,
): Promise<Record<"train" | "valid" | "test", TaggedText[]>> {
  const train = await readTagged(join(folder, "entities/msra/train.txt.gz"));
  const valid = train.splice(MSRA_VALIDATION.from, MSRA_VALIDATION.to - MSRA_VALIDATION.from);
  const test = await readTagged(join(folder, "entities/msra/test.txt.gz"));
  return { train: whole ? train : informativeSample(train), valid, test };
}

async function readResume(folder: string): ReturnType<typeof readMsra> {
  const read = (name: string): Promise<TaggedText[]> => readTagged(join(folder, "entities/resume", name));
  return {
    train: await read("train.char.bmes.gz"),
    valid: await read("dev.char.bmes"),
    test: await read("test.char.bmes"),
  };
}

export const PUBLIC_SETS = {
  msra: { read: (folder: string) => readMsra(folder, false), epochs: 3 },
  "msra-whole": { read: (folder: string) => readMsra(folder, true), epochs: 4 },
  resume: { read: readResume, epochs: 6 },
};

/** The full architecture, trained as `teachline evaluate entities` trains it. */
export async function benchPublicSet(workshop: Workshop, name: keyof typeof PUBLIC_SETS): Promise<void> {
  const { read, epochs } = PUBLIC_SETS[name];
  const files = await read(workshop.folder);
  console.log(
    `${files.train.length} sentences, ${sumBy(files.train, ({ text }) => text.length)} characters to train on`,
  );
  const { metrics } = await withCheckpoints(workshop, name, (checkpoints) =>
    evaluateTagger(files, { encoder: workshop.encoder, epochs, seed: 1, ...checkpoints }),
  );
  const { rows, entities, ...shares } = metrics;
  const figures = Object.entries(shares).map(([metric, share]) => `${metric} ${percent(share)}`);
  console.log(`${name}, ${rows} test sentences with ${entities} entities: ${figures.join(", ")}`);
}
