import { hash } from "node:crypto";
import type { Database } from "@teachline/db/connect";
import { instruments } from "@teachline/db/schema/instruments";
import type { InstrumentRef } from "@teachline/domain/instrument";
import { Refusal } from "@teachline/domain/refusal";
import { and, desc, eq, type SQL } from "drizzle-orm";
import { z } from "zod";
import { instrumentRef } from "./load-instrument";

export type VersionRow = typeof instruments.$inferSelect;

export const instrumentIdInput = instrumentRef.pick({ id: true });

/** A draft as its editor last saw it. */
export const draftRef = instrumentRef.extend({ stamp: z.string().max(64) });

export const noSuchInstrument = (): Refusal =>
  new Refusal("not-found", { en: "There is no such instrument.", zh: "找不到这份量表。" });

/** Stands for a stored form's content, so that a change made from an older copy can be told. */
export function stampOf(formJson: string): string {
  return hash("sha256", formJson, "base64url");
}

export function isVersion({ id, version }: InstrumentRef): SQL | undefined {
  return and(eq(instruments.id, id), eq(instruments.version, version));
}

/** The latest version, locked until the transaction ends. */
export async function lockLatest(tx: Database, id: string): Promise<VersionRow> {
  const [row] = await tx
    .select()
    .from(instruments)
    .where(eq(instruments.id, id))
    .orderBy(desc(instruments.version))
    .limit(1)
    .for("no key update");
  if (!row) throw noSuchInstrument();
  return row;
}

export async function lockVersion(tx: Database, ref: InstrumentRef): Promise<VersionRow> {
  const [row] = await tx.select().from(instruments).where(isVersion(ref)).for("no key update");
  if (row) return row;
  throw new Refusal("not-found", { en: "This draft has been deleted.", zh: "这份草稿已被删除。" });
}

/** Refuses to go on unless the version is still a draft, and still what its editor saw. */
export function requireDraftAsSeen(row: VersionRow, stamp: string): void {
  if (row.publishedAt) {
    throw new Refusal("conflict", {
      en: `Version ${row.version} has been published, and can no longer change.`,
      zh: `第 ${row.version} 版已发布，不能再修改。`,
    });
  }
  if (stampOf(row.form) === stamp) return;
  throw new Refusal("conflict", {
    en: "This draft has been changed in another tab or by another administrator.",
    zh: "这份草稿已在其他标签页中或被其他管理员修改。",
  });
}
