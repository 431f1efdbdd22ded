import { randomUUID } from "node:crypto";
import { analyseAll, createWordFinder } from "@teachline/services/document/testing/open-documents";
import { formWith } from "../form-with";
import { SIGNED_IN } from "./roles";

function upload(shared) {
  const file = new File([`# Tools\n\nThe college uses Moodle for course ${randomUUID()}.`], "policy.md");
  return formWith(file, { title: "Policy", shared });
}

export async function prepare({ college, visitors }) {
  const add = async (shared) => ({
    documentId: (await visitors.teacher.mutation("document.add", upload(shared))).documentId,
  });
  const added = { privateDocument: await add(false), sharedDocument: await add(true), spareDocument: await add(false) };
  await analyseAll(college.context, createWordFinder());
  return added;
}

const OWNER = ["teacher"];
const CORRECTORS = ["teacher", "head", "otherHead", "administrator"];
const own = (more) => ({ allowed: OWNER, input: ({ privateDocument }) => ({ ...privateDocument, ...more }) });
const shared = (allowed, more) => ({ allowed, input: ({ sharedDocument }) => ({ ...sharedDocument, ...more }) });

export const procedures = {
  "document.list": { allowed: SIGNED_IN, input: () => ({}) },
  "document.add": { allowed: SIGNED_IN, input: () => upload(false) },
  "document.read": own(),
  "document.sections": own(),
  "document.rename": shared(["teacher", "administrator"], { title: "Renamed" }),
  "document.share": own({ shared: false }),
  "document.delete": { allowed: OWNER, input: ({ spareDocument }) => spareDocument },
  "document.analysis": own({ task: "entities" }),
  "document.analyse": own({ task: "entities" }),
  "document.cancel": shared(CORRECTORS, { task: "entities" }),
  "document.entities.part": own({ position: 0 }),
  "document.entities.terms": own(),
  "document.entities.passages": own(),
  "document.entities.profile": own(),
  "document.entities.compare": {
    allowed: OWNER,
    input: ({ privateDocument, sharedDocument }) => ({
      before: sharedDocument.documentId,
      after: privateDocument.documentId,
      types: ["TOOL"],
    }),
  },
  "document.entities.correct": shared(CORRECTORS, { position: 0, entities: [] }),
};
