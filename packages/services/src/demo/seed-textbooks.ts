import { loadPerson, type Person } from "../access/actor";
import type { Context } from "../context";
import { addDocument } from "../document/add-document";
import { startAnalysis } from "../document/analysis/control-analysis";
import { sampleTextbook } from "./sample-textbook";

/** Two editions in each language, shared. Their analyses are only queued: the server does them once it is up. */
export async function seedTextbooks(context: Context, ownerId: number): Promise<void> {
  const owner = (await loadPerson(context.db, ownerId)) as Person;
  for (const locale of ["zh", "en"] as const) {
    for (const edition of [1, 2] as const) {
      const { title, text } = sampleTextbook(edition, locale);
      const { documentId } = await addDocument(context, owner, { title, shared: true }, Buffer.from(text));
      await startAnalysis(context, owner, { documentId, task: "indicators" });
    }
  }
}
