import { isDeepStrictEqual } from "node:util";
import type { Database } from "@teachline/db/connect";
import { observationNotes } from "@teachline/db/schema/observations";
import { MAX_LESSON_MINUTES, MAX_TIMED_NOTE_LENGTH, MAX_TIMED_NOTES } from "@teachline/domain/observation";
import { inArray } from "drizzle-orm";
import { z } from "zod";
import { editedSinceSaved, type Saving } from "../evidence/save-records";
import { freeText } from "../inputs";
import type { Sheet } from "./sheet";

/** Blank notes are dropped, and the rest put in the lesson's order. */
export const timedNotesInput = z
  .array(z.object({ minute: z.int().min(0).max(MAX_LESSON_MINUTES), text: freeText(MAX_TIMED_NOTE_LENGTH) }))
  .max(MAX_TIMED_NOTES)
  .transform((notes) => notes.filter(({ text }) => text).sort((a, b) => a.minute - b.minute));

/** Stores the notes of the sheets just saved. A repeat whose notes differ from the stored ones becomes a refusal. */
export async function storeTimedNotes(tx: Database, sheets: Sheet[], savings: Saving[]): Promise<Saving[]> {
  const fresh = sheets.filter((sheet, index) => savings[index] === "saved" && sheet.timedNotes.length > 0);
  if (fresh.length > 0) {
    await tx.insert(observationNotes).values(fresh.map(({ id, timedNotes }) => ({ recordId: id, notes: timedNotes })));
  }
  const repeatedIds = sheets.filter((_, index) => savings[index] === "repeated").map(({ id }) => id);
  if (repeatedIds.length === 0) return savings;
  const stored = await tx.select().from(observationNotes).where(inArray(observationNotes.recordId, repeatedIds));
  return sheets.map(({ id, timedNotes }, index) => {
    if (savings[index] !== "repeated") return savings[index] as Saving;
    const notes = stored.find(({ recordId }) => recordId === id)?.notes ?? [];
    return isDeepStrictEqual(notes, timedNotes) ? "repeated" : editedSinceSaved();
  });
}
