import { batch, chunks, select } from "@teachline/db/query";
import { imports } from "@teachline/db/schema/evidence";
import { trainingEnrolments } from "@teachline/db/schema/training";
import { groupBy } from "@teachline/domain/group-by";
import type { Localized } from "@teachline/domain/locale";
import { shown } from "@teachline/formats/faults";
import type { TrainingRow } from "@teachline/formats/training/read-training";
import { eq, sql } from "drizzle-orm";
import { OWN_ATTENDANCE } from "../../access/training";
import type { Importer, ImportScope } from "../../import/importer";
import { matchTeachers } from "../../import/match-teachers";
import { levelsBefore } from "../shown-levels";
import { withClaims } from "./claims";
import { type Completion, loadRecordPlacer } from "./place-records";

const MAX_TITLES_NOTED = 10;
const keyOf = ({ teacherId, subject }: Pick<Completion, "teacherId" | "subject">): string => `${teacherId} ${subject}`;

/** Records completed training. A teacher who was enrolled already keeps the levels that were stored then. */
export const importTraining: Importer<TrainingRow> = async (scope, rows) => {
  const { tx, importId } = scope;
  const { matched, problems } = await matchTeachers(tx, rows);
  const [author] = await tx.select({ id: imports.authorId }).from(imports).where(eq(imports.id, importId));
  const place = await loadRecordPlacer(tx);
  const completions = new Map<string, Completion>();
  let accepted = 0;
  for (const given of matched) {
    const found = given.teacherId === author?.id ? OWN_ATTENDANCE : await place(given);
    const earlier = "subject" in found && completions.get(keyOf(found));
    if (!("subject" in found)) problems.push({ row: given.row, text: found });
    else if (earlier && earlier.hours !== found.hours) {
      const text = {
        en: `An earlier row gives this teacher ${earlier.hours} hours for this training.`,
        zh: `前面已有一行记录该教师的这项培训为 ${earlier.hours} 学时。`,
      };
      problems.push({ row: given.row, text });
    } else {
      accepted += 1;
      if (!earlier) completions.set(keyOf(found), found);
    }
  }
  const records = await withLevels(scope, [...completions.values()]);
  const existing = await select<{ id: number }>(
    tx,
    sql`select id from training_enrolments join ${batch(records, { teacher_id: ["int", (one) => one.teacherId], subject: ["text", (one) => one.subject] })}
        using (teacher_id, subject)`,
  );
  const known = new Set(existing.map(({ id }) => id));
  const ifInvited = (column: string) =>
    sql.raw(
      `case when training_enrolments.status = 'invited' then excluded.${column} else training_enrolments.${column} end`,
    );
  const { added, updated } = await withClaims(tx, importId, "training_enrolments", [...known], async () => {
    const ids: number[] = [];
    for (const some of chunks(records, 1000)) {
      const written = await tx
        .insert(trainingEnrolments)
        .values(some)
        .onConflictDoUpdate({
          target: [trainingEnrolments.teacherId, trainingEnrolments.subject],
          set: {
            status: "completed",
            completedOn: sql`excluded.completed_on`,
            hours: sql`excluded.hours`,
            outsideKeywords: sql`coalesce(nullif(excluded.outside_keywords, '{}'), training_enrolments.outside_keywords)`,
            enrolledOn: ifInvited("enrolled_on"),
            levels: ifInvited("levels"),
            modelId: ifInvited("model_id"),
          },
        })
        .returning({ id: trainingEnrolments.id });
      ids.push(...written.map(({ id }) => id).filter((id) => !known.has(id)));
    }
    return ids;
  });
  return { added, updated, repeated: accepted - added - updated, problems, notes: noteOutside(records) };
};

/** Levels that scoring has yet to bring up to date are not stored: a report then reads them as of the day. */
async function withLevels({ context, tx }: ImportScope, records: Completion[]): Promise<Completion[]> {
  const queued = await select<{ id: number; fromDay: string }>(
    tx,
    sql`select teacher_id as id, min(coalesce(from_day, '0001-01-01')) as "fromDay" from scoring_queue group by 1`,
  );
  const staleFrom = new Map(queued.map(({ id, fromDay }) => [id, fromDay]));
  const inTransaction = { ...context, db: tx };
  for (const [day, some] of groupBy(
    records.filter(({ entryId }) => entryId),
    (one) => one.enrolledOn,
  )) {
    const current = some.filter(({ teacherId }) => (staleFrom.get(teacherId) ?? day) >= day);
    const levels = await levelsBefore(
      inTransaction,
      current.map(({ teacherId }) => teacherId),
      day,
    );
    for (const record of current) Object.assign(record, levels.get(record.teacherId));
  }
  return records;
}

/** So that a mistyped code is noticed. */
function noteOutside(records: Completion[]): Localized[] {
  const titles = [...new Set(records.flatMap(({ outsideTitle }) => outsideTitle ?? []))];
  return titles.slice(0, MAX_TITLES_NOTED).map((title) => ({
    en: `“${shown(title)}” is not in the catalogue, and is read as outside training.`,
    zh: `培训目录中没有“${shown(title)}”，按校外培训处理。`,
  }));
}
