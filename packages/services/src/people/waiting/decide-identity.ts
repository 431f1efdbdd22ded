import type { Database } from "@teachline/db/connect";
import { lock } from "@teachline/db/locks";
import { select } from "@teachline/db/query";
import { heldRows, identities, identitySightings } from "@teachline/db/schema/identities";
import { Refusal } from "@teachline/domain/refusal";
import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import { type Actor, requireRole } from "../../access/actor";
import { recordAudit } from "../../audit/record-audit";
import type { Context } from "../../context";
import { id } from "../../inputs";
import { announceAccess } from "../../live/announce";
import { findPerson } from "../load-people";
import { releaseHeldRows, takeBackHeldRows } from "./release-held-rows";

export const identityInput = z.object({ id });
export const matchIdentityInput = z.object({ id, personId: id });

/** `importAgain` names the files with rows of theirs that were not held, such as students' anonymous responses. */
export type Matching = { brought: number; importAgain: string[] };

export function matchIdentity(
  context: Context,
  actor: Actor,
  input: z.infer<typeof matchIdentityInput>,
): Promise<Matching> {
  return decide(context, actor, input.id, "waiting", async (tx) => {
    const { id: personId } = await findPerson(tx, input.personId);
    await tx
      .update(identities)
      .set({ state: "matched", personId, decidedAt: context.now() })
      .where(eq(identities.id, input.id));
    const brought = await releaseHeldRows(context, tx, input.id, personId);
    await recordAudit(tx, actor, "identity.match", { subjectId: personId, detail: { identityId: input.id, brought } });
    const files = await select<{ name: string }>(
      tx,
      sql`select distinct file_name as name from identity_sightings join imports on imports.id = import_id
          where identity_id = ${input.id}
            and rows > (select count(*) from held_rows where identity_id = ${input.id} and import_id = any(import_ids))
          order by 1`,
    );
    return { brought, importAgain: files.map((file) => file.name) };
  });
}

/** Marks someone as no teacher. Only the identity itself is kept, by which their later rows are dropped. */
export function dismissIdentity(context: Context, actor: Actor, { id }: z.infer<typeof identityInput>): Promise<void> {
  return decide(context, actor, id, "waiting", async (tx) => {
    await tx.delete(heldRows).where(eq(heldRows.identityId, id));
    await tx.delete(identitySightings).where(eq(identitySightings.identityId, id));
    await tx
      .update(identities)
      .set({ state: "dismissed", label: null, held: 0, decidedAt: context.now() })
      .where(eq(identities.id, id));
    await recordAudit(tx, actor, "identity.dismiss", { detail: { identityId: id } });
  });
}

/** Forgets a decision. What a match brought in is taken back, and waits again. */
export function reopenIdentity(context: Context, actor: Actor, { id }: z.infer<typeof identityInput>): Promise<void> {
  return decide(context, actor, id, "decided", async (tx, { personId, state }) => {
    if (personId !== null) await takeBackHeldRows(context, tx, id, personId);
    if (state === "matched") {
      await tx
        .update(identities)
        .set({ state: "waiting", personId: null, decidedAt: null })
        .where(eq(identities.id, id));
    } else await tx.delete(identities).where(eq(identities.id, id));
    await recordAudit(tx, actor, "identity.reopen", { subjectId: personId ?? undefined, detail: { identityId: id } });
  });
}

async function decide<Result>(
  context: Context,
  actor: Actor,
  id: number,
  expected: "waiting" | "decided",
  work: (tx: Database, identity: typeof identities.$inferSelect) => Promise<Result>,
): Promise<Result> {
  requireRole(actor, "administrator");
  const result = await context.db.transaction(async (tx) => {
    // An import under way has matched its people already.
    await lock(tx, "imports");
    const [identity] = await tx.select().from(identities).where(eq(identities.id, id)).for("update");
    if (!identity || (identity.state === "waiting") !== (expected === "waiting")) {
      throw new Refusal("conflict", {
        en: "This entry has changed meanwhile. Look at the list again.",
        zh: "此条目已有变化，请重新查看列表。",
      });
    }
    await announceAccess(tx, null);
    return work(tx, identity);
  });
  context.wakeScoring();
  return result;
}
