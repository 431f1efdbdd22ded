import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { LabelledText } from "@teachline/domain/indicators";

/** Model-labelled terms that are typical of each indicator. A line is a label and its terms; hyphens join a phrase. */
export async function readTerms(): Promise<LabelledText[]> {
  const texts = await Promise.all(
    ["zh", "en"].map((name) => readFile(join(import.meta.dirname, `terms/${name}.txt`), "utf8")),
  );
  return texts
    .flatMap((text) => text.trim().split("\n"))
    .flatMap((line) => {
      const [label, ...terms] = line.split(" ");
      return terms.map((term) => ({
        text: term.replaceAll("-", " "),
        label: label === "none" ? null : (label as string),
      }));
    });
}
