import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { ENTITY_TYPES, NAME_TYPES, type TaggedText } from "@teachline/domain/entities";
import { readTagged } from "@teachline/formats/entities/read-tagged";
import { sentences } from "@teachline/text/sentences";

export type Language = "zh" | "en";
export type Part = "train" | "dev" | "test";
export type CorpusText = TaggedText & { language: Language; genre: string };

export const LANGUAGES = ["zh", "en"] as const;
const CORPUS = fileURLToPath(new URL("../../../../corpora/entities", import.meta.url));
/** The two versions of this law are the text on which the shipped models are read, so nothing trains on them. */
const TEST_LAW = /^职业教育法/;
const WNUT_TYPES: Record<string, string> = { person: "PER", location: "LOC", corporation: "ORG", group: "ORG" };

export function readUner(folder: string, language: Language, part: Part): Promise<TaggedText[]> {
  const name = language === "zh" ? `zh_gsdsimp-ud-${part}` : `en_ewt-ud-${part}${part === "train" ? ".derived" : ""}`;
  return readTagged(join(folder, "entities", `uner-${language}`, `${name}.iob2.gz`));
}

/** The project's own model-labelled text, in which every type was looked for. */
export async function readCorpus(part: "train" | "test"): Promise<CorpusText[]> {
  const names = (await readdir(join(CORPUS, part))).filter((name) => name.endsWith(".txt")).sort();
  const files = names.map(async (name) => {
    const [language, genre] = name.split(/[-.]/) as [Language, string];
    const texts = await readTagged(join(CORPUS, part, name));
    return texts.map((text) => ({ ...text, types: ENTITY_TYPES, language, genre }));
  });
  return (await Promise.all(files)).flat();
}

/** WNUT-17's training file and the Broad Twitter Corpus: the posts that name somebody, and hold no handle or link. */
export async function readPosts(folder: string): Promise<TaggedText[]> {
  const btc = (await readdir(join(folder, "entities/btc"))).filter((name) => name.includes(".conll")).sort();
  const paths = ["wnut17/wnut17train.conll.gz", ...btc.map((name) => `btc/${name}`)];
  const posts = (await Promise.all(paths.map((path) => readTagged(join(folder, "entities", path))))).flat();
  return posts
    .map(({ text, entities }) => {
      // Most links come last, and the rest of such a post is still good.
      const kept = text.replace(/ https?:\S*(?: [#.\S]\S*)?$/, "");
      const named = entities
        .map((entity) => ({ ...entity, type: WNUT_TYPES[entity.type] ?? entity.type }))
        .filter(({ type, end }) => end <= kept.length && NAME_TYPES.some((known) => known === type));
      return { text: kept, entities: named, types: NAME_TYPES };
    })
    .filter(({ text, entities }) => entities.some(({ type }) => type === "PER") && !/@|http/.test(text));
}

export async function readLawSentences(folder: string): Promise<string[]> {
  const laws = join(folder, "text/laws");
  const names = (await readdir(laws)).filter((name) => !TEST_LAW.test(name)).sort();
  const texts = await Promise.all(names.map((name) => readFile(join(laws, name), "utf8")));
  return [...new Set(texts.flatMap((text) => sentences(text.replace(/^(?:#+ |<!--.*)/gm, ""))))];
}
