import { loadPerson, type Person } from "../access/actor";
import type { Context } from "../context";
import { addDocument } from "../document/add-document";
import { SAMPLE_DOCUMENTS } from "./sample-documents";
import { loadIdOf } from "./simulated-people";

/** Shared, so that every persona finds them. Their analyses are only queued: the server does them once it is up. */
export async function seedDocuments(context: Context, personas: { observer: string; teacher: string }): Promise<void> {
  const idOf = await loadIdOf(context.db);
  const { earlierPolicy, laterPolicy, interview } = SAMPLE_DOCUMENTS;
  for (const [staffId, { title, text }] of [
    [personas.observer, interview],
    [personas.teacher, earlierPolicy],
    [personas.teacher, laterPolicy],
  ] as const) {
    const owner = (await loadPerson(context.db, idOf(staffId))) as Person;
    await addDocument(context, owner, { title, shared: true }, Buffer.from(text));
  }
}
