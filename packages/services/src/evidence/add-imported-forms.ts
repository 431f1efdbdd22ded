import { randomUUID } from "node:crypto";
import type { Database } from "@teachline/db/connect";
import { batch, chunks, select } from "@teachline/db/query";
import type { Day } from "@teachline/domain/calendar";
import type { GivenRating, RatingSource } from "@teachline/domain/evidence";
import type { Answers } from "@teachline/domain/form/form";
import { sql } from "drizzle-orm";
import { noteRepeats } from "../import/note-repeats";
import { type Added, addRatings } from "./add-ratings";

/** A questionnaire or an observation sheet from a file, with its checked answers and the ratings that they give. */
export type ImportedForm = {
  /** Identifies it among one teacher's. */
  fingerprint: string;
  source: RatingSource;
  instrument: { id: string; version: number };
  day: Day;
  answers: Answers;
  note?: string;
  rater: string;
  /** Null if the roster does not know them. A self-assessment's author is always its teacher. */
  authorId: number | null;
  ratings: Pick<GivenRating, "target" | "score" | "min" | "max">[];
};

/** Stores the forms whose fingerprints are new, with their evidence. The caller enqueues the changes. */
export async function addImportedForms(
  tx: Database,
  forms: (ImportedForm & { teacherId: number })[],
  importId: number | null,
): Promise<Added> {
  const stored: Added = { added: 0, changes: [] };
  for (const some of chunks(forms, 500)) {
    const identified = some.map((form) => ({ ...form, id: randomUUID() as string }));
    const inserted = await select<{ id: string }>(
      tx,
      sql`insert into records (id, teacher_id, author_id, source, instrument_id, instrument_version, day, answers, note, fingerprint, import_id)
          select *, ${importId} from ${batch(identified, {
            id: ["uuid", (form) => form.id],
            teacher_id: ["int", (form) => form.teacherId],
            author_id: ["int", (form) => (form.source === "self" ? form.teacherId : form.authorId)],
            source: ["source", (form) => form.source],
            instrument_id: ["text", (form) => form.instrument.id],
            instrument_version: ["int", (form) => form.instrument.version],
            day: ["date", (form) => form.day],
            answers: ["jsonb", (form) => JSON.stringify(form.answers)],
            note: ["text", (form) => form.note ?? ""],
            fingerprint: ["uuid", (form) => form.fingerprint],
          })} on conflict do nothing returning id`,
    );
    const ids = new Set(inserted.map((record) => record.id));
    const ratings = identified
      .filter((form) => ids.has(form.id))
      .flatMap(({ id: recordId, teacherId, day, source, rater, ratings }) =>
        ratings.map(({ target, score, min, max }) => ({
          recordId,
          teacherId,
          day,
          source,
          rater,
          target,
          score,
          min,
          max,
        })),
      );
    const { changes } = await addRatings(tx, ratings, importId);
    await noteRepeats(
      tx,
      importId,
      identified.filter((form) => !ids.has(form.id)),
    );
    stored.added += ids.size;
    stored.changes.push(...changes);
  }
  return stored;
}
