import type { TextAnswers, TextInput, TextTask } from "@teachline/domain/text-models";
import type { Device } from "@teachline/tensor/session";
import type { Encoder } from "../encoder/encoder";

/** `release` leaves the encoder open. */
export type TextReader<Task extends TextTask = TextTask> = {
  read(texts: TextInput[]): Promise<TextAnswers[Task][]>;
  release(): Promise<void>;
};

type Options = { device?: Device; encoder?: Encoder };

// Each task's code is loaded when it is needed: the classifier's alone takes tens of megabytes.
const OPENERS: { [Task in TextTask]: (weights: Uint8Array, options: Options) => Promise<TextReader<Task>> } = {
  async entities(weights, options) {
    const { tag, release } = await (await import("../entities/tagger")).openTagger(weights, options);
    return { read: (texts) => tag(texts) as Promise<TextAnswers["entities"][]>, release };
  },
  async indicators(weights, options) {
    const { classify, release } = await (await import("../indicators/classifier")).openClassifier(weights, options);
    return {
      read: (texts) => classify(texts.map(({ text }) => text)) as Promise<TextAnswers["indicators"][]>,
      release,
    };
  },
};

export function openTextModel<Task extends TextTask>(
  task: Task,
  weights: Uint8Array,
  options: Options = {},
): Promise<TextReader<Task>> {
  return OPENERS[task](weights, options);
}
