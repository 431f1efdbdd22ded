import { randomUUID } from "node:crypto";
import { SIGNED_IN } from "./roles";

function upload(text, fields) {
  const form = new FormData();
  form.set("file", new File([text], "upload.csv"));
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return form;
}

const setFile = (name) => upload("text,label\nKeep your word.,D3\n", { name });

export async function prepare({ visitors }) {
  const add = async (shared) => {
    const form = upload(`Keep your word in lesson ${randomUUID()}.`, { title: "Textbook", shared: String(shared) });
    const { documentId } = await visitors.teacher.mutation("document.add", form);
    await visitors.teacher.mutation("document.analyse", { documentId, task: "indicators" });
    return { documentId };
  };
  await visitors.administrator.mutation("labelledSet.import", setFile("The administrator's"));
  return { privateTextbook: await add(false), sharedTextbook: await add(true) };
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
