import { integers, select } from "@teachline/db/query";
import type { Dimension } from "@teachline/domain/frameworks";
import type { TeacherFigures } from "@teachline/domain/report-figures";
import { sql } from "drizzle-orm";
import type { Actor } from "../access/actor";
import { loadReportUnits } from "../access/feedback";
import type { Context } from "../context";
import type { ReportTerm } from "./report-term";
import { type Restatement, restatements, teacherLines } from "./restatements";
import { NO_TEACHER_FIGURES, teacherFigures } from "./teacher-figures";
import { unitDuring } from "./term-conditions";
import { blankingUndoneFeedback } from "./undone-feedback";

export type TeacherInTerm = {
  /** Their last unit within the term. */
  unit: string | null;
  /** Frozen, if the term is closed. */
  figures: TeacherFigures;
  restatements: Restatement[];
};

/** The caller has checked that the actor may see these teachers. */
export async function loadTeacherReports(
  context: Context,
  actor: Actor,
  term: ReportTerm,
  teacherIds: number[],
  dimensions: Dimension[],
): Promise<Map<number, TeacherInTerm>> {
  const units = await loadReportUnits(context.db, actor);
  const stored = await select<{ id: number; unitId: number | null; frozen: TeacherFigures | null }>(
    context.db,
    sql`select people.id, coalesce(teacher_reports.unit_id, ${unitDuring(term)}) as "unitId", figures as frozen
        from people left join teacher_reports on teacher_id = people.id and term_id = ${term.closing?.id ?? null}
        where people.id = any(${integers(teacherIds)})`,
  );
  const computed = new Map<number, TeacherFigures>();
  for await (const some of teacherFigures(context, term, teacherIds))
    for (const [id, one] of some) computed.set(id, one);
  const blankUndone = await blankingUndoneFeedback(context.db);

  return new Map(
    stored.map(({ id, unitId, frozen }) => {
      // Feedback stays with the unit that it was filed under, when its teacher moves to another.
      const visible = (figures: TeacherFigures): TeacherFigures => ({
        ...figures,
        feedback: figures.feedback.filter((one) => id === actor.id || units.get(one.unitId)?.followed),
      });
      const current = visible(computed.get(id) ?? NO_TEACHER_FIGURES);
      const figures = term.closing ? visible(blankUndone(frozen ?? NO_TEACHER_FIGURES)) : current;
      const restated = restatements(
        teacherLines(figures, dimensions, term.days),
        teacherLines(current, dimensions, term.days),
      );
      return [id, { unit: units.get(unitId ?? 0)?.name ?? null, figures, restatements: restated }];
    }),
  );
}
