import { Refusal } from "@teachline/domain/refusal";
import { sumBy } from "@teachline/domain/sum-by";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { type Actor, requireRole } from "../access/actor";
import { feedbackVisibleTo, loadReportUnits, type ReportUnit } from "../access/feedback";
import { findVisibleUnit, seesOnlyPools } from "../access/visibility";
import type { Context } from "../context";
import { freeText, id } from "../inputs";
import { poolFeedback } from "../pool/pool-feedback";
import { type Asked, type Filed, NO_ROWS, type Result, type Rows } from "./filing";
import { type CampaignResults, findCampaigns, loadResults, loadTurnout, type ReportedCampaign } from "./load-results";

/** Without a teacher or a unit, it is all that the actor follows or, if they follow none of it, their own. */
export const feedbackScopeInput = z.object({
  campaignId: id,
  /** Ignored beside `teacherId`. */
  unitId: id.optional(),
  teacherId: id.optional(),
  course: freeText(500).min(1).optional(),
  /** The answers that came without a code and do not count, instead of those that do. */
  unverified: z.boolean().optional(),
});
export type ScopeInput = z.infer<typeof feedbackScopeInput>;

/** The part of a campaign that a report is about. */
export type Scope = {
  campaign: ReportedCampaign;
  all: CampaignResults;
  units: Map<number, ReportUnit>;
  teacherId: number | null;
  /** Null for one teacher, and for the several units of a head who follows none above them. */
  unit: ReportUnit | null;
  course: string | null;
  unverified: boolean;
  /** The reader is a head who may not see individuals. Of anything but their own report, `all` is then pooled. */
  onlyPools: boolean;
  /** The same part of another campaign, as this reader is given it. */
  rowsIn(other: CampaignResults): Rows;
  holds(row: Filed): boolean;
  /** Either all counted or all not. Without a teacher or a course, these and the forms are sums by unit. */
  results: Result[];
  forms: Asked[];
  /** The responses of the report on unverified answers. */
  apart: number;
};

export async function openScope(context: Context, actor: Actor, input: ScopeInput): Promise<Scope> {
  requireRole(actor, "teacher", "head", "administrator");
  const [campaign] = await findCampaigns(context, sql`id = ${input.campaignId} and ${feedbackVisibleTo(actor)}`);
  if (!campaign) throw new Refusal("not-found", { en: "There is no such report.", zh: "找不到这份报告。" });
  const units = await loadReportUnits(context.db, actor);
  const { course = null, unverified = false } = input;
  const teacherIds = [input.teacherId, actor.id].filter((one) => typeof one === "number");
  const whole = await (campaign.closed
    ? loadResults(context, campaign)
    : loadTurnout(context, campaign, { teacherIds, course }));
  const onlyPools = await seesOnlyPools(context.db, actor);
  const followed = new Set([...units.values()].filter((one) => one.followed).map((one) => one.id));
  const isFollowed = (row: Filed): boolean => followed.has(row.unitId);

  const hasOwn = actor.id !== null && whole.byTeacher.has(actor.id);
  const onlyOwn = input.unitId === undefined && hasOwn && !someRow(whole.byUnit, isFollowed);
  const teacherId = input.teacherId ?? (onlyOwn ? actor.id : null);
  if (teacherId === null && input.unitId !== undefined) await findVisibleUnit(context.db, actor, input.unitId);
  const unit = teacherId === null ? (units.get(input.unitId ?? 0) ?? widestFollowed(units, campaign.unitId)) : null;
  const unitIds = new Set([...followed].filter((one) => !unit || units.get(one)?.path.includes(unit.id)));
  const isAbout = (row: Filed): boolean =>
    teacherId === null
      ? unitIds.has(row.unitId)
      : row.teacherId === teacherId && (teacherId === actor.id || (!onlyPools && isFollowed(row)));
  if (teacherId !== null && !someRow(whole.byTeacher.get(teacherId) ?? NO_ROWS, isAbout)) {
    throw new Refusal("not-found", {
      en: "This campaign has no report on this teacher for you to read.",
      zh: "这项调查中没有您可以查看的该教师的报告。",
    });
  }

  const shown = (results: CampaignResults): CampaignResults =>
    onlyPools && teacherId === null ? poolFeedback(results, units, actor.id) : results;
  const holds = (row: Filed): boolean => isAbout(row) && (course === null || row.course === course);
  function rowsHeld({ byTeacher, byCourse, byUnit }: CampaignResults): Rows {
    const covering = teacherId !== null ? byTeacher.get(teacherId) : course !== null ? byCourse.get(course) : byUnit;
    const { results, forms } = covering ?? NO_ROWS;
    return { results: results.filter(holds), forms: forms.filter(holds) };
  }
  const all = shown(whole);
  const { results, forms } = rowsHeld(all);
  return {
    campaign,
    all,
    units,
    teacherId,
    unit,
    course,
    unverified,
    onlyPools,
    rowsIn: (other) => rowsHeld(shown(other)),
    holds,
    results: results.filter(({ counted }) => counted !== unverified),
    forms,
    apart: sumBy(results, ({ counted, responses }) => (counted ? 0 : responses)),
  };
}

function someRow({ results, forms }: Rows, test: (row: Filed) => boolean): boolean {
  return results.some(test) || forms.some(test);
}

/** The followed units within the campaign's that have no such unit above them. */
export function topsFollowed(units: Scope["units"], campaignUnitId: number): ReportUnit[] {
  const isWithin = (unit: ReportUnit | undefined): boolean =>
    unit?.followed === true && unit.path.includes(campaignUnitId);
  return [...units.values()].filter((unit) => isWithin(unit) && !isWithin(units.get(unit.parentId ?? 0)));
}

function widestFollowed(units: Scope["units"], campaignUnitId: number): ReportUnit | null {
  const [first = null, second] = topsFollowed(units, campaignUnitId);
  return second ? null : first;
}

/** The report is on teachers whom its reader may not tell apart. */
export function isPooled({ onlyPools, teacherId, campaign }: Scope): boolean {
  return onlyPools && teacherId === null && campaign.audience === "classes";
}
