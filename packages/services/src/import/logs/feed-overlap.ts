import type { Database } from "@teachline/db/connect";
import { batch, select } from "@teachline/db/query";
import type { Day } from "@teachline/domain/calendar";
import type { Localized } from "@teachline/domain/locale";
import { sql } from "drizzle-orm";
import type { DayOfTeachers } from "../../evidence/rederive-log-evidence";

/** Enough to meet a feed of the same platform, which has nearly all of a day's teachers. */
const TEACHERS_TRIED_A_DAY = 20;

/** What a feed and a file both bring is known by its minute alone, so the file's time zone matters more than usual. */
export async function warnOfFeedOverlap(tx: Database, days: DayOfTeachers[]): Promise<Localized[]> {
  const tried = days.flatMap(({ day, teacherIds }) =>
    teacherIds.slice(0, TEACHERS_TRIED_A_DAY).map((teacherId) => ({ day, teacherId })),
  );
  const [{ first, last } = { first: null, last: null }] = await select<{ first: Day | null; last: Day | null }>(
    tx,
    sql`select min(day) as first, max(day) as last
        from ${batch(tried, { teacher_id: ["int", (one) => one.teacherId], day: ["date", (one) => one.day] })}
        where exists (select from log_actions where teacher_id = batch.teacher_id and day = batch.day
                      and key_id is not null offset 0)`,
  );
  if (first === null) return [];
  return [
    {
      en: `A feed has sent actions of the same teachers on days from ${first} to ${last}. What both have in the same minute counts once. If the file's time zone is wrong, it would count twice.`,
      zh: `${first} 至 ${last} 期间，这些教师已有实时接入的操作记录。同一分钟内两边都有的操作只计一次；如果文件的时区设置有误，则会重复计数。`,
    },
  ];
}
