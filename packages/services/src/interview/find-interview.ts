import type { Database } from "@teachline/db/connect";
import { interviews } from "@teachline/db/schema/interviews";
import type { InstrumentRef } from "@teachline/domain/instrument";
import { Refusal } from "@teachline/domain/refusal";
import { and, eq, type SQL } from "drizzle-orm";
import { z } from "zod";
import { formId } from "../evidence/filled-form";
import { announceRooms } from "../live/announce";

export type StoredInterview = typeof interviews.$inferSelect;

export const interviewIdInput = z.object({ id: formId });

export function noSuchInterview(): Refusal {
  return new Refusal("not-found", { en: "There is no such interview.", zh: "找不到这条访谈记录。" });
}

/** Locks it until the transaction ends. One that does not meet the condition looks absent. */
export async function lockInterview(tx: Database, id: string, condition: SQL | undefined): Promise<StoredInterview> {
  const [interview] = await tx
    .select()
    .from(interviews)
    .where(and(eq(interviews.id, id), condition))
    .for("update");
  if (!interview) throw noSuchInterview();
  return interview;
}

export function guideOf({
  guideId,
  guideVersion,
}: Pick<StoredInterview, "guideId" | "guideVersion">): InstrumentRef | null {
  return guideId && guideVersion ? { id: guideId, version: guideVersion } : null;
}

export async function announceInterview(
  tx: Database,
  { teacherId, interviewerId }: Pick<StoredInterview, "teacherId" | "interviewerId">,
): Promise<void> {
  await announceRooms(
    tx,
    [teacherId, interviewerId ?? teacherId].map((id) => `person:${id}` as const),
  );
}
