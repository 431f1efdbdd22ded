import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { INDICATORS, type Indicator, type LabelledText } from "@teachline/domain/indicators";

export type CorpusRow = LabelledText<Indicator> & { language: "zh" | "en" };

/** A folder such as `corpora/indicators/train`: one text a line in `{zh,en}/LABEL.txt`, LABEL being A1 to D4 or none. */
export async function readCorpus(folder: string): Promise<CorpusRow[]> {
  const files = (["zh", "en"] as const).flatMap((language) =>
    [...INDICATORS, null].map(async (label) => {
      const lines = (await readFile(join(folder, language, `${label ?? "none"}.txt`), "utf8")).split("\n");
      return lines.map((line) => ({ text: line.trim(), label, language })).filter(({ text }) => text !== "");
    }),
  );
  return (await Promise.all(files)).flat();
}
