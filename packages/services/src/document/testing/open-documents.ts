import { openCollege } from "../../testing/open-college";
import { addDocument } from "../add-document";
import { readAnalysis } from "../analysis/read-analysis";
import { workOnAnalysis } from "../analysis/work-on-analysis";
import { listTerms, listTermsInput } from "../entities/list-terms";

const WORDS = { moodle: "TOOL", 雨课堂: "TOOL", 产教融合: "CONCEPT", bursaries: "RESOURCE" };

/** Stands in for the inference service: it tags the words that it is given. A test changes its fields as it goes. */
export function createWordFinder(words = WORDS) {
  const finder = {
    words,
    version: 0,
    encoder: { state: "absent" },
    calls: [],
    /** Awaited in the middle of each call. */
    meanwhile: async () => {},
    encoderStatus: async () => finder.encoder,
    shippedModel: async (task, size) => ({
      task,
      size,
      version: finder.version,
      hash: `${size}${finder.version}`,
      encoderId: null,
    }),
    async readTexts(_, texts, lane) {
      finder.calls.push({ texts: texts.map(({ text }) => text), lane });
      await finder.meanwhile();
      const pattern = new RegExp(Object.keys(finder.words).join("|"), "gi");
      return texts.map(({ text }) =>
        [...text.matchAll(pattern)].map(({ 0: word, index }) => ({
          start: index,
          end: index + word.length,
          type: finder.words[word.toLowerCase()],
        })),
      );
    },
  };
  return finder;
}

function rethrow(error) {
  throw error;
}

export async function analyseAll(context, inference) {
  while (await workOnAnalysis(context, inference, rethrow));
}

/** A college whose teacher 007 adds documents. */
export async function openDocuments(inference = createWordFinder()) {
  const college = await openCollege();
  const { context } = college;
  const owner = await college.as("007");
  return {
    ...college,
    owner,
    inference,
    async add(text, { title = "Policy", shared = false } = {}) {
      return (await addDocument(context, owner, { title, shared }, Buffer.from(text))).documentId;
    },
    step: (onError = rethrow) => workOnAnalysis(context, inference, onError),
    analyseAll: () => analyseAll(context, inference),
    state: (documentId, task = "entities") => readAnalysis(context, inference, owner, { documentId, task }),
    /** As `{ "TYPE key": count }`. */
    async counts(documentId) {
      const { rows } = await listTerms(context, owner, listTermsInput.parse({ documentId }));
      return Object.fromEntries(rows.map(({ type, key, count }) => [`${type} ${key}`, count]));
    },
  };
}
