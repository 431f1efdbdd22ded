import type { Database } from "@teachline/db/connect";
import { only, select } from "@teachline/db/query";
import { campaignClasses, campaigns } from "@teachline/db/schema/campaigns";
import type { Localized } from "@teachline/domain/locale";
import { Refusal } from "@teachline/domain/refusal";
import { and, eq, sql } from "drizzle-orm";
import { loadPerson } from "../access/actor";
import { unitsVisibleTo } from "../access/visibility";
import type { Context } from "../context";
import { readSettings, type Settings } from "../installation/read-settings";
import { announceRooms } from "../live/announce";
import { remind } from "../reminder/remind";
import { countAudience } from "./count-audience";
import { insertCampaign, noTeachingTable } from "./create-campaign";
import type { Campaign } from "./find-campaign";
import { forEachDue } from "./for-each-due";
import { planRepeat } from "./plan-repeat";

/** Makes next term's campaign from each that repeats, when its time comes. */
export async function repeatDueCampaigns(context: Context): Promise<void> {
  const settings = await readSettings(context);
  const repeating = eq(campaigns.repeats, true);
  const isDue = (campaign: Campaign): boolean => planRepeat(campaign, settings).madeOn <= settings.today;
  const due = (await context.db.select().from(campaigns).where(repeating)).filter(isDue);
  await forEachDue(due, (id) =>
    context.db.transaction(async (tx) => {
      const [campaign] = await tx
        .select()
        .from(campaigns)
        .where(and(eq(campaigns.id, id), repeating))
        .for("no key update", { skipLocked: true });
      if (!campaign || !isDue(campaign)) return;
      try {
        await makeNext(context, tx, campaign, settings);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        await keepWaiting(tx, campaign, error.text);
      }
    }),
  );
}

async function makeNext(context: Context, tx: Database, campaign: Campaign, settings: Settings): Promise<void> {
  const { title, audience, unitId, openLinks, trustsUnverified, instrumentId } = campaign;
  const { term, opensOn, closesOn } = planRepeat(campaign, settings);
  // A form about a unit could go ahead on its open link alone, and the classes would silently lose their codes.
  const hadClasses = (await tx.$count(campaignClasses, eq(campaignClasses.campaignId, campaign.id))) > 0;
  if (hadClasses && (await countAudience(tx, { audience, unitId, term }, settings)).classes === 0) {
    throw noTeachingTable(term);
  }
  const { version } = only(
    await select<{ version: number }>(
      tx,
      sql`select version from instruments where id = ${instrumentId} and published_at is not null
          order by retired, version desc limit 1`,
    ),
  );
  const { id } = await insertCampaign(
    context,
    tx,
    { id: null },
    {
      ...{ title, audience, unitId, term, opensOn, closesOn, openLinks, trustsUnverified },
      instrument: { id: instrumentId, version },
      repeats: true,
    },
  );
  await tx.update(campaigns).set({ authorId: campaign.authorId }).where(eq(campaigns.id, id));
  await tx.update(campaigns).set({ repeats: false, repeatProblem: null }).where(eq(campaigns.id, campaign.id));
  await tellAuthor(tx, campaign, id, {
    en: `The next “${title}” is ready, and opens on ${opensOn}.`,
    zh: `下一期“${title}”已创建，将于 ${opensOn} 开始。`,
  });
}

async function keepWaiting(tx: Database, campaign: Campaign, problem: Localized): Promise<void> {
  if (campaign.repeatProblem?.en === problem.en) return;
  await tx.update(campaigns).set({ repeatProblem: problem }).where(eq(campaigns.id, campaign.id));
  await tellAuthor(tx, campaign, campaign.id, {
    en: `The next “${campaign.title}” is waiting. ${problem.en}`,
    zh: `下一期“${campaign.title}”暂时无法创建。${problem.zh}`,
  });
}

/** The administrators stand in for an author who no longer follows the unit. */
async function tellAuthor(tx: Database, campaign: Campaign, aboutId: number, text: Localized): Promise<void> {
  const author = campaign.authorId === null ? null : await loadPerson(tx, campaign.authorId);
  const follows =
    author && (await select(tx, sql`select from units where id = ${campaign.unitId} and ${unitsVisibleTo(author)}`));
  const readers =
    author && follows?.length
      ? [author]
      : await select<{ id: number }>(
          tx,
          sql`select person_id as id from grants join memberships using (person_id)
              where role = 'administrator' and until_day is null`,
        );
  await remind(
    tx,
    readers.map(({ id }) => ({ personId: id, text, path: `/campaigns/${aboutId}`, mail: true })),
  );
  await announceRooms(tx, [`campaign:${campaign.id}`]);
}
