import type { Database } from "@teachline/db/connect";
import { documentIndicators } from "@teachline/db/schema/documents";
import type { TextTask } from "@teachline/domain/text-models";
import { classifyTexts } from "../../text-model/classify-texts";
import { tagTexts } from "../../text-model/tag-texts";
import type { TextInference, TextModel } from "../../text-model/text-inference";
import { storeEntities } from "../entities/store-entities";
import type { Analysis } from "./find-analyses";

export type Passage = { position: number; text: string };

/** Asks the model with no row locked, and gives what stores its answers under the document's lock. */
type Analyser<Task extends TextTask> = (
  inference: TextInference,
  model: TextModel<Task>,
  passages: Passage[],
) => Promise<(tx: Database, analysis: Analysis) => Promise<void>>;

export const ANALYSERS: { [Task in TextTask]: Analyser<Task> } = {
  async entities(inference, model, passages) {
    const found = await tagTexts(
      inference,
      model,
      passages.map(({ text }) => ({ text })),
      "bulk",
    );
    const tagged = passages.map((passage, index) => ({ ...passage, found: found[index] ?? [] }));
    return (tx, analysis) => storeEntities(tx, analysis, tagged);
  },
  async indicators(inference, model, passages) {
    const texts = passages.map(({ text }) => text);
    const found = await classifyTexts(inference, model, texts, "bulk");
    return async (tx, { id, donePassages }) => {
      await tx.insert(documentIndicators).values(
        found.map(({ label, confidence, ...detail }, index) => ({
          analysisId: id,
          passage: donePassages + index,
          label,
          confidence,
          detail,
        })),
      );
    };
  },
};
