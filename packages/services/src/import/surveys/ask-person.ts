import { shown, Unsettled } from "@teachline/formats/faults";
import { identitiesOf } from "@teachline/formats/surveys/read-responses";
import type { Matcher } from "../../people/identities";

/** How a question about a person is to be answered. It holds for one file only. */
export const PERSON_QUESTION = {
  hint: { en: "Their staff id, email or name.", zh: "工号、邮箱或姓名均可。" },
  input: "text",
  remember: false,
} as const;

/** The person whom the answer to the question `name` means. */
export function personAnswered(match: Matcher, name: string, answer: string): number {
  const id = match(identitiesOf(answer));
  if (id !== null) return id;
  throw new Unsettled(
    { choice: "settings", names: [name] },
    `The roster has nobody, or more than one person, known as "${shown(answer)}". Give their staff id.`,
    `名册中没有“${shown(answer)}”，或不止一人叫这个名字。请填写工号。`,
  );
}
