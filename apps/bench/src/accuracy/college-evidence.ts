import { type Evidence, toLevel } from "@teachline/domain/evidence";
import type { SimulatedCollege } from "@teachline/simulation/simulate-college";

/** Each teacher's ratings as evidence, by staff id. */
export function collegeEvidence(college: SimulatedCollege): Map<string, Evidence[]> {
  const byTeacher = new Map<string, Evidence[]>();
  for (const { staffId, day, source, rater, target, score, min, max } of college.ratings) {
    const evidence = byTeacher.get(staffId) ?? [];
    evidence.push({ day, source, rater, target, value: toLevel(score, min, max) });
    byTeacher.set(staffId, evidence);
  }
  return byTeacher;
}
