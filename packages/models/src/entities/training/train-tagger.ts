import type { TaggedText } from "@teachline/domain/entities";
import { div } from "@teachline/tensor/ops/arithmetic";
import { input, type Tensor } from "@teachline/tensor/tensor";
import type { Encoder } from "../../encoder/encoder";
import { type Fitting, fit } from "../../learning/fit";
import type { Network } from "../../learning/learner";
import { crfLoss } from "../network/crf";
import { tagScores } from "../network/tag-scores";
import { type Reader, readerFor, tokenCount } from "../reader";
import { type Tagger, taggerOf } from "../tagger";
import type { TaggerModel } from "../tagger-model";
import { type Example, examplesOf, tagMasks } from "./examples";

export type TaggerTraining = Omit<Fitting<Example>, "network" | "start" | "examples" | "validate"> & {
  /** A function deals each epoch its own texts. */
  texts: readonly TaggedText[] | ((epoch: number) => readonly TaggedText[]);
  dropout: number;
  /** It is asked for each sentence in each epoch, so give one that remembers. */
  encoder?: Encoder;
  /** Higher is better. The best epoch is kept. */
  validate?(tagger: Tagger): Promise<number>;
};

/** Transitions are few and shared by every token, so at the common rate they would lag behind the rest. */
const RATE_FACTORS = { transitions: 5 };
/** The loss is that of a sentence of this many tokens, whatever the batch holds. */
const TYPICAL_TOKENS = 32;

/** Trains on from the model's parameters, whether they are fresh or not. */
export async function trainTagger(model: TaggerModel, training: TaggerTraining): Promise<TaggerModel> {
  const { texts, validate } = training;
  const reader = readerFor(model, training.encoder);
  const known = new WeakMap<TaggedText, Example[]>();
  const examplesFor = (text: TaggedText): Example[] => {
    if (!known.has(text)) known.set(text, examplesOf(text, model.types, reader));
    return known.get(text) as Example[];
  };
  const parameters = await fit({
    ...training,
    network: taggerNetwork(model, reader, training),
    start: model.parameters,
    examples: (epoch) => (typeof texts === "function" ? texts(epoch) : texts).flatMap(examplesFor),
    rateFactors: { ...RATE_FACTORS, ...training.rateFactors },
    validate: validate && ((parameters) => withTagger({ ...model, parameters }, training, validate)),
  });
  return { ...model, parameters };
}

export async function withTagger<Result>(
  model: TaggerModel,
  options: Pick<TaggerTraining, "device" | "encoder">,
  work: (tagger: Tagger) => Promise<Result>,
): Promise<Result> {
  const tagger = await taggerOf(model, options);
  try {
    return await work(tagger);
  } finally {
    await tagger.release();
  }
}

export function taggerNetwork(
  { design }: TaggerModel,
  reader: Reader,
  { dropout: rate, batch }: Pick<TaggerTraining, "dropout" | "batch">,
): Network<Example> {
  return {
    tables: { embeddings: ["length", "batch"] },
    build(weights, noise) {
      const { inputs, scores } = tagScores(design, weights, reader.encoder, { ...noise, rate });
      const masks = { possible: input(scores.shape), agreeing: input(scores.shape) };
      const loss = div(crfLoss(scores, weights.transitions as Tensor, masks), batch.tokens / TYPICAL_TOKENS);
      return { inputs: { ...inputs, ...masks }, loss };
    },
    lengthOf: tokenCount,
    async feed(examples) {
      const fed = await reader.feed(examples);
      return { ...fed, feeds: { ...fed.feeds, ...tagMasks(examples) } };
    },
  };
}
