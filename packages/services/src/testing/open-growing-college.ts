import { addDays } from "@teachline/domain/calendar";
import { seededRandom } from "@teachline/stats/random";
import { openCollege, SCORES_HEADER } from "./open-college";

/** Teachers who gain 9 points a term, far more than the defaults expect, observed twice in each of four. */
export async function openGrowingCollege() {
  const random = seededRandom(11);
  const staffIds = Array.from({ length: 40 }, (_, n) => `T${n}`);
  const campusOf = (n) => (n < 3 ? "Annex" : n % 2 ? "North" : "South");
  const people = staffIds.map((staffId, n) => `${staffId},${staffId},Arts > Music,${campusOf(n)}\n`);
  const college = await openCollege({
    roster: `staff_id,name,department,campus\n${people.join("")}`,
    today: "2026-12-31",
  });
  const rows = staffIds.flatMap((staffId) => {
    const level = random.normal(40, 7);
    return Array.from({ length: 8 }, (_, visit) => {
      const term = visit >> 1;
      const day = addDays("2025-01-01", term * 183 + 20 + random.integer(140));
      const score = Math.min(100, Math.max(0, Math.round(random.normal(level + 9 * term, 6))));
      return `${staffId},${day},observation,tool-use,${score},0,100,rater-${random.integer(6)}\n`;
    });
  });
  await college.import("scores", SCORES_HEADER + rows.join(""));
  return college;
}
