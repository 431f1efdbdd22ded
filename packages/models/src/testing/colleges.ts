import { toLevel } from "@teachline/domain/evidence";
import { simulateCollege } from "@teachline/simulation/simulate-college";

/** A simulated college, and each teacher's evidence in the order of `college.world.teachers`. */
export function simulatedEvidence(options) {
  const college = simulateCollege({ from: "2026-01-01", to: "2026-12-31", ...options });
  const teachers = college.world.teachers.map(({ staffId }) =>
    college.ratings
      .filter((rating) => rating.staffId === staffId)
      .map(({ day, source, rater, target, score, min, max }) => ({
        day,
        source,
        rater,
        target,
        value: toLevel(score, min, max),
      })),
  );
  return { college, teachers };
}
