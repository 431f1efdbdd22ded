// Undoing an import must not reopen its forms: figures seen for five students, and later for six, give away the sixth.
// A file that was read wrongly differs from the right one in most of its responses, and so can still be replaced.

import type { Database } from "@teachline/db/connect";
import { chunks, select } from "@teachline/db/query";
import { erasedResults } from "@teachline/db/schema/erasure";
import { undoneResults } from "@teachline/db/schema/feedback";
import { people } from "@teachline/db/schema/people";
import type { Day } from "@teachline/domain/calendar";
import type { Answers } from "@teachline/domain/form/form";
import { groupBy } from "@teachline/domain/group-by";
import { MIN_GROUP_SIZE } from "@teachline/domain/student-protocol";
import { sumBy } from "@teachline/domain/sum-by";
import { eq, type SQL, sql } from "drizzle-orm";
import { fingerprint } from "../evidence/fingerprint";

type Shown = { teacherId: number | null; firstDay: Day; lastDay: Day; answers: Answers[] };

function marksOf(responses: Answers[]): string[] {
  const ratings = (answers: Answers): string[] =>
    Object.entries(answers).flatMap(([id, answer]) => (typeof answer === "number" ? `${id} ${answer}` : []));
  return responses.map((answers) => fingerprint(ratings(answers).sort()).slice(0, 8)).sort();
}

async function loadMarks(tx: Database, which: SQL): Promise<(typeof undoneResults.$inferSelect)[]> {
  const results = await select<Shown>(
    tx,
    sql`select teacher_id as "teacherId", opens_on as "firstDay", closes_on as "lastDay", answers
        from campaigns join feedback_results on campaign_id = campaigns.id
          join feedback_answers on result_id = feedback_results.id where ${which}`,
  );
  return results.map(({ answers, ...result }) => ({ ...result, marks: marksOf(answers) }));
}

export async function rememberUndoneResults(tx: Database, importId: number): Promise<void> {
  for (const some of chunks(await loadMarks(tx, sql`import_id = ${importId}`))) {
    await tx.insert(undoneResults).values(some);
  }
}

/** Nor may erasing a teacher reopen their forms, should they be put on the roster again. */
export async function rememberErasedResults(tx: Database, teacherId: number): Promise<void> {
  const results = [
    ...(await loadMarks(tx, sql`teacher_id = ${teacherId} and import_id is not null`)),
    ...(await tx.select().from(undoneResults).where(eq(undoneResults.teacherId, teacherId))),
  ];
  for (const some of chunks(results)) {
    await tx.insert(erasedResults).values(some.map(({ firstDay, lastDay, marks }) => ({ firstDay, lastDay, marks })));
  }
}

/** Gives a test of whether answers are those of an undone or erased result but for one to four responses. */
export async function loadNearlyUndone(tx: Database): Promise<(shown: Shown) => boolean> {
  const byTeacher = groupBy(await tx.select().from(undoneResults), (result) => result.teacherId);
  const erased = await tx.select().from(erasedResults);
  const roster = erased.length > 0 ? await tx.select({ id: people.id, at: people.createdAt }).from(people) : [];
  const addedAt = new Map<number | null, Date>(roster.map(({ id, at }) => [id, at]));
  return ({ teacherId, firstDay, lastDay, answers }) => {
    // Anyone added since an erasure may be the erased teacher.
    const perhapsTheirs = erased.filter(({ erasedAt }) => erasedAt <= (addedAt.get(teacherId) ?? new Date(0)));
    return [...(byTeacher.get(teacherId) ?? []), ...perhapsTheirs].some((result) => {
      if (result.lastDay < firstDay || result.firstDay > lastDay) return false;
      const surplus = new Map<string, number>();
      for (const mark of marksOf(answers)) surplus.set(mark, (surplus.get(mark) ?? 0) + 1);
      for (const mark of result.marks) surplus.set(mark, (surplus.get(mark) ?? 0) - 1);
      const changed = sumBy([...surplus.values()], Math.abs);
      return changed > 0 && changed < MIN_GROUP_SIZE;
    });
  };
}
