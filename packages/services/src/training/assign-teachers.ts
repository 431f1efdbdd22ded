import { chunks } from "@teachline/db/query";
import { trainingEnrolments } from "@teachline/db/schema/training";
import { Refusal } from "@teachline/domain/refusal";
import { z } from "zod";
import type { Actor } from "../access/actor";
import { requireFollowed } from "../access/training";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { readSettings } from "../installation/read-settings";
import { findEntry, findRun, lockRun, refuseArchived } from "./catalogue";
import { byRun, teacherIds } from "./inputs";
import { placeIn, readBaselines, takeSeats } from "./take-seats";
import { tellTeachers } from "./tell-teachers";

export const assignTeachersInput = byRun.extend({ teacherIds, as: z.enum(["enrolled", "invited"]) });

/** Enrols teachers in a run, or invites them to take a seat themselves. Returns how many were not in it before. */
export async function assignTeachers(
  context: Context,
  actor: Actor,
  input: z.infer<typeof assignTeachersInput>,
): Promise<{ added: number }> {
  const { runId, teacherIds, as } = input;
  await requireFollowed(context.db, actor, teacherIds);
  const { today } = await readSettings(context);
  const baselines = await readBaselines(
    context,
    as === "enrolled" ? teacherIds : [],
    await findRun(context.db, runId),
    today,
  );
  return context.db.transaction(async (tx) => {
    const run = await lockRun(tx, runId);
    const entry = await findEntry(tx, run.entryId);
    refuseArchived(entry);
    const added = as === "enrolled" ? await takeSeats(tx, run, teacherIds, baselines) : [];
    if (as === "invited") {
      if (run.startsOn < today) {
        throw new Refusal("conflict", {
          en: "This run has started, so enrol them instead.",
          zh: "该班次已开始，请直接为其报名。",
        });
      }
      for (const some of chunks(teacherIds, 1000)) {
        const invited = await tx
          .insert(trainingEnrolments)
          .values(some.map((id) => ({ ...placeIn(run, id, today), status: as })))
          .onConflictDoNothing()
          .returning({ teacherId: trainingEnrolments.teacherId });
        added.push(...invited.map((one) => one.teacherId));
      }
    }
    await tellTeachers(tx, added, as, entry, run);
    await recordAudit(tx, actor, "training.assign", { detail: { runId, as, teacherIds: added } });
    return { added: added.length };
  });
}
