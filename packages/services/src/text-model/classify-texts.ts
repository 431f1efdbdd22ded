import type { Classification } from "@teachline/domain/indicators";
import type { Lane } from "@teachline/domain/text-models";
import type { TextInference, TextModel } from "./text-inference";

/** One unit of work, which is not interrupted: keep it to about `CHARS_PER_CALL`. */
export async function classifyTexts(
  inference: TextInference,
  model: TextModel<"indicators">,
  texts: string[],
  lane: Lane,
): Promise<Classification[]> {
  const inputs = texts.map((text) => ({ text }));
  return texts.length === 0 ? [] : inference.readTexts(model, inputs, lane);
}
