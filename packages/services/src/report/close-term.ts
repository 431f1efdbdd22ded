import { batch, only, select } from "@teachline/db/query";
import { closedTerms } from "@teachline/db/schema/reports";
import { FRAMEWORKS } from "@teachline/domain/frameworks";
import { Refusal } from "@teachline/domain/refusal";
import { sql } from "drizzle-orm";
import type { z } from "zod";
import { type Actor, OPERATOR, requireRole } from "../access/actor";
import { findVisibleUnit, isTeacher } from "../access/visibility";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { readSettings } from "../installation/read-settings";
import { hadJoinedBy } from "../people/membership";
import { checkClosing, type closeTermInput } from "./check-closing";
import { findReportTerm, type ReportTerm } from "./report-term";
import { teacherFigures } from "./teacher-figures";
import { unitDuring } from "./term-conditions";
import { unitFigures } from "./unit-figures";

export type Frozen = { teachers: number; units: number };

/** Stores the term's figures for good. It reads one snapshot, so evidence that arrives meanwhile is a restatement. */
export async function closeTerm(outer: Context, actor: Actor, input: z.infer<typeof closeTermInput>): Promise<Frozen> {
  requireRole(actor, "administrator");
  return outer.db.transaction(
    async (tx) => {
      // Unlike an advisory lock, this waits before the snapshot is taken, so a second closing sees the first.
      await tx.execute(sql`lock table closed_terms in exclusive mode`);
      const context = { ...outer, db: tx };
      const obstacle = await checkClosing(context, actor, input);
      if (obstacle) throw new Refusal("conflict", obstacle);
      const term = await findReportTerm(context, input.term);
      const { modelId, rootUnitId } = await readSettings(context);
      const closing = { firstDay: term.start, lastDay: term.end, modelId, closedAt: context.now(), closedBy: actor.id };
      const { id } = only(await tx.insert(closedTerms).values(closing).returning({ id: closedTerms.id }));
      const frozen = {
        teachers: await freezeTeachers(context, term, id),
        units: await freezeUnits(context, term, id, rootUnitId),
      };
      await recordAudit(tx, actor, "term.close", { detail: { start: term.start, end: term.end, modelId, ...frozen } });
      return frozen;
    },
    { isolationLevel: "repeatable read" },
  );
}

async function freezeTeachers(context: Context, term: ReportTerm, termId: number): Promise<number> {
  const teachers = await select<{ id: number }>(context.db, sql`select id from people where ${isTeacher} order by id`);
  for await (const some of teacherFigures(
    context,
    term,
    teachers.map(({ id }) => id),
  )) {
    await context.db.execute(
      sql`insert into teacher_reports (term_id, teacher_id, unit_id, figures)
          select ${termId}, people.id, case when ${hadJoinedBy(term.end)} then ${unitDuring(term)} end, figures
          from ${batch([...some], { id: ["int", ([id]) => id], figures: ["json", ([, one]) => JSON.stringify(one)] })}
          join people using (id)`,
    );
  }
  return teachers.length;
}

async function freezeUnits(context: Context, term: ReportTerm, termId: number, rootUnitId: number): Promise<number> {
  const root = await findVisibleUnit(context.db, OPERATOR, rootUnitId);
  const units = [...(await unitFigures(context, term, root, FRAMEWORKS))];
  await context.db.execute(
    sql`insert into unit_reports (term_id, unit_id, figures)
        select ${termId}, id, figures
        from ${batch(units, { id: ["int", ([id]) => id], figures: ["json", ([, one]) => JSON.stringify(one)] })}`,
  );
  return units.length;
}
