import { SCORES_HEADER } from "@teachline/services/testing/open-college";

/** Enough more teachers of Engineering for a figure about a group to be shown. Returns their staff ids. */
export async function addRatedTeachers(college, count, days) {
  const staffIds = Array.from({ length: count }, (_, place) => `X${place}`);
  const roster = staffIds.map((staffId) => `${staffId},Extra ${staffId},Engineering\n`);
  await college.import("roster", `staff_id,name,department\n${roster.join("")}`);
  const ratings = staffIds.flatMap((staffId, place) =>
    days.map((day, visit) => `${staffId},${day},observation,tool-use,${2 + ((place % 5) * (visit + 1)) / 5},1,5,R1\n`),
  );
  await college.import("scores", SCORES_HEADER + ratings.join(""));
  return staffIds;
}
