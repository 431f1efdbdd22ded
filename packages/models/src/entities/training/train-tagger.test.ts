import { seededRandom } from "@teachline/stats/random";
import { expect, test } from "vitest";
import { tokenizerOver } from "../../encoder/tokenizer";
import { openLearner } from "../../learning/learner";
import { filled, mapParameters } from "../../learning/parameters";
import { FULL_DESIGN, SMALL_DESIGN } from "../design";
import { spansOf } from "../network/tags";
import { readerFor } from "../reader";
import { tagged } from "../testing/tiny-tagger";
import { examplesOf } from "./examples";
import { freshTagger, randomEmbeddings } from "./fresh-tagger";
import { taggerNetwork, trainTagger, withTagger } from "./train-tagger";

const TYPES = ["PER", "TOOL"];
const SIZES = { inputSize: 6, stateSize: 4 };
const encoder = {
  id: "waves",
  width: 5,
  layerCount: 3,
  maxTokens: 8,
  tokenizer: tokenizerOver(["[UNK]", "Ada", "likes", "Moo", "##dle"]),
  encode: async (ids) => new Float32Array(ids.length * 15).map((_, at) => Math.sin(at * at + ids[0])),
};

async function taggedAfter(texts, asked) {
  const design = { ...SMALL_DESIGN, ...SIZES, wordFeatures: false };
  const start = freshTagger(design, TYPES, randomEmbeddings(texts, SIZES.inputSize, 1), 1);
  const model = await trainTagger(start, { texts, epochs: 60, seed: 1, rate: 0.05, batch: { tokens: 64 }, dropout: 0 });
  return withTagger(model, {}, (tagger) => tagger.tag(asked));
}

test("a corpus that does not label a type does not teach that the type is absent", async () => {
  const text = "Ada likes Moodle";
  const both = tagged(text, { Ada: "PER", Moodle: "TOOL" }, TYPES);
  const outvoted = (types) => [both, ...Array(4).fill(tagged(text, { Ada: "PER" }, types))];
  expect(await taggedAfter(outvoted(["PER"]), [both])).toEqual([both.entities]);
  expect(await taggedAfter(outvoted(TYPES), [both])).toEqual([both.entities.slice(0, 1)]);
});

test("a comment's ratings can decide what its words are", async () => {
  const texts = [
    { ...tagged("Ada again", { Ada: "PER" }, TYPES), scores: [1, 0.75] },
    { ...tagged("Ada again", { Ada: "TOOL" }, TYPES), scores: [0] },
  ];
  expect(await taggedAfter(texts, texts)).toEqual(texts.map(({ entities }) => entities));
});

test("labels grow to whole words, the earlier of two that overlap is kept, and no window cuts one", () => {
  const reader = readerFor(freshTagger(FULL_DESIGN, TYPES, encoder, 1), encoder);
  const text = "likes likes likes likes likes likes Ada Moodle likes";
  const entities = [
    { start: 44, end: 52, type: "PER" },
    { start: 37, end: 42, type: "TOOL" },
  ];
  const examples = examplesOf({ text, entities, types: TYPES }, TYPES, reader);
  expect(spansOf(examples[0].tags)).toEqual([{ from: 6, to: 9, type: 1 }]);
  expect(examples.map(({ from, to }) => [from, to])).toEqual([
    [0, 6],
    [6, 10],
  ]);
});

test("with every switch on, each parameter has the gradient of finite differences", async () => {
  const random = seededRandom(1);
  const model = freshTagger({ ...FULL_DESIGN, ...SIZES }, TYPES, encoder, 1);
  const values = mapParameters(model.parameters, ({ shape }) => filled(shape, () => random.normal(0, 0.5)));
  const reader = readerFor(model, encoder);
  const network = taggerNetwork(model, reader, { dropout: 0, batch: { tokens: 32 } });
  const texts = [
    { ...tagged("Ada likes Moodle", { Ada: "PER", Moodle: "TOOL" }, TYPES), scores: [0.5] },
    tagged("likes Ada", { Ada: "PER" }, ["PER"]),
  ];
  const batch = await network.feed(texts.flatMap((text) => examplesOf(text, TYPES, reader)));
  const learner = await openLearner(network, values, { random });
  const { slopes } = await learner.slopes(batch, values, random);
  for (const [name, parameter] of Object.entries(values)) {
    // Along the gradient, where the slope is its norm. A step of 0.02 is the best that float32 allows.
    const norm = Math.hypot(...slopes[name].values);
    const lossAt = async (step) => {
      const moved = parameter.values.map((value, at) => value + (step * slopes[name].values[at]) / norm);
      return (await learner.slopes(batch, { ...values, [name]: { ...parameter, values: moved } }, random)).loss;
    };
    expect(((await lossAt(0.02)) - (await lossAt(-0.02))) / 0.04 / norm, name).toBeCloseTo(1, 1);
  }
  await learner.release();
});
