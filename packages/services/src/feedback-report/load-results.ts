import { integers, prepared } from "@teachline/db/query";
import type { Day } from "@teachline/domain/calendar";
import type { Form } from "@teachline/domain/form/form";
import type { Sample } from "@teachline/stats/moments";
import { type SQL, sql } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { LAST_DAY } from "../campaign/status";
import { type Context, oncePerDatabase } from "../context";
import { loadInstrument } from "../instrument/load-instrument";
import { type Spread, spreadOf } from "./compare";
import { type Asked, type Filing, fileRows, type Result, type Rows } from "./filing";
import { ratingItems } from "./scales";
import { measure, type Totals, totalsOf } from "./score";

const MAX_CACHED_ROWS = 16_000;
/** A larger campaign counts as this large, so that it and last term's, with which it is compared, still fit. */
const MAX_COUNTED_ROWS = MAX_CACHED_ROWS / 2;
/** A region's campaign takes hundreds of megabytes, so it is let go when nobody reads it. */
const IDLE_MS = 30 * 60_000;

export type ReportedCampaign = {
  id: number;
  title: string;
  audience: "classes" | "students";
  unitId: number;
  term: Day;
  opensOn: Day;
  closesOn: Day;
  closed: boolean;
  imported: boolean;
  instrumentId: string;
  instrumentVersion: number;
  /** Rises whenever its results or forms change after closing, as by a merge, an erasure or retention. */
  revision: number;
};

export type CampaignResults = Filing & {
  form: Form;
  rowCount: number;
  spread: Spread;
  /** The overall score of some of its results. */
  overall(results: Result[]): Sample | null;
};

/** `condition` is on a row of `campaigns`. */
export function findCampaigns({ db }: Context, condition: SQL): Promise<ReportedCampaign[]> {
  return prepared<ReportedCampaign>(
    db,
    sql`select id, title, audience, unit_id as "unitId", term, opens_on as "opensOn", ${LAST_DAY} as "closesOn",
          closed_at is not null as closed, import_id is not null as imported,
          instrument_id as "instrumentId", instrument_version as "instrumentVersion",
          (select count(*)::int from feedback_changes where campaign_id = campaigns.id) as revision
        from campaigns where ${condition} order by closes_on desc, id desc`,
  );
}

const cacheOf = oncePerDatabase(
  (context) =>
    new LRUCache<string, CampaignResults, ReportedCampaign>({
      maxSize: MAX_CACHED_ROWS,
      sizeCalculation: ({ rowCount }) => Math.min(1 + rowCount, MAX_COUNTED_ROWS),
      ttl: IDLE_MS,
      ttlAutopurge: true,
      updateAgeOnGet: true,
      // A page asks for several things at once, and they share one reading, even if it is evicted meanwhile.
      fetchMethod: (_key, _stale, { context: campaign }) => readResults(context, campaign),
      ignoreFetchAbort: true,
    }),
);

/** All of a closed campaign, whoever asks. */
export async function loadResults(context: Context, campaign: ReportedCampaign): Promise<CampaignResults> {
  const results = await cacheOf(context).forceFetch(`${campaign.id} ${campaign.revision}`, { context: campaign });
  // An erasure can change the form's wording and leave the revision as it is.
  results.form = await loadForm(context, campaign);
  return results;
}

/** An open campaign has only forms. They are added up by unit, and tell apart only these teachers and this course. */
export async function loadTurnout(
  context: Context,
  campaign: ReportedCampaign,
  apart: { teacherIds: number[]; course: string | null },
): Promise<CampaignResults> {
  const forms = await prepared<Asked>(
    context.db,
    sql`select case when teacher_id = any(${integers(apart.teacherIds)}) then teacher_id end as "teacherId", unit_id as "unitId",
          case when course = ${apart.course} then course end as course, sum(expected)::int as expected, sum(verified)::int as verified
        from student_forms where campaign_id = ${campaign.id} group by 1, 2, 3 order by min(id)`,
  );
  return arrange(context, campaign, { results: [], forms });
}

async function readResults(context: Context, campaign: ReportedCampaign): Promise<CampaignResults> {
  const filed = sql`teacher_id as "teacherId", unit_id as "unitId", course`;
  const results = await prepared<Result>(
    context.db,
    sql`select ${filed}, counted, responses, unverified, tally from feedback_results
        where campaign_id = ${campaign.id} order by id`,
  );
  const forms = await prepared<Asked>(
    context.db,
    sql`select ${filed}, expected, verified from student_forms where campaign_id = ${campaign.id}`,
  );
  return arrange(context, campaign, { results, forms });
}

async function arrange(context: Context, campaign: ReportedCampaign, rows: Rows): Promise<CampaignResults> {
  const form = await loadForm(context, campaign);
  const items = ratingItems(...form.sections);
  // A tally lies all over memory, and takes far longer to read than its totals.
  const known = new WeakMap<Result, Totals>();
  function totalsOfResult(result: Result): Totals {
    const totals = known.get(result) ?? totalsOf(result.tally, items);
    known.set(result, totals);
    return totals;
  }
  const overall = (some: Result[]): Sample | null => measure(some.map(totalsOfResult), items);
  const filing = fileRows(rows);
  const teachers = [...filing.byTeacher.values()].flatMap(
    ({ results }) => overall(results.filter(({ counted }) => counted)) ?? [],
  );
  return { ...filing, form, rowCount: rows.results.length + rows.forms.length, spread: spreadOf(teachers), overall };
}

export function loadForm(context: Context, { instrumentId, instrumentVersion }: ReportedCampaign): Promise<Form> {
  return loadInstrument(context, { id: instrumentId, version: instrumentVersion });
}
