import type { Entity } from "@teachline/domain/entities";
import type { Lane, TextInput } from "@teachline/domain/text-models";
import type { TextInference, TextModel } from "./text-inference";

/** One unit of work, which is not interrupted: keep it to about `CHARS_PER_CALL`. */
export async function tagTexts(
  inference: TextInference,
  model: TextModel<"entities">,
  texts: TextInput[],
  lane: Lane,
): Promise<Entity[][]> {
  return texts.length === 0 ? [] : inference.readTexts(model, texts, lane);
}
