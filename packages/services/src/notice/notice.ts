import type { Database } from "@teachline/db/connect";
import { lock } from "@teachline/db/locks";
import { only, select } from "@teachline/db/query";
import { noticeReadings, notices } from "@teachline/db/schema/audit";
import type { Localized } from "@teachline/domain/locale";
import { NOTICE_CHARS } from "@teachline/domain/my-data";
import { Refusal } from "@teachline/domain/refusal";
import { desc, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { type Actor, type Person, requireRole } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { freeText } from "../inputs";
import { isMember } from "../people/membership";
import { BUILT_IN_NOTICE } from "./built-in-notice";

export type Notice = { version: number; text: Localized; publishedAt: string | null };

async function currentNotice(db: Database): Promise<Notice> {
  const [latest] = await db.select().from(notices).orderBy(desc(notices.version)).limit(1);
  return latest
    ? { ...latest, publishedAt: latest.publishedAt.toISOString() }
    : { version: 0, text: BUILT_IN_NOTICE, publishedAt: null };
}

/** `readAt` is null until the actor has read this version, and `changed` says that they had read an earlier one. */
export async function readNotice(
  { db }: Context,
  actor: Person,
): Promise<Notice & { readAt: string | null; changed: boolean }> {
  const notice = await currentNotice(db);
  const readings = await db.select().from(noticeReadings).where(eq(noticeReadings.personId, actor.id));
  const reading = readings.find(({ version }) => version === notice.version);
  return { ...notice, readAt: reading?.readAt.toISOString() ?? null, changed: !reading && readings.length > 0 };
}

export const noticeVersionInput = z.object({ version: z.int32().min(0) });

/** Records that they read the version that their page showed. It is not consent, and nothing depends on it. */
export async function markNoticeRead(
  context: Context,
  actor: Person,
  { version }: z.infer<typeof noticeVersionInput>,
): Promise<void> {
  await context.db.transaction(async (tx) => {
    if (version > (await currentNotice(tx)).version) {
      throw new Refusal("not-found", { en: "The notice has no such version.", zh: "告知书没有这个版本。" });
    }
    const reading = { personId: actor.id, version, readAt: context.now() };
    const added = await tx.insert(noticeReadings).values(reading).onConflictDoNothing().returning();
    if (added.length > 0) await recordAudit(tx, actor, "notice.read", { detail: { version } });
  });
}

/** `readers` of the `accounts` of current staff have read this version. */
export async function reviewNotice(
  { db }: Context,
  actor: Actor,
): Promise<Notice & { builtIn: Localized; readers: number; accounts: number }> {
  requireRole(actor, "administrator");
  const notice = await currentNotice(db);
  const counts = await select<{ readers: number; accounts: number }>(
    db,
    sql`select count(read_at)::int as readers, count(*)::int as accounts
        from auth_users left join notice_readings on notice_readings.person_id = auth_users.person_id and version = ${notice.version}
        where ${isMember(sql`auth_users.person_id`)}`,
  );
  return { ...notice, builtIn: BUILT_IN_NOTICE, ...only(counts) };
}

const wording = freeText(NOTICE_CHARS).min(1);

/** `version` is the one that was edited. */
export const publishNoticeInput = noticeVersionInput.extend({ text: z.object({ en: wording, zh: wording }) });

/** Everyone but its author is then shown it again. The same words make no new version. */
export async function publishNotice(
  context: Context,
  actor: Person,
  { version: edited, text }: z.infer<typeof publishNoticeInput>,
): Promise<void> {
  requireRole(actor, "administrator");
  await context.db.transaction(async (tx) => {
    await lock(tx, "notice");
    const current = await currentNotice(tx);
    if (current.text.en === text.en && current.text.zh === text.zh) return;
    if (edited !== current.version) {
      throw new Refusal("conflict", {
        en: "Someone else has changed the notice since you opened it. Copy your text, and reload the page.",
        zh: "您打开之后，告知书已被他人修改。请先复制您的文字，再刷新页面。",
      });
    }
    const next = { version: current.version + 1, text, publishedAt: context.now() };
    await tx.insert(notices).values(next);
    await tx.insert(noticeReadings).values({ personId: actor.id, version: next.version, readAt: next.publishedAt });
    await recordAudit(tx, actor, "notice.publish", { detail: { version: next.version } });
  });
}
