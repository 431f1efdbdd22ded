import { ENTITY_TYPES, NAME_TYPES, type TaggedText } from "@teachline/domain/entities";
import type { Encoder } from "@teachline/models/encoder/encoder";
import { FULL_DESIGN } from "@teachline/models/entities/design";
import { FIRST, ONLY, tagOf } from "@teachline/models/entities/network/tags";
import { freshTagger } from "@teachline/models/entities/training/fresh-tagger";
import { OVER_ENCODER } from "@teachline/models/entities/training/recipes";
import { trainTagger, withTagger } from "@teachline/models/entities/training/train-tagger";
import type { Parameter } from "@teachline/models/learning/parameters";

const EPOCHS = 4;
/** In log-odds, against each entity. General text is full of times, and has few of the other types. */
const DOUBT = 4;
const UNDOUBTED: readonly string[] = [...NAME_TYPES, "TIME", "AGE"];

/**
 * Where no text ever says "this is not a tool", a tagger finds tools everywhere. So a scout that knows only the fully
 * labelled `corpus` reads the `texts`. A type that it finds in a sentence stays unknown there, and the others are ruled
 * out: by the scout, not by the silence of the texts' labellers.
 */
export async function ruleOutTypes(texts: TaggedText[], corpus: TaggedText[], encoder: Encoder): Promise<TaggedText[]> {
  const start = freshTagger(FULL_DESIGN, [...ENTITY_TYPES], encoder, 1);
  const scout = await trainTagger(start, { ...OVER_ENCODER, encoder, texts: corpus, epochs: EPOCHS, seed: 1 });
  const biases = (scout.parameters["tags.bias"] as Parameter).values;
  for (const [index, type] of ENTITY_TYPES.entries()) {
    if (!UNDOUBTED.includes(type)) for (const place of [FIRST, ONLY]) (biases[tagOf(index, place)] as number) -= DOUBT;
  }
  const found = await withTagger(scout, { encoder }, (tagger) => tagger.tag(texts));
  return texts.map((text, row) => ({
    ...text,
    types: ENTITY_TYPES.filter((type) => text.types.includes(type) || !found[row]?.some((one) => one.type === type)),
  }));
}
