import type { Database } from "@teachline/db/connect";
import { batch, writeTogether } from "@teachline/db/query";
import { records } from "@teachline/db/schema/evidence";
import { observationAssignments } from "@teachline/db/schema/observations";
import { Refusal } from "@teachline/domain/refusal";
import { inArray, sql } from "drizzle-orm";
import { notifyRooms } from "../../live/announce";
import type { Sheet } from "../sheet";

/** Locks the assignments that these sheets name. The function that it returns gives each to the first sheet that may have it. */
export async function claimAssignments(tx: Database, sheets: Sheet[]): Promise<(sheet: Sheet) => Refusal | null> {
  const ids = sheets.flatMap((sheet) => sheet.assignmentId ?? []);
  if (ids.length === 0) return () => null;
  const assignments = await tx
    .select()
    .from(observationAssignments)
    .where(inArray(observationAssignments.id, ids))
    .orderBy(observationAssignments.id)
    .for("update");
  const repeats = await tx
    .select({ id: records.id })
    .from(records)
    .where(
      inArray(
        records.id,
        sheets.map(({ id }) => id),
      ),
    );

  return (sheet) => {
    if (sheet.assignmentId === undefined) return null;
    const assignment = assignments.find(({ id }) => id === sheet.assignmentId);
    if (!assignment || assignment.observerId !== sheet.author.id || assignment.cancelledAt) {
      return new Refusal("not-found", {
        en: "This assignment has been cancelled, or given to another observer.",
        zh: "此听课任务已取消，或已改派给其他听课人。",
      });
    }
    const { teacherId, instrumentId, instrumentVersion } = assignment;
    const { instrument } = sheet;
    if (teacherId !== sheet.teacherId || instrumentId !== instrument.id || instrumentVersion !== instrument.version) {
      return new Refusal("invalid", {
        en: "This assignment is for another teacher or another form.",
        zh: "此听课任务对应的是其他教师或其他量表。",
      });
    }
    // A repeat completes nothing, so it must not keep out the sheet that replaces it.
    if (repeats.some(({ id }) => id === sheet.id)) return null;
    assignment.recordId ??= sheet.id;
    if (assignment.recordId === sheet.id) return null;
    return new Refusal("invalid", {
      en: "Another sheet has already completed this assignment. To replace that one, withdraw it and send this again.",
      zh: "此听课任务已由另一份听课表完成。如需替换，请先撤回那一份，再重新提交。",
    });
  };
}

/** For sheets that were stored in this transaction, and not for repeats: a repeat may be of a withdrawn sheet. */
export async function completeAssignments(tx: Database, saved: Sheet[]): Promise<void> {
  const assigned = saved.filter((sheet) => sheet.assignmentId !== undefined);
  if (assigned.length === 0) return;
  const completed = batch(assigned, {
    assignment_id: ["int", (sheet) => sheet.assignmentId],
    sheet_id: ["uuid", (sheet) => sheet.id],
  });
  await writeTogether(
    tx,
    [sql`update observation_assignments set record_id = sheet_id from ${completed} where id = assignment_id`],
    notifyRooms(assigned.map(({ author }) => `person:${author.id}` as const)),
  );
}
