import type { Person } from "../access/actor";
import { requireModerator } from "../access/moderation";
import type { Context } from "../context";
import { reachesTagger } from "../mention/in-background";
import { chooseTextModel } from "../text-model/choose-text-model";
import { tagTexts } from "../text-model/tag-texts";
import type { TextInference } from "../text-model/text-inference";

/** Whether it is worth waiting for the unchecked comments. The tagger itself is tried, not only its service. */
export async function checkTagger(
  context: Context,
  actor: Person,
  inference: TextInference,
): Promise<{ answering: boolean }> {
  await requireModerator(context.db, actor);
  const answering = await reachesTagger(async () =>
    tagTexts(inference, await chooseTextModel(context, inference, "entities"), [{ text: "Hello" }], "live"),
  );
  return { answering };
}
