import { seededRandom } from "@teachline/stats/random";
import { dot } from "@teachline/stats/vectors";
import { NEGATIVES, SKIP_GRAM, trainSkipGram } from "@teachline/text/skip-gram";
import { words } from "@teachline/text/words";
import { sampleCorrelation } from "simple-statistics";
import { askPeer } from "../harness/ask-peer";
import { cpuSeconds } from "../harness/text-models";
import { figure } from "../harness/timing";
import { readTnews } from "./public-sets";
import { ONE_THREAD, SEED } from "./workbench";

const SETTINGS = { ...SKIP_GRAM, epochs: 5 };
const PROBES = 300;

/** Skip-gram on TNEWS's titles beside gensim, each on one thread. The two must also agree on which words are alike. */
export async function benchWordVectors(folder: string, python: string): Promise<void> {
  const sentences = (await readTnews(folder, "train")).map(({ text }) => words(text));
  const start = cpuSeconds();
  const { words: known, width, values } = trainSkipGram(sentences, seededRandom(SEED), SETTINGS);
  const ours = { seconds: cpuSeconds() - start, words: known.length };
  const probes = known.slice(0, PROBES);
  const given = { sentences, settings: { ...SETTINGS, negatives: NEGATIVES }, probes };
  const [peer] = await askPeer<typeof ours & { rows: number[][] }>(python, "word_vectors.py", given, ONE_THREAD);

  const read = SETTINGS.epochs * sentences.flat().length;
  const line = ({ seconds, words }: typeof ours): object => ({
    vocabulary: words,
    "CPU seconds": figure(seconds),
    "words a second": figure(read / seconds),
  });
  console.table({ Teachline: line(ours), gensim: line(peer) });
  const rows = probes.map((_, row) => [...values.subarray(row * width, (row + 1) * width)]);
  const agreement = sampleCorrelation(cosinesOf(rows), cosinesOf(peer.rows));
  console.log(
    `${figure(peer.seconds / ours.seconds)} times gensim's speed. Their cosines between the ${PROBES} commonest words correlate at ${figure(agreement)}.`,
  );
}

function cosinesOf(rows: number[][]): number[] {
  return rows.flatMap((a, at) => rows.slice(0, at).map((b) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b))));
}
