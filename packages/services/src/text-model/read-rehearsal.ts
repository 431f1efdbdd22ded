import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { ENTITY_TYPES } from "@teachline/domain/entities";
import type { TextTask } from "@teachline/domain/text-models";
import { readTagged } from "@teachline/formats/entities/read-tagged";
import { readCorpus } from "@teachline/formats/indicators/read-corpus";
import type { TextExamples } from "@teachline/models/text-models/retrain-text-model";

/** The shipped training text, which a model goes over again while it is retrained, so that it does not forget. */
export async function readRehearsal(root: string, task: TextTask): Promise<TextExamples[TextTask][]> {
  const folder = join(root, "corpora", task, "train");
  if (task === "indicators") return readCorpus(folder);
  const files = await Promise.all((await readdir(folder)).sort().map((name) => readTagged(join(folder, name))));
  return files.flat().map((text) => ({ ...text, types: ENTITY_TYPES }));
}
