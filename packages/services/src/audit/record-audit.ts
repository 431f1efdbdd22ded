import type { Database } from "@teachline/db/connect";
import { auditLog } from "@teachline/db/schema/institution";

type Entry = { subjectId?: number; detail?: Record<string, unknown> };

/** Call it in the transaction that makes the change. */
export async function recordAudit(
  tx: Database,
  actor: { id: number | null },
  action: string,
  entry: Entry = {},
): Promise<void> {
  await tx.insert(auditLog).values({ actorId: actor.id, action, ...entry });
}
