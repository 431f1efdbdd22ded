import { lock } from "@teachline/db/locks";
import { only, select } from "@teachline/db/query";
import { disputes } from "@teachline/db/schema/disputes";
import { MAX_REASON_LENGTH } from "@teachline/domain/dispute";
import { SOURCES } from "@teachline/domain/evidence";
import { Refusal } from "@teachline/domain/refusal";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { type Person, requireRole } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { day, freeText } from "../inputs";
import { holdPerson } from "../people/hold-person";
import { announceDisputes } from "./find-dispute";
import { hasDispute } from "./marks";
import { tellSettlers } from "./tell-settlers";

/** A sitting of the actor's own, as the evidence list names it. Without a `target`, all of it is disputed. */
export const raiseDisputeInput = z.object({
  day,
  source: z.enum(SOURCES),
  rater: freeText(1000),
  target: freeText(200).min(1).nullable().default(null),
  reason: freeText(MAX_REASON_LENGTH).min(1),
});

/** The evidence goes on counting until the dispute is upheld. */
export async function raiseDispute(
  context: Context,
  actor: Person,
  input: z.infer<typeof raiseDisputeInput>,
): Promise<{ id: number }> {
  requireRole(actor, "teacher");
  const { day, source, target } = input;
  // Whoever saw the levels before and after one answer was voided could work that answer out.
  if (source === "self" && target !== null) {
    throw new Refusal("invalid", {
      en: "A self-assessment is disputed whole, which keeps its answers private.",
      zh: "自评只能整份提出异议，以免泄露其中的回答。",
    });
  }
  return context.db.transaction(async (tx) => {
    // A merge that has this row finishes first, and one that comes later finds the dispute.
    await holdPerson(tx, actor.id);
    await lock(tx, "disputes", [actor.id]);
    const [found] = await select<{ rater: string; disputed: boolean }>(
      tx,
      sql`select lower(rater) as rater, bool_or(${hasDispute("open")}) as disputed from evidence
          where teacher_id = ${actor.id} and day = ${day} and source = ${source} and lower(rater) = lower(${input.rater})
            and coalesce(target = ${target}, true) and voided_at is null group by 1`,
    );
    if (!found) {
      throw new Refusal("not-found", {
        en: "This is not among your evidence. It may have been withdrawn or voided.",
        zh: "您的证据中没有这一项，它可能已被撤回或作废。",
      });
    }
    if (found.disputed) {
      throw new Refusal("conflict", {
        en: "An open dispute already covers this, or part of it. Withdraw that one first.",
        zh: "此证据（或其中一部分）已有待处理的异议，请先撤回那一项。",
      });
    }
    const row = { ...input, rater: found.rater, teacherId: actor.id, createdAt: context.now() };
    const { id } = only(await tx.insert(disputes).values(row).returning({ id: disputes.id }));
    await recordAudit(tx, actor, "dispute.raise", { subjectId: actor.id, detail: { disputeId: id } });
    await tellSettlers(tx, id, {
      en: "A teacher has disputed a piece of evidence. It is waiting for a decision.",
      zh: "有教师对一项证据提出了异议，等待处理。",
    });
    await announceDisputes(tx, actor.id);
    return { id };
  });
}
