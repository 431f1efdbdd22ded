import { textRuns } from "@teachline/db/schema/text-models";
import { ADMINISTRATOR, SIGNED_IN } from "./roles";

export async function prepare({ college }) {
  const run = { task: "entities", size: "small", at: new Date(), status: "cancelled" };
  return { textRun: (await college.context.db.insert(textRuns).values(run).returning({ runId: textRuns.id }))[0] };
}

const model = { task: "entities", size: "small" };

export const procedures = {
  "text.entities": { allowed: SIGNED_IN, input: () => ({ text: "诚实守信，李老师在雨课堂上讲高等数学。" }) },
  "text.indicators": { allowed: SIGNED_IN, input: () => ({ text: "诚实守信，李老师在雨课堂上讲高等数学。" }) },
  "textModel.status": { allowed: SIGNED_IN },
  "textModel.upkeep": { allowed: ADMINISTRATOR },
  "textModel.run": { allowed: ADMINISTRATOR, input: ({ textRun }) => textRun },
  "textModel.retrain": { allowed: ADMINISTRATOR, refusal: "CONFLICT", input: () => model },
  "textModel.cancel": { allowed: ADMINISTRATOR, input: ({ textRun }) => textRun },
  "textModel.rollBack": { allowed: ADMINISTRATOR, input: () => ({ ...model, version: 0 }) },
  "textModel.fetchEncoder": { allowed: ADMINISTRATOR },
  "textModel.cancelFetch": { allowed: ADMINISTRATOR },
};
