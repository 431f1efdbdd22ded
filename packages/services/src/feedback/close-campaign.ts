import type { Database } from "@teachline/db/connect";
import { chunks, integers, only, select } from "@teachline/db/query";
import { campaigns } from "@teachline/db/schema/campaigns";
import { feedbackAnswers } from "@teachline/db/schema/feedback";
import { type Day, earlier } from "@teachline/domain/calendar";
import type { Answers } from "@teachline/domain/form/form";
import { Refusal } from "@teachline/domain/refusal";
import { sumBy } from "@teachline/domain/sum-by";
import { eq, sql } from "drizzle-orm";
import type { Actor } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import { type Campaign, findVisibleCampaign } from "../campaign/find-campaign";
import type { Context } from "../context";
import { readSettings } from "../installation/read-settings";
import { loadInstrument } from "../instrument/load-instrument";
import { announceRooms } from "../live/announce";
import { updateLeans } from "../model/update-leans";
import { remindModerators } from "../moderation/remind-moderators";
import { loadNameIndex } from "../moderation/roster-names";
import { remind } from "../reminder/remind";
import { readBallots } from "./ballot-box";
import { poolSmallClasses, type Response, strip } from "./disclosure";
import { publishResults, type Result, sorted } from "./publish-results";

// Few enough that a turn of the event loop stays short.
const TEACHERS_PER_STEP = 25;

type StudentForm = { id: number; course: string | null; className: string | null; unitId: number; expected: number };
type Subject = { teacherId: number | null; forms: StudentForm[] };
type Ballot = Response & { verified: boolean; about: StudentForm };

/** Turns a campaign's answers into results, once and for good. A second call does nothing. */
export async function closeCampaign(context: Context, actor: Actor, input: { campaignId: number }): Promise<void> {
  const { managed, id } = await findVisibleCampaign(context.db, actor, input.campaignId);
  if (!managed) {
    throw new Refusal("forbidden", {
      en: "Only someone who follows the campaign’s whole unit can close it.",
      zh: "只有调查所属单位的负责人或管理员才能结束它。",
    });
  }
  await context.db.transaction(async (tx) => {
    // Waits for the answers on their way in, and makes later ones find the campaign closed.
    const campaign = only(await tx.select().from(campaigns).where(eq(campaigns.id, id)).for("update"));
    if (campaign.closedAt) return;
    const { today } = await readSettings(context, tx);
    if (campaign.opensOn > today) {
      throw new Refusal("conflict", {
        en: "This campaign has not opened yet. Delete it or change its dates instead.",
        zh: "该调查尚未开始，请删除它或修改日期。",
      });
    }
    if (campaign.audience !== "teachers") await countBallots(context, tx, campaign, earlier(campaign.closesOn, today));
    await tx.update(campaigns).set({ closedAt: context.now() }).where(eq(campaigns.id, id));
    await recordAudit(tx, actor, "campaign.close", { detail: { campaignId: id } });
    await announceRooms(tx, [`campaign:${id}`]);
  });
  await updateLeans(context);
  context.wakeScoring();
}

async function countBallots(context: Context, tx: Database, campaign: Campaign, day: Day): Promise<void> {
  const { id: campaignId, instrumentId, instrumentVersion, title } = campaign;
  const instrument = await loadInstrument(context, { id: instrumentId, version: instrumentVersion }, { tx });
  const publication = { campaignId, instrument, importId: null, names: await loadNameIndex(tx) };
  const subjects = await select<Subject>(
    tx,
    sql`select teacher_id as "teacherId", json_agg(json_build_object('id', student_forms.id, 'course', course,
          'className', name, 'unitId', unit_id, 'expected', expected) order by student_forms.id) as forms
        from student_forms left join campaign_classes on campaign_classes.id = class_id
        where student_forms.campaign_id = ${campaignId} group by 1 order by 1`,
  );
  const withheld: Answers[] = [];
  const told = new Set<number>();
  for (const some of chunks(subjects, TEACHERS_PER_STEP)) {
    const ballotsOf = await emptyBoxes(
      tx,
      some.flatMap((subject) => subject.forms),
    );
    const results: Result[] = [];
    for (const { teacherId, forms } of some) {
      for (const counted of [true, false]) {
        const belongs = ({ verified }: Ballot): boolean => (verified || campaign.trustsUnverified) === counted;
        const parts = poolSmallClasses(forms.map((form) => ballotsOf(form).filter(belongs)));
        for (const responses of parts.shown)
          results.push({ ...describe(responses), teacherId, counted, day, responses });
        for (const response of parts.withheld) withheld.push(strip(instrument, response));
        if (teacherId !== null && parts.shown.length > 0) told.add(teacherId);
      }
    }
    await publishResults(tx, publication, results);
  }
  if (withheld.length > 0) await tx.insert(feedbackAnswers).values({ campaignId, answers: sorted(withheld) });
  const text = { en: `Your students’ feedback is ready: ${title}`, zh: `您的学生评教结果已发布：${title}` };
  await remind(
    tx,
    [...told].map((personId) => ({ personId, text, path: `/feedback?campaign=${campaignId}&teacher=${personId}` })),
  );
  await remindModerators(tx, campaignId);
}

/** Deletes the forms' answers and spent marks, and returns the answers. */
async function emptyBoxes(tx: Database, forms: StudentForm[]): Promise<(form: StudentForm) => Ballot[]> {
  const ofThese = sql`where form_id = any(${integers(forms.map((form) => form.id))}) returning form_id, verified, answers`;
  const boxes = await select<{ formId: number; verified: boolean; answers: string }>(
    tx,
    sql`with latest as (delete from ballot_boxes ${ofThese}), sealed as (delete from sealed_ballots ${ofThese})
        select form_id as "formId", verified, answers from (table latest union all table sealed) boxes`,
  );
  const ballots = new Map(
    forms.map((about) => [
      about,
      boxes
        .filter((box) => box.formId === about.id)
        .flatMap(({ verified, answers }) =>
          readBallots(answers).map((one) => ({
            form: about.id,
            cohort: about.className ?? "",
            answers: one,
            verified,
            about,
          })),
        ),
    ]),
  );
  return (form) => ballots.get(form) ?? [];
}

function describe(ballots: Ballot[]): Pick<Result, "unitId" | "course" | "classes" | "unverified" | "expected"> {
  const forms = [...new Set(ballots.map((ballot) => ballot.about))];
  const { unitId, course } = only(forms);
  return {
    unitId,
    course: forms.every((form) => form.course === course) ? course : null,
    classes: [...new Set(forms.flatMap((form) => form.className ?? []))].sort(),
    unverified: ballots.filter((ballot) => !ballot.verified).length,
    expected: sumBy(forms, (form) => form.expected) || null,
  };
}
