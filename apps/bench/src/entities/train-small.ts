import { readFile, writeFile } from "node:fs/promises";
import { ENTITY_TYPES, type TaggedText } from "@teachline/domain/entities";
import { SMALL_DESIGN } from "@teachline/models/entities/design";
import { openTagger, type Tagger } from "@teachline/models/entities/tagger";
import { writeTagger } from "@teachline/models/entities/tagger-model";
import { freshTagger } from "@teachline/models/entities/training/fresh-tagger";
import { OVER_OWN_EMBEDDINGS } from "@teachline/models/entities/training/recipes";
import { trainTagger } from "@teachline/models/entities/training/train-tagger";
import { seededRandom } from "@teachline/stats/random";
import { sentences } from "@teachline/text/sentences";
import { readValueCsv } from "../indicators/public-sets";
import { joined, lowerCased, mentionSwapper, mentionsOf } from "./augment";
import { borrowEmbeddings } from "./borrow-embeddings";
import { readLawSentences, readPosts } from "./data-sets";
import { readShippedSets, shippedPath } from "./shipped";
import { validateOn, type Workshop, withCheckpoints } from "./workshop";

const EPOCHS = 6;
const [LAW_SENTENCES, NEWS_SENTENCES] = [1200, 1100];
/** News that is about teaching, or that quotes somebody. */
const USEFUL_NEWS = /教育|学校|学院|学生|老师|教师|同学|课|岁|说[，：。]/;
/** In general text the teacher misses many times, so its silence about them teaches nothing. */
const TRUSTED_TYPES = ENTITY_TYPES.filter((type) => type !== "TIME");
const CORPUS_REPEATS = 4;
const EMPTY_SHARE = 0.35;

export async function trainSmall(workshop: Workshop): Promise<void> {
  const { folder, encoder } = workshop;
  const { corpus, validation, ...uner } = await readShippedSets(folder);
  const teacher = await openTagger(await readFile(shippedPath("full")), { encoder });
  const open = await completed(teacher, await readOpenText(folder));
  const [zh, en] = [await completed(teacher, uner.zh), await completed(teacher, uner.en)];
  const posts = await completed(teacher, await readPosts(folder));
  await teacher.release();

  const swapNames = mentionSwapper(mentionsOf([...uner.zh, ...uner.en, ...corpus]));
  const people = mentionsOf([...zh, ...en, ...posts, ...open]).filter(({ type }) => type === "PER");
  const swapAny = mentionSwapper([...people, ...mentionsOf(corpus)]);
  const embeddings = await borrowEmbeddings(encoder, [corpus, open, zh, en, posts].flat(), SMALL_DESIGN.inputSize);

  function texts(epoch: number): TaggedText[] {
    const random = seededRandom(epoch);
    const sometimesLower = (text: TaggedText): TaggedText => (random.uniform() < 0.15 ? lowerCased(text) : text);
    const english = [...en, ...posts].filter(
      ({ entities }) => entities.some(({ type }) => /PER|LOC|ORG/.test(type)) || random.uniform() < EMPTY_SHARE,
    );
    const own = Array.from({ length: CORPUS_REPEATS }, (_, repeat) =>
      corpus.map((text) => {
        const other = random.pick(corpus);
        const whole = repeat === 1 && other.language === text.language ? joined(text, other) : text;
        return repeat === 0 ? text : sometimesLower(swapAny(whole, { people: 0.9, others: 0.3 }, random));
      }),
    );
    return [
      ...own.flat(),
      ...open,
      ...zh,
      ...english.map((text) => sometimesLower(swapNames(text, { people: 0.3, others: 0 }, random))),
    ];
  }

  const model = await withCheckpoints(workshop, "entities-small", (checkpoints) =>
    trainTagger(freshTagger(SMALL_DESIGN, [...ENTITY_TYPES], embeddings, 1), {
      ...{ ...OVER_OWN_EMBEDDINGS, ...checkpoints, texts, epochs: EPOCHS, seed: 1 },
      batch: { tokens: 1024 },
      // The rows that training moves must stay near those that it never sees.
      rateFactors: { embeddings: 1 },
      validate: validateOn(validation),
    }),
  );
  await writeFile(shippedPath("small"), writeTagger(model));
}

export async function readOpenText(folder: string): Promise<TaggedText[]> {
  const random = seededRandom(1);
  const news = (await readValueCsv(folder))
    .flatMap(({ text }) => sentences(text))
    .filter((text) => USEFUL_NEWS.test(text) && text.length < 90);
  return [
    ...random.shuffle(await readLawSentences(folder)).slice(0, LAW_SENTENCES),
    ...random.shuffle(news).slice(0, NEWS_SENTENCES),
  ].map((text) => ({ text, entities: [], types: [] }));
}

/** The texts' own labels, and the teacher's for the types that nobody looked for. */
async function completed(teacher: Tagger, texts: TaggedText[]): Promise<TaggedText[]> {
  const found = await teacher.tag(texts);
  return texts.map(({ text, entities, types }, index) => {
    const added = (found[index] ?? []).filter(
      ({ start, end, type }) => !types.includes(type) && entities.every((own) => own.end <= start || end <= own.start),
    );
    return { text, entities: [...entities, ...added].sort((a, b) => a.start - b.start), types: TRUSTED_TYPES };
  });
}
