import type { Day } from "@teachline/domain/calendar";
import type { Evidence } from "@teachline/domain/evidence";
import type { Model } from "@teachline/models/model";
import { createScorer } from "@teachline/models/scoring/scorer";

/** The reading that each teacher's page would open on `day`, through the code that serves. */
export async function lastReadings(
  model: Model,
  teachers: Map<string, Evidence[]>,
  day: Day,
): Promise<{ staffId: string; evidence: Evidence[]; reading: Uint8Array }[]> {
  const known = Array.from(teachers, ([staffId, all]) => ({ staffId, evidence: all.filter((row) => row.day <= day) }));
  const scorer = await createScorer(model, "cpu");
  const jobs = known.map(({ evidence }) => ({ checkpoint: null, evidence }));
  const results = await scorer.score(jobs).finally(scorer.release);
  return known.flatMap((teacher, index) => {
    const reading = results[index]?.points.at(-1)?.reading;
    return reading ? [{ ...teacher, reading }] : [];
  });
}
