import { select } from "@teachline/db/query";
import type { Day } from "@teachline/domain/calendar";
import { nearestPage } from "@teachline/domain/paging";
import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Person } from "../access/actor";
import { interviewsBy, interviewsVisibleTo } from "../access/interviews";
import type { Context } from "../context";
import { page } from "../inputs";
import { PAGE_SIZE, type Page } from "../people/search";

export const listInterviewsInput = z.object({ page });

export type ListedInterview = {
  id: string;
  day: Day;
  teacher: { id: number; staffId: string; name: string };
  /** Null once the interviewer's own data is erased. */
  interviewer: string | null;
  /** What the actor is to it. A `reader` is a head or an administrator with whom it is shared. */
  relation: "interviewer" | "teacher" | "reader";
  confirmed: boolean;
  shared: boolean;
};

/** The columns of a `ListedInterview`, from `interviews`. */
export const listedColumns = (actor: Person): SQL => sql`interviews.id, interviews.day, interviews.shared,
  interviews.record_id is not null as confirmed,
  (select json_build_object('id', id, 'staffId', staff_id, 'name', name) from people where id = interviews.teacher_id) as teacher,
  (select name from people where id = interviews.interviewer_id) as interviewer,
  case when ${interviewsBy(actor)} then 'interviewer' when interviews.teacher_id = ${actor.id} then 'teacher' else 'reader' end as relation`;

/** Those that await the actor's confirmation first, then the newest. */
export async function listInterviews(
  { db }: Context,
  actor: Person,
  input: z.infer<typeof listInterviewsInput>,
): Promise<Page<ListedInterview>> {
  const visible = sql`from interviews where ${interviewsVisibleTo(actor)}`;
  const total = (await select<{ count: number }>(db, sql`select count(*)::int ${visible}`))[0]?.count ?? 0;
  const shown = nearestPage(input.page, total, PAGE_SIZE);
  const rows = await select<ListedInterview>(
    db,
    sql`select ${listedColumns(actor)} ${visible}
        order by (${interviewsBy(actor)} and record_id is null) is true desc, day desc, created_at desc, id
        limit ${PAGE_SIZE} offset ${(shown - 1) * PAGE_SIZE}`,
  );
  return { rows, total, page: shown, pageSize: PAGE_SIZE };
}
