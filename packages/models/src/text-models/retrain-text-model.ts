import type { TaggedText } from "@teachline/domain/entities";
import type { LabelledText } from "@teachline/domain/indicators";
import type { TextTask } from "@teachline/domain/text-models";
import type { Device } from "@teachline/tensor/session";
import type { Encoder } from "../encoder/encoder";
import * as tagger from "../entities/retrain-tagger";
import * as classifier from "../indicators/retrain-classifier";

export type TextExamples = { entities: TaggedText; indicators: LabelledText };
export type TextReports = { entities: tagger.RetrainReport; indicators: classifier.RetrainReport };

export const FEWEST_CORRECTIONS: Record<TextTask, number> = {
  entities: tagger.MIN_CORRECTIONS,
  indicators: classifier.MIN_CORRECTIONS,
};

export type RetrainingJob<Task extends TextTask = TextTask> = {
  task: Task;
  encoderId: string | null;
  weights: Uint8Array;
  /** Where a text is given twice, the later counts. */
  corrections: TextExamples[Task][];
  rehearsal: TextExamples[Task][];
  seed: number;
};

export type Retrained<Task extends TextTask = TextTask> = {
  weights: Uint8Array;
  won: boolean;
  report: TextReports[Task];
};

type Options = { device?: Device; encoder?: Encoder; onProgress?(share: number): void };

const TRAINERS: { [Task in TextTask]: (job: RetrainingJob<Task> & Options) => Promise<Retrained<Task>> } = {
  entities: tagger.retrainTagger,
  indicators: classifier.retrainClassifier,
};

export function retrainTextModel<Task extends TextTask>(
  job: RetrainingJob<Task>,
  options: Options,
): Promise<Retrained<Task>> {
  return TRAINERS[job.task]({ ...job, ...options });
}
