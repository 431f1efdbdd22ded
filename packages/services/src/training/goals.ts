import { lock } from "@teachline/db/locks";
import { trainingGoals } from "@teachline/db/schema/training";
import { Refusal } from "@teachline/domain/refusal";
import { TRAINING_LIMITS } from "@teachline/domain/training";
import { and, eq } from "drizzle-orm";
import { z } from "zod";
import type { Actor } from "../access/actor";
import { ownTeacherId } from "../access/training";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { day } from "../inputs";
import { readSettings } from "../installation/read-settings";
import { targetId } from "./inputs";
import { readTargets } from "./read-targets";

export const saveGoalInput = z.object({
  target: targetId,
  level: z.int().min(1).max(100),
  dueOn: day,
  shared: z.boolean().default(false),
});

/** A teacher has one goal for a keyword or dimension. Changing it keeps the level that it started from. */
export async function saveGoal(context: Context, actor: Actor, goal: z.infer<typeof saveGoalInput>): Promise<void> {
  const teacherId = ownTeacherId(actor);
  const { today } = await readSettings(context);
  const startLevel = (await readTargets(context, teacherId, today))[goal.target]?.level;
  await context.db.transaction(async (tx) => {
    await lock(tx, "trainingPlan", [teacherId]);
    const goals = await tx.select().from(trainingGoals).where(eq(trainingGoals.teacherId, teacherId));
    const earlier = goals.find(({ target }) => target === goal.target);
    if (goal.dueOn < today && goal.dueOn !== earlier?.dueOn) {
      throw new Refusal("invalid", { en: "Choose a date from today on.", zh: "请选择今天或以后的日期。" });
    }
    if (!earlier && goals.length >= TRAINING_LIMITS.goals) {
      throw new Refusal("conflict", {
        en: `You have ${goals.length} goals. Delete one first.`,
        zh: `您已有 ${goals.length} 个目标，请先删除一个。`,
      });
    }
    await tx
      .insert(trainingGoals)
      .values({ ...goal, teacherId, setOn: today, startLevel })
      .onConflictDoUpdate({ target: [trainingGoals.teacherId, trainingGoals.target], set: goal });
    // The log does not say what a goal is.
    await recordAudit(tx, actor, "training.goal.save", { subjectId: teacherId, detail: { shared: goal.shared } });
  });
}

export async function deleteGoal({ db }: Context, actor: Actor, { id }: { id: number }): Promise<void> {
  const teacherId = ownTeacherId(actor);
  await db.transaction(async (tx) => {
    const { rowCount } = await tx
      .delete(trainingGoals)
      .where(and(eq(trainingGoals.id, id), eq(trainingGoals.teacherId, teacherId)));
    if (!rowCount) throw new Refusal("not-found", { en: "There is no such goal.", zh: "找不到这个目标。" });
    await recordAudit(tx, actor, "training.goal.delete", { subjectId: teacherId });
  });
}
