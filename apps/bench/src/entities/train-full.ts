import { writeFile } from "node:fs/promises";
import { ENTITY_TYPES } from "@teachline/domain/entities";
import { FULL_DESIGN } from "@teachline/models/entities/design";
import { writeTagger } from "@teachline/models/entities/tagger-model";
import { freshTagger } from "@teachline/models/entities/training/fresh-tagger";
import { OVER_ENCODER } from "@teachline/models/entities/training/recipes";
import { trainTagger } from "@teachline/models/entities/training/train-tagger";
import { seededRandom } from "@teachline/stats/random";
import { lowerCased, mentionSwapper, mentionsOf } from "./augment";
import { ruleOutTypes } from "./rule-out-types";
import { readShippedSets, shippedPath } from "./shipped";
import { validateOn, type Workshop, withCheckpoints } from "./workshop";

const EPOCHS = 5;
/** Most of the English sentences name nothing. An epoch takes this share of those. */
const EMPTY_SHARE = 0.6;

export async function trainFull(workshop: Workshop): Promise<void> {
  const { folder, encoder } = workshop;
  const { zh, en, corpus, validation } = await readShippedSets(folder);
  const uner = await ruleOutTypes([...zh, ...en], corpus, encoder);

  // Each variation costs a pass of the encoder, so they are made once, and only of texts that name somebody.
  const swap = mentionSwapper(mentionsOf([...zh, ...en, ...corpus]));
  const varying = seededRandom(1);
  const naming = corpus.filter(({ entities }) => entities.some(({ type }) => type === "PER"));
  const variations = [
    ...naming.map((text) => swap(text, { people: 1, others: 0 }, varying)),
    ...naming.filter(({ language }) => language === "en").map(lowerCased),
  ];

  const model = await withCheckpoints(workshop, "entities-full", (checkpoints) =>
    trainTagger(freshTagger(FULL_DESIGN, [...ENTITY_TYPES], encoder, 1), {
      ...{ ...OVER_ENCODER, ...checkpoints, encoder, epochs: EPOCHS, seed: 1 },
      texts(epoch) {
        const random = seededRandom(epoch);
        const sample = uner.filter(
          ({ entities }, row) => row < zh.length || entities.length > 0 || random.uniform() < EMPTY_SHARE,
        );
        return [...sample, ...corpus, ...corpus, ...variations];
      },
      validate: validateOn(validation),
    }),
  );
  await writeFile(shippedPath("full"), writeTagger(model));
}
