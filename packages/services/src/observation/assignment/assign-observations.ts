import { randomUUID } from "node:crypto";
import type { Database } from "@teachline/db/connect";
import { lock } from "@teachline/db/locks";
import { batch, integers } from "@teachline/db/query";
import { sql } from "drizzle-orm";
import type { z } from "zod";
import type { Actor } from "../../access/actor";
import { recordAudit } from "../../audit/record-audit";
import type { Context } from "../../context";
import { announceAssignments } from "./announce-assignments";
import { type DrawnPlan, drawUpPlan, type planInput } from "./draw-up-plan";
import { type PlanSummary, summarisePlan } from "./preview-assignments";
import { inTerm } from "./scope";
import { tellOfAssignments } from "./tell-observers";

type Input = z.infer<typeof planInput>;

export function assignObservations(context: Context, actor: Actor, input: Input): Promise<PlanSummary> {
  return context.db.transaction(async (tx) => {
    // One lock for the institution, since units nest and share observers.
    await lock(tx, "observationPlan");
    const plan = await drawUpPlan({ ...context, db: tx }, actor, input);
    const stranded = plan.assignments.filter(({ state }) => state === "stranded").map(({ id }) => id);
    await tx.execute(
      sql`update observation_assignments set cancelled_at = now() where id = any(${integers(stranded)}) and record_id is null`,
    );
    await storeQuotas(tx, plan, input.quota);
    const added = await storePlacements(tx, plan, input);
    await tellOfAssignments(tx, added);
    await recordAudit(tx, actor, "observation.assign", { detail: { ...input, added: added.length, stranded } });
    await announceAssignments(
      tx,
      plan.teachers.map(({ id }) => id),
    );
    return summarisePlan(plan, actor);
  });
}

/** Whoever teaches nothing in the term has no quota. */
async function storeQuotas(tx: Database, { teachers, scope: { term } }: DrawnPlan, quota: number): Promise<void> {
  const ids = (some: typeof teachers) => integers(some.map(({ id }) => id));
  await tx.execute(
    sql`delete from observation_quotas where teacher_id = any(${ids(teachers)}) and ${inTerm(sql`term`, term)}`,
  );
  await tx.execute(
    sql`insert into observation_quotas (teacher_id, term, visits)
        select unnest(${ids(teachers.filter(({ lessons }) => lessons.length > 0))}), ${term.start}, ${quota}`,
  );
}

async function storePlacements(
  tx: Database,
  plan: DrawnPlan,
  input: Input,
): Promise<{ observerId: number; dueOn: string }[]> {
  const existing = new Map(plan.assignments.map((assignment) => [assignment.visitId, assignment]));
  const rows = plan.placements.map(({ visit, observerId }) => {
    visit.id ??= randomUUID();
    // A second observer uses the first one's form, and shares their date unless it has passed.
    const { instrument, dueOn } = existing.get(visit.id) ?? input;
    return { ...visit, observerId, instrument, dueOn: dueOn < plan.scope.today ? input.dueOn : dueOn };
  });
  await tx.execute(
    sql`insert into observation_assignments
          (term, visit_id, teacher_id, course, class, observer_id, instrument_id, instrument_version, due_on)
        select ${plan.scope.term.start}, * from ${batch(rows, {
          visit_id: ["uuid", (row) => row.id],
          teacher_id: ["int", (row) => row.teacherId],
          course: ["text", (row) => row.course],
          class: ["text", (row) => row.class],
          observer_id: ["int", (row) => row.observerId],
          instrument_id: ["text", (row) => row.instrument.id],
          instrument_version: ["int", (row) => row.instrument.version],
          due_on: ["date", (row) => row.dueOn],
        })}`,
  );
  return rows;
}
