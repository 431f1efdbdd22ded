import { integers, select } from "@teachline/db/query";
import { frameworkById } from "@teachline/domain/frameworks";
import { sql } from "drizzle-orm";
import type { z } from "zod";
import type { Actor } from "../access/actor";
import { findUnitInDetail, teachersVisibleTo, type VisibleTeacher } from "../access/visibility";
import type { Context } from "../context";
import { page, searchText } from "../inputs";
import { hadJoinedBy } from "../people/membership";
import { pageOfIds } from "../people/page-of-ids";
import { matchesSearch, type Page } from "../people/search";
import { loadTeacherReports } from "./load-teacher-reports";
import { cohortReportInput } from "./read-cohort-report";
import { findReportTerm } from "./report-term";
import { heldDuring } from "./term-conditions";

export const reportTeachersInput = cohortReportInput.extend({ search: searchText, page });

/** Those who taught in a unit during a term and whom the actor may see today, in name order. */
export async function listReportTeachers(
  context: Context,
  actor: Actor,
  input: z.infer<typeof reportTeachersInput>,
): Promise<Page<VisibleTeacher & { restated: boolean }>> {
  const unit = await findUnitInDetail(context.db, actor, input.unitId);
  const term = await findReportTerm(context, input.term);
  const within = sql`(select id from units where ${unit.id} = any(path))`;
  const listed = sql`select id, name from people
        where ${teachersVisibleTo(actor)} and ${matchesSearch(input.search)} and (
          id in (select person_id from memberships where ${heldDuring(term)} and unit_id in ${within}) and ${hadJoinedBy(term.end)}
          or id in (select teacher_id from teacher_reports where term_id = ${term.closing?.id ?? null} and unit_id in ${within}))
        order by id`;
  const shown = await pageOfIds(context.db, listed, { page: input.page }, (ids) =>
    select<Omit<VisibleTeacher, "unit">>(
      context.db,
      sql`select id, staff_id as "staffId", name from people where id = any(${integers(ids)})`,
    ),
  );
  const ids = shown.rows.map(({ id }) => id);
  const reports = await loadTeacherReports(context, actor, term, ids, frameworkById(input.framework).dimensions);
  const rows = shown.rows.map((teacher) => {
    const report = reports.get(teacher.id);
    return { ...teacher, unit: report?.unit ?? null, restated: Boolean(report?.restatements.length) };
  });
  return { ...shown, rows };
}
