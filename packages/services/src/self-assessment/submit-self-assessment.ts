import type { Database } from "@teachline/db/connect";
import { lock } from "@teachline/db/locks";
import { integers, select } from "@teachline/db/query";
import { SELF_ASSESSMENT } from "@teachline/domain/instruments";
import { Refusal } from "@teachline/domain/refusal";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { type Person, requireRole } from "../access/actor";
import { noSuchCampaign } from "../campaign/find-campaign";
import { openOn } from "../campaign/status";
import type { Context } from "../context";
import { answersInput, type FilledForm, fillForm, formId } from "../evidence/filled-form";
import { saveRecords } from "../evidence/save-records";
import { voidRecords } from "../evidence/void-records";
import { id } from "../inputs";
import { readSettings } from "../installation/read-settings";
import { instrumentRef, loadInstrument } from "../instrument/load-instrument";
import { announceRooms } from "../live/announce";
import { type SelfAssessmentRequest, selectRequests } from "./list-requests";

export const selfAssessmentInput = z.object({
  id: formId,
  /** By default the campaign's, or else the built-in one. */
  instrument: instrumentRef.optional(),
  /** The campaign that the teacher means to answer. Nothing is saved unless it is open. */
  campaignId: id.optional(),
  answers: answersInput,
  /** Lets heads and administrators read the answers. */
  shared: z.boolean().default(false),
});

/**
 * It answers every open campaign that asks the teacher for this instrument. A second self-assessment with one
 * instrument on one day is a correction, and replaces the first.
 */
export async function submitSelfAssessment(
  context: Context,
  actor: Person,
  input: z.infer<typeof selfAssessmentInput>,
): Promise<{ id: string }> {
  requireRole(actor, "teacher");
  const { today } = await readSettings(context);
  const { campaignId = null } = input;
  await context.db.transaction(async (tx) => {
    await lock(tx, "selfAssessment", [actor.id]);
    const requests = await select<SelfAssessmentRequest>(
      tx,
      sql`${selectRequests(actor.id, today, sql`${openOn(today)} or id = ${campaignId}`)} for share of campaigns`,
    );
    const meant = requests.find((request) => request.id === campaignId);
    if (campaignId && !meant) throw noSuchCampaign();
    const ref = input.instrument ?? meant?.instrument ?? SELF_ASSESSMENT;
    const instrument = await loadInstrument(context, ref, { kind: "self", tx });
    const form = fillForm({ ...input, instrument, author: actor, teacherId: actor.id, day: today });
    const [saving] = await saveRecords(tx, [form]);
    if (saving instanceof Refusal) throw saving;
    // Before the campaign is checked: the retry of a form that came in time is not late.
    if (saving === "repeated") return;
    const answered = requests.filter(
      ({ status, instrument }) => status === "open" && instrument.id === ref.id && instrument.version === ref.version,
    );
    if (meant && !answered.includes(meant)) throw whyRefused(meant);
    await markAnswered(tx, form, answered);
    const earlierToday = sql`teacher_id = ${actor.id} and day = ${today} and source = 'self'
      and instrument_id = ${instrument.id} and id <> ${form.id}`;
    await voidRecords(tx, actor, earlierToday);
  });
  context.wakeScoring();
  return { id: input.id };
}

async function markAnswered(tx: Database, form: FilledForm, requests: SelfAssessmentRequest[]): Promise<void> {
  await tx.execute(
    sql`insert into campaign_teachers (campaign_id, teacher_id, answered_on)
        select unnest(${integers(requests.map(({ id }) => id))}), ${form.teacherId}, ${form.day}
        on conflict (campaign_id, teacher_id) do update set answered_on = excluded.answered_on`,
  );
  await announceRooms(
    tx,
    requests.map(({ id }) => `campaign:${id}` as const),
  );
}

function whyRefused({ status, title, opensOn }: SelfAssessmentRequest): Refusal {
  const reasons = {
    open: { en: `“${title}” asks for another form.`, zh: `“${title}”使用的是另一份量表。` },
    scheduled: { en: `“${title}” does not open until ${opensOn}.`, zh: `“${title}”要到 ${opensOn} 才开始。` },
    closed: { en: `“${title}” has closed, and takes no more answers.`, zh: `“${title}”已经结束，不再接收答卷。` },
  };
  return new Refusal("invalid", reasons[status]);
}
