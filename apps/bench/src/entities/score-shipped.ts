import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { ENTITY_TYPES } from "@teachline/domain/entities";
import { type Encoder, openEncoder } from "@teachline/models/encoder/encoder";
import { spanScores } from "@teachline/models/entities/span-scores";
import { openTagger } from "@teachline/models/entities/tagger";
import { percent } from "../harness/text-models";
import { LANGUAGES, readCorpus, readUner } from "./data-sets";
import { scoreMasking } from "./score-masking";
import { shippedPath } from "./shipped";
import { f1Of } from "./workshop";

const LEAST_F1 = { small: { zh: 65, en: 55 }, full: { zh: 80, en: 76 } };

/** A shipped model on Universal NER's test files: `full` if there is an encoder, or else `small`. */
export async function checkEntities(folder: string, encoder?: Encoder): Promise<void> {
  const size = encoder ? "full" : "small";
  const tagger = await openTagger(await readFile(shippedPath(size)), { encoder });
  for (const language of LANGUAGES) {
    const f1 = percent(await f1Of(tagger, await readUner(folder, language, "test")));
    console.log(`Universal NER (${language}): ${size} ${encoder ? `in ${encoder.precision} ` : ""}has an F1 of ${f1}.`);
    assert(f1 >= LEAST_F1[size][language], `That is under ${LEAST_F1[size][language]}.`);
  }
  await tagger.release();
}

/** Both shipped models on every test set, and `full` again without quantising its encoder. */
export async function scoreShipped(folder: string, encoder: Encoder, encoderFolder: string): Promise<void> {
  for (const over of [undefined, encoder]) {
    await checkEntities(folder, over);
    await scoreCorpus(over);
  }
  await scoreMasking(encoder);
  const exact = await openEncoder(encoderFolder, { precision: "float32" });
  await checkEntities(folder, exact);
  await exact.release();
}

export async function scoreCorpus(encoder?: Encoder): Promise<void> {
  const tagger = await openTagger(await readFile(shippedPath(encoder ? "full" : "small")), { encoder });
  const corpus = await readCorpus("test");
  const rows: Record<string, object> = {};
  for (const language of LANGUAGES) {
    const texts = corpus.filter((text) => text.language === language);
    const found = await tagger.tag(texts);
    for (const type of [undefined, ...ENTITY_TYPES]) {
      const { f1, labelled } = spanScores(texts, found, type);
      rows[type ?? "all"] = { ...rows[type ?? "all"], [language]: percent(f1), [`${language} entities`]: labelled };
    }
  }
  console.log("F1 on the model-labelled test text:");
  console.table(rows);
  await tagger.release();
}
