import { readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { INDICATORS, type Indicator, type LabelledText } from "@teachline/domain/indicators";
import { invalid } from "@teachline/domain/refusal";

/** `kind` is what follows the label in the file's name: "general" for none-general.txt, and blank for none.txt. */
export type CorpusRow = LabelledText<Indicator> & { language: "zh" | "en"; kind: string };

/** A folder such as `corpora/indicators/train`: one text a line in `{zh,en}/LABEL[-KIND].txt`, from A1 to D4 or none. */
export async function readCorpus(folder: string): Promise<CorpusRow[]> {
  const rows: CorpusRow[] = [];
  for (const language of ["zh", "en"] as const) {
    const names = (await readdir(join(folder, language))).filter((name) => name.endsWith(".txt"));
    for (const name of names.sort()) {
      const [code, kind = ""] = basename(name, ".txt").split("-");
      const label = code === "none" ? null : INDICATORS.find((indicator) => indicator === code);
      if (label === undefined) {
        throw invalid(
          `${language}/${name} is not named after an indicator.`,
          `${language}/${name} 的文件名不是指标代码。`,
        );
      }
      const lines = (await readFile(join(folder, language, name), "utf8")).split("\n").map((line) => line.trim());
      for (const text of lines.filter(Boolean)) rows.push({ text, label, language, kind });
    }
  }
  return rows;
}
