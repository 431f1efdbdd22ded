import { instruments } from "@teachline/db/schema/instruments";
import type { InstrumentRef } from "@teachline/domain/instrument";
import { Refusal } from "@teachline/domain/refusal";
import { type Actor, requireRole } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { lockLatest } from "./instrument-versions";

/** The instrument's one draft. If it has none, a new one that starts from the latest version. */
export async function startNextVersion(context: Context, actor: Actor, { id }: { id: string }): Promise<InstrumentRef> {
  requireRole(actor, "administrator");
  return context.db.transaction(async (tx) => {
    const { version, kind, form, builtIn, publishedAt } = await lockLatest(tx, id);
    if (builtIn) {
      throw new Refusal("invalid", {
        en: "A built-in instrument cannot be changed. Copy it, and edit the copy.",
        zh: "内置量表不能修改，请复制后再编辑。",
      });
    }
    if (!publishedAt) return { id, version };
    const ref = { id, version: version + 1 };
    const row = { ...ref, kind, form, updatedAt: context.now() };
    const created = await tx.insert(instruments).values(row).onConflictDoNothing().returning({ id: instruments.id });
    if (created.length > 0) await recordAudit(tx, actor, "instrument.start-version", { detail: ref });
    return ref;
  });
}
