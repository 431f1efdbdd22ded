import { Refusal } from "@teachline/domain/refusal";
import type {
  EncoderStatus,
  Lane,
  ModelLabel,
  ModelSize,
  TextAnswers,
  TextInput,
  TextTask,
} from "@teachline/domain/text-models";
import type { Retrained, RetrainingJob } from "@teachline/models/text-models/retrain-text-model";

/** One version. Its weights are read only for an inference service that turns out not to have them. */
export type TextModel<Task extends TextTask = TextTask> = ModelLabel & {
  task: Task;
  /** The encoder that it was trained on, if it needs one. */
  encoderId: string | null;
  weights(): Promise<Uint8Array>;
};

/** Calls to the service reject with a refusal that `mayPass` when trying again later may help. */
export type TextInference = {
  shippedModel<Task extends TextTask>(task: Task, size: ModelSize): Promise<TextModel<Task>>;
  encoderStatus(): Promise<EncoderStatus>;
  readTexts<Task extends TextTask>(
    model: TextModel<Task>,
    texts: TextInput[],
    lane: Lane,
  ): Promise<TextAnswers[Task][]>;
};

/** What only an administrator sets going. */
export type TextUpkeep = {
  /** Returns once the download has begun. `encoderStatus` follows it. */
  fetchEncoder(): Promise<void>;
  cancelFetch(): Promise<void>;
  /** Rehearses the shipped training text beside the corrections. Aborting ends the work. */
  retrain<Task extends TextTask>(
    job: Omit<RetrainingJob<Task>, "rehearsal">,
    options: { signal: AbortSignal; onProgress(share: number): void },
  ): Promise<Retrained<Task>>;
};

/** The service is away, or has more work than it can take. */
export function mayPass(error: unknown): boolean {
  return error instanceof Refusal && (error.kind === "unavailable" || error.kind === "throttled");
}

/** The part of a model that may be stored, or sent to a page. */
export function labelOf({ task, size, version, hash }: ModelLabel): ModelLabel {
  return { task, size, version, hash };
}
