import type { Database } from "@teachline/db/connect";
import { lock } from "@teachline/db/locks";
import { select } from "@teachline/db/query";
import { observationAssignments } from "@teachline/db/schema/observations";
import type { AuditAction } from "@teachline/domain/audit/actions";
import { invalid, Refusal } from "@teachline/domain/refusal";
import { termOf } from "@teachline/domain/terms";
import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import { type Actor, requireRole } from "../../access/actor";
import { canObserve } from "../../access/observations";
import { teachersFollowedBy } from "../../access/visibility";
import { recordAudit } from "../../audit/record-audit";
import type { Context } from "../../context";
import { day, id } from "../../inputs";
import { readSettings } from "../../installation/read-settings";
import { remind } from "../../reminder/remind";
import { announceAssignments } from "./announce-assignments";
import { type Assignment, loadAssignments } from "./load-assignments";
import { loadCoTeachers } from "./load-co-teachers";
import { OBSERVER_PAGE, tellOfAssignments } from "./tell-observers";

export const cancelAssignmentInput = z.object({ id });
export const reassignInput = z.object({ id, observerId: id, dueOn: day });

export function cancelAssignment(
  context: Context,
  actor: Actor,
  input: z.infer<typeof cancelAssignmentInput>,
): Promise<void> {
  return change(context, actor, "observation.cancel", input, async (tx, assignment) => {
    await tx
      .update(observationAssignments)
      .set({ cancelledAt: context.now() })
      .where(eq(observationAssignments.id, input.id));
    await release(tx, assignment);
  });
}

/** Gives an assignment another observer, another due date, or both. A cap binds only the planner. */
export function reassignObservation(
  context: Context,
  actor: Actor,
  input: z.infer<typeof reassignInput>,
): Promise<void> {
  const { observerId, dueOn } = input;
  return change(context, actor, "observation.reassign", input, async (tx, assignment) => {
    const { today, termStartMonths } = await readSettings(context, tx);
    const term = termOf(assignment.term, termStartMonths);
    if (dueOn < today) throw invalid("The due date is in the past.", "截止日期不能早于今天。");
    if ((await select(tx, sql`select where ${canObserve(sql`${observerId}`)}`)).length === 0) {
      throw invalid("This person is not an observer, or has left.", "此人不是听课人，或已离职。");
    }
    const teacherId = assignment.teacher.id;
    if (observerId === teacherId || (await loadCoTeachers(tx, term, teacherId)).get(teacherId)?.includes(observerId)) {
      throw invalid("Nobody is assigned their own lesson, or a co-teacher's.", "不能安排听本人或合上教师的课。");
    }
    const visit = await loadAssignments(tx, today, sql`visit_id = ${assignment.visitId}`);
    if (visit.some(({ id, observer }) => id !== input.id && observer.id === observerId)) {
      throw invalid("They are already this lesson's other observer.", "此人已是这节课的另一位听课人。");
    }
    if (observerId === assignment.observer.id && dueOn === assignment.dueOn) return;
    await tx
      .update(observationAssignments)
      .set({ observerId, dueOn, remindedOn: null })
      .where(eq(observationAssignments.id, input.id));
    if (observerId === assignment.observer.id) {
      const { name } = assignment.teacher;
      const text = {
        en: `Your observation of ${name} is now due on ${dueOn}.`,
        zh: `您对${name}的听课任务改为 ${dueOn} 截止。`,
      };
      return remind(tx, [{ personId: observerId, text, path: OBSERVER_PAGE }]);
    }
    await release(tx, assignment);
    await tellOfAssignments(tx, [input]);
  });
}

/** Locks an unfinished assignment that the actor may arrange, and records what is done to it. */
async function change(
  context: Context,
  actor: Actor,
  action: AuditAction,
  input: { id: number },
  apply: (tx: Database, assignment: Assignment) => Promise<void>,
): Promise<void> {
  requireRole(actor, "head", "administrator");
  await context.db.transaction(async (tx) => {
    await lock(tx, "observationPlan");
    await tx.execute(sql`select from observation_assignments where id = ${input.id} for update`);
    const { today } = await readSettings(context, tx);
    const [assignment] = await loadAssignments(
      tx,
      today,
      sql`assignments.id = ${input.id} and ${teachersFollowedBy(actor)}`,
    );
    if (!assignment) throw new Refusal("not-found", { en: "There is no such assignment.", zh: "找不到这项听课任务。" });
    if (assignment.teacher.id === actor.id) {
      throw new Refusal("forbidden", {
        en: "Nobody arranges who observes their own lesson. Ask another head or an administrator.",
        zh: "不能自行安排由谁听本人的课，请联系其他负责人或管理员。",
      });
    }
    if (assignment.state === "done") {
      throw new Refusal("conflict", { en: "This lesson has already been observed.", zh: "这项听课任务已经完成。" });
    }
    await apply(tx, assignment);
    await recordAudit(tx, actor, action, {
      subjectId: assignment.teacher.id,
      detail: { ...input, formerObserverId: assignment.observer.id },
    });
    await announceAssignments(tx, [assignment.teacher.id]);
  });
}

async function release(tx: Database, { observer, teacher, course, state }: Assignment): Promise<void> {
  if (state === "stranded") return;
  const text = {
    en: `You no longer need to observe ${teacher.name} (${course}).`,
    zh: `您无需再听${teacher.name}的课（${course}）。`,
  };
  await remind(tx, [{ personId: observer.id, text, path: OBSERVER_PAGE }]);
}
