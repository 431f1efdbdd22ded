import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { groupBy } from "@teachline/domain/group-by";
import type { LabelledText } from "@teachline/domain/indicators";
import { openFile } from "@teachline/formats/file/open-file";
import { readLabelledTexts } from "@teachline/formats/indicators/read-labelled-texts";
import type { Thesaurus } from "@teachline/models/indicators/synonyms";
import { sentences } from "@teachline/text/sentences";

/** The title and the class alone. `dev` serves as the test set, since the real one has no public labels. */
export async function readTnews(folder: string, part: "train" | "dev"): Promise<LabelledText[]> {
  const path = join(folder, `classification/tnews/${part}.json.gz`);
  return readLabelledTexts(await openFile(path, await readFile(path)), { anyLabel: true, target: "label_desc" });
}

/** Each paragraph with the values that it was labelled with. The row of totals has no text. */
export async function readValueCsv(folder: string): Promise<{ text: string; values: string[] }[]> {
  const path = join(folder, "classification/valuecsv/ValueCSV5000.xlsx");
  const [sheet] = (await openFile(path, await readFile(path))).requireSheets();
  const rows: string[][] = [];
  for await (const batch of sheet?.batches() ?? []) rows.push(...batch.rows);
  const [headings = [], ...body] = rows;
  return body
    .map((cells) => ({
      text: cells[0]?.trim() ?? "",
      values: headings.filter((_, at) => cells[at] === "1").map((heading) => heading.replace("_scr", "")),
    }))
    .filter(({ text }) => text !== "");
}

/** The sentences of the laws, without their headings and article numbers. */
export async function readLaws(folder: string): Promise<string[]> {
  const laws = join(folder, "text/laws");
  const texts = await Promise.all((await readdir(laws)).sort().map((name) => readFile(join(laws, name), "utf8")));
  return texts.flatMap((text) => sentences(text.replace(/^(?:#.*|<!--.*|第\S+条\s)/gm, "")));
}

/** Chinese Open Wordnet. A lemma such as 诚实+的 loses its particle. */
export async function readThesaurus(folder: string): Promise<Thesaurus> {
  const lines = gunzipSync(await readFile(join(folder, "text/thesaurus/wn-data-cmn.tab.gz")))
    .toString()
    .split("\n");
  const lemmas = lines.map((line) => line.split("\t")).filter(([, kind]) => kind === "cmn:lemma");
  return [...groupBy(lemmas, ([sense]) => sense).values()].map((rows) =>
    rows.map((row) => row[2]?.replace(/\+.*/, "").trim() ?? ""),
  );
}
