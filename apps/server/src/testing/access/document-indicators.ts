import { randomUUID } from "node:crypto";
import { analyseAll } from "@teachline/services/document/testing/open-documents";
import { formWith } from "../form-with";
import { SIGNED_IN } from "./roles";

const upload = (text, fields) => formWith(new File([text], "upload.csv"), fields);

const PRIVATE = "诚实守信是每一位技术工人的立身之本。".repeat(2);
const SHARED = "各民族要像石榴籽一样紧紧抱在一起，维护民族团结。";

const setFile = (name) => upload("text,label\nKeep your word.,D3\nNo such label.,Z9\n", { name });

export async function prepare({ college, visitors }) {
  const add = async (shared) => {
    const form = upload(shared ? SHARED : PRIVATE, { title: "Textbook", shared: String(shared) });
    const { documentId } = await visitors.teacher.mutation("document.add", form);
    await visitors.teacher.mutation("document.analyse", { documentId, task: "indicators" });
    return { documentId };
  };
  await visitors.administrator.mutation("labelledSet.import", setFile("The administrator's"));
  const added = { privateTextbook: await add(false), sharedTextbook: await add(true) };
  await analyseAll(college.context, college.text);
  return added;
}

const own = { allowed: ["teacher"], input: ({ privateTextbook }) => privateTextbook };

export const procedures = {
  "documentIndicators.coverage": own,
  "documentIndicators.heatMap": own,
  "documentIndicators.repeats": own,
  "documentIndicators.sentences": {
    allowed: ["teacher"],
    input: ({ privateTextbook, sharedTextbook }) => ({ ...sharedTextbook, absentFrom: privateTextbook.documentId }),
  },
  "documentIndicators.compare": {
    allowed: ["teacher"],
    input: ({ privateTextbook, sharedTextbook }) => ({
      before: sharedTextbook.documentId,
      after: privateTextbook.documentId,
    }),
  },
  "indicatorReview.queue": own,
  "indicatorReview.label": {
    allowed: ["teacher", "head", "otherHead", "administrator"],
    input: ({ sharedTextbook }) => ({ ...sharedTextbook, position: 0, label: "D3" }),
  },
  "labelledSet.list": { allowed: SIGNED_IN, input: () => undefined },
  "labelledSet.preview": { allowed: SIGNED_IN, input: () => setFile("Any") },
  "labelledSet.import": { allowed: SIGNED_IN, input: () => setFile(randomUUID()) },
  "labelledSet.delete": { allowed: ["administrator"], input: () => ({ name: "The administrator's" }) },
};
