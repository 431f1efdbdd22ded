import { type Term, termBefore } from "@teachline/domain/terms";
import type { Sample } from "@teachline/stats/moments";
import { sql } from "drizzle-orm";
import type { Context } from "../context";
import { compareWithEarlier, compareWithUnit, type Difference } from "./compare";
import { findCampaigns, loadResults } from "./load-results";
import type { Scope } from "./open-scope";
import { type Score, scoreOf } from "./score";
import type { UnitFigure, UnitFigures } from "./unit-figures";

/** `score` and `students` are of what the report is compared with. */
type Comparison = { score: Score; students: number; difference: Difference };
export type UnitComparison = Comparison & { name: string };
export type TermComparison = Comparison & { campaignId: number; title: string; term: Term; sameForm: boolean };

/** A teacher is compared with their unit, a course with the unit in view, and a unit with the one above it. */
export function compareScopeWithUnit(scope: Scope, figures: UnitFigures, own: Sample): UnitComparison | null {
  const around = surroundingsOf(scope, figures);
  if (!around || around.sample.count === own.count) return null;
  const { unit, sample } = around;
  const difference = compareWithUnit(own, sample, scope.all.spread);
  return { name: unit.name, score: scoreOf(sample), students: sample.count, difference };
}

function surroundingsOf(
  { teacherId, unit, units, course, results, onlyPools }: Scope,
  figures: UnitFigures,
): UnitFigure | null {
  // Their unit's whole score, less its pooled one, would leave a few colleagues'.
  if (teacherId !== null) return onlyPools ? null : figures.around(results);
  const wider = course === null ? units.get(unit?.parentId ?? 0) : unit;
  return wider?.followed ? figures.of(wider.id) : null;
}

/** Of the previous term's campaigns with this instrument, the one with most students in the same scope. */
export async function compareScopeWithLastTerm(
  context: Context,
  { campaign, all, rowsIn }: Scope,
  own: Sample,
  termStartMonths: number[],
): Promise<TermComparison | null> {
  const term = termBefore(campaign.term, termStartMonths);
  const candidates = await findCampaigns(
    context,
    sql`closed_at is not null and term between ${term.start} and ${term.end} and audience = ${campaign.audience}
        and instrument_id = ${campaign.instrumentId}`,
  );
  let best: TermComparison | null = null;
  for (const candidate of candidates) {
    const earlier = await loadResults(context, candidate);
    const sample = earlier.overall(rowsIn(earlier).results.filter(({ counted }) => counted));
    const difference = sample && compareWithEarlier(own, sample, all.spread);
    if (!sample || !difference || (best && best.students >= sample.count)) continue;
    const { id: campaignId, title, instrumentVersion } = candidate;
    const sameForm = instrumentVersion === campaign.instrumentVersion;
    best = { campaignId, title, term, sameForm, score: scoreOf(sample), students: sample.count, difference };
  }
  return best;
}
