import { fileURLToPath } from "node:url";
import type { TaggedText } from "@teachline/domain/entities";
import { holdOutTexts } from "@teachline/models/entities/training/hold-out-texts";
import { type CorpusText, type Language, readCorpus, readUner } from "./data-sets";

export function shippedPath(size: "small" | "full"): string {
  return fileURLToPath(new URL(`../../../../weights/entities-${size}.safetensors`, import.meta.url));
}

/** The labelled text that both shipped models learn from, and what they are validated on. */
export async function readShippedSets(
  folder: string,
): Promise<Record<Language, TaggedText[]> & { corpus: CorpusText[]; validation: Record<string, TaggedText[]> }> {
  const { kept, held } = holdOutTexts(await readCorpus("train"));
  return {
    zh: await readUner(folder, "zh", "train"),
    en: await readUner(folder, "en", "train"),
    corpus: kept,
    validation: { zh: await readUner(folder, "zh", "dev"), en: await readUner(folder, "en", "dev"), corpus: held },
  };
}
