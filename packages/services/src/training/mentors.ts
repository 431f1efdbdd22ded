import type { Database } from "@teachline/db/connect";
import { lock } from "@teachline/db/locks";
import { only, select } from "@teachline/db/query";
import { trainingMentors } from "@teachline/db/schema/training";
import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import type { Actor } from "../access/actor";
import { ownTeacherId } from "../access/training";
import { isObservable } from "../access/visibility";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { keywordIds } from "./inputs";

export type Mentor = { id: number; name: string; unit: string; keyword: string };

const MAX_MENTORS_NAMED = 3;

const OFFERS = sql`training_mentors join people on people.id = teacher_id and ${isObservable}`;

/** The keywords that the reader offers to mentor, and those that some other current teacher does. */
export async function loadOffers(db: Database, readerId: number): Promise<{ own: string[]; others: string[] }> {
  return only(
    await select<{ own: string[]; others: string[] }>(
      db,
      sql`select array(select keyword from ${OFFERS} where teacher_id = ${readerId} order by keyword collate "C") as own,
            array(select distinct keyword from ${OFFERS} where teacher_id <> ${readerId}) as others`,
    ),
  );
}

/** A few who offer a keyword, those of the reader's own unit first. Levels play no part in who is named. */
export function loadMentors(db: Database, readerId: number, keyword: string): Promise<Mentor[]> {
  return select<Mentor>(
    db,
    sql`select people.id, people.name, units.name as unit, keyword
        from ${OFFERS} join memberships on person_id = people.id and until_day is null join units on units.id = unit_id
        where keyword = ${keyword} and teacher_id <> ${readerId}
        order by unit_id in (select unit_id from memberships where person_id = ${readerId} and until_day is null) desc,
          md5(people.id || ' ' || ${readerId}::int)
        limit ${MAX_MENTORS_NAMED}`,
  );
}

export const offerMentoringInput = z.object({ keywords: keywordIds });

export async function offerMentoring(
  { db }: Context,
  actor: Actor,
  { keywords }: z.infer<typeof offerMentoringInput>,
): Promise<void> {
  const teacherId = ownTeacherId(actor);
  await db.transaction(async (tx) => {
    await lock(tx, "trainingPlan", [teacherId]);
    await tx.delete(trainingMentors).where(eq(trainingMentors.teacherId, teacherId));
    const offers = keywords.map((keyword) => ({ teacherId, keyword }));
    if (offers.length > 0) await tx.insert(trainingMentors).values(offers).onConflictDoNothing();
    await recordAudit(tx, actor, "training.mentor", { subjectId: teacherId, detail: { keywords } });
  });
}
