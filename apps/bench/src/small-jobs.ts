import { readFile } from "node:fs/promises";
import type { Entity } from "@teachline/domain/entities";
import { CHARS_PER_CALL, type TextTask } from "@teachline/domain/text-models";
import { openTextModel } from "@teachline/models/text-models/open-text-model";
import { retrainTextModel, type TextExamples } from "@teachline/models/text-models/retrain-text-model";
import { APP_ROOT } from "@teachline/server/runtime/paths";
import { findMentions } from "@teachline/services/mention/find-mentions";
import { indexNames } from "@teachline/services/moderation/roster-names";
import { screenComment } from "@teachline/services/moderation/screen-comment";
import { intoCalls } from "@teachline/services/text-model/into-calls";
import { readRehearsal } from "@teachline/services/text-model/read-rehearsal";
import { seededRandom } from "@teachline/stats/random";
import { readNotes, suggestKeywords } from "@teachline/text/suggest-keywords";
import { countDocuments } from "@teachline/text/tf-idf";
import { allWords } from "@teachline/text/words";
import { median, sum } from "simple-statistics";
import { type CorpusText, LANGUAGES, readCorpus } from "./entities/data-sets";
import { shippedPath } from "./entities/shipped";
import { cpuSeconds } from "./harness/text-models";
import { figure } from "./harness/timing";
import { corpus, weightsPath } from "./indicators/shipped";

const SEED = 1;
const CORRECTIONS = { indicators: 275, entities: 150 };
const COMMENTS = 2000;
const NOTES_CHARS = 100_000;
const RUNS = 3;

type Row = { work: string; ms: number; floor: string; floorMs: number };

/** The `small` models' occasional jobs, in CPU time on one thread, without the database. */
export async function benchSmallJobs(): Promise<void> {
  const passages = await readCorpus("test");
  const all = [...passages, ...(await readCorpus("train"))];
  const tagger = await readFile(shippedPath("small"));
  const rows = [
    await retraining("indicators", await readFile(weightsPath("small")), await corpus("test")),
    await retraining("entities", tagger, passages),
    await checkingComments(tagger, all),
  ];
  for (const language of LANGUAGES) rows.push(await suggestingKeywords(language, all));
  console.table(
    rows.map(({ work, ms, floor, floorMs }) => ({
      work,
      "CPU ms": figure(ms),
      floor,
      "its CPU ms": figure(floorMs),
      times: figure(ms / floorMs),
    })),
  );
}

async function cpuMs(work: () => unknown): Promise<number> {
  const start = cpuSeconds();
  await work();
  return 1000 * (cpuSeconds() - start);
}

/** The median of a few runs, after one that loads and warms up. */
async function warmCpuMs(work: () => unknown): Promise<number> {
  const times = [];
  for (let run = 0; run <= RUNS; run++) times.push(await cpuMs(work));
  return median(times.slice(1));
}

/** Text that the model has not learned stands in for corrections. The new weights are thrown away. */
async function retraining<Task extends TextTask>(
  task: Task,
  weights: Uint8Array,
  unseen: TextExamples[Task][],
): Promise<Row> {
  const corrections = seededRandom(SEED).shuffle(unseen).slice(0, CORRECTIONS[task]);
  const rehearsal = (await readRehearsal(APP_ROOT, task)) as TextExamples[Task][];
  const model = await openTextModel(task, weights);
  const floorMs = await warmCpuMs(() => model.read([...corrections, ...rehearsal]));
  await model.release();
  return {
    work: `retraining ${task} on ${corrections.length} corrections`,
    ms: await cpuMs(() => retrainTextModel({ task, encoderId: null, weights, corrections, rehearsal, seed: SEED }, {})),
    floor: `reading them and the ${rehearsal.length} rehearsal texts once`,
    floorMs,
  };
}

/** The corpus's comments are repeated to make up the number, and each copy is read anew. There is no roster. */
async function checkingComments(weights: Uint8Array, passages: CorpusText[]): Promise<Row> {
  const distinct = passages.filter(({ genre }) => genre === "comments");
  const comments = Array.from({ length: COMMENTS }, (_, at) => distinct[at % distinct.length] as CorpusText);
  const tagger = await openTextModel("entities", weights);
  const names = indexNames([]);
  async function tag(then?: (text: string, found: Entity[]) => unknown): Promise<void> {
    for (const call of intoCalls(comments, CHARS_PER_CALL.small)) {
      const found = await tagger.read(call);
      for (const [at, { text }] of call.entries()) then?.(text, found[at] as Entity[]);
    }
  }
  const floorMs = await warmCpuMs(tag);
  const ms = await warmCpuMs(() =>
    tag((text, found) => [screenComment({ text, teacher: null }, names, found), findMentions(text, found)]),
  );
  await tagger.release();
  const characters = sum(comments.map(({ text }) => text.length));
  return { work: `checking ${COMMENTS} comments, ${characters} characters`, ms, floor: "tagging them", floorMs };
}

async function suggestingKeywords(language: string, passages: CorpusText[]): Promise<Row> {
  const interviews = passages.filter((passage) => passage.genre === "interviews" && passage.language === language);
  const notes = "".padEnd(NOTES_CHARS, interviews.map(({ text }) => `${text}\n`).join(""));
  return {
    work: `suggesting keywords for ${notes.length} characters, ${language}`,
    ms: await warmCpuMs(() => suggestKeywords(readNotes(notes), countDocuments([]))),
    floor: "splitting them into words",
    floorMs: await warmCpuMs(() => allWords(notes)),
  };
}
