import { chunks } from "@teachline/db/query";
import type { ScoreRow } from "@teachline/formats/read-scores";
import { addRatings, type Rating } from "../evidence/add-ratings";
import { createFingerprinter } from "../evidence/fingerprint";
import { grantRoles } from "../people/grant-roles";
import { type Change, enqueue } from "../scoring/enqueue";
import type { Importer } from "./importer";
import { matchTeachers, staffKey } from "./match-teachers";

export const importScores: Importer<ScoreRow> = async ({ tx, settings, importId, progress }, rows) => {
  const { matched, problems } = await matchTeachers(tx, rows);
  const identify = createFingerprinter();
  const changes: Change[] = [];
  let accepted = 0;
  let added = 0;
  for (const some of chunks(matched)) {
    const ratings: Rating[] = [];
    for (const { row, staffId, teacherId, day, source, target, score, min, max, rater: named } of some) {
      // A self-rating has one possible rater, and students are never named.
      const rater = source === "self" || source === "feedback" ? "" : named;
      if (staffKey(rater) === staffKey(staffId)) {
        problems.push({
          row,
          text: {
            en: `“${staffId}” is their own rater. A rating of oneself has the source “self”.`,
            zh: `“${staffId}”的评分人是其本人。本人评分的来源应为“self”（自评）。`,
          },
        });
        continue;
      }
      const fingerprint = identify(teacherId, [day, source, target, score, min, max, staffKey(named)]);
      ratings.push({ teacherId, day, source, target, score, min, max, rater, fingerprint });
    }
    const stored = await addRatings(tx, ratings, importId);
    accepted += ratings.length;
    added += stored.added;
    progress(accepted, matched.length);
    for (const change of stored.changes) changes.push(change);
  }
  // Whoever is rated as a teacher is one, and must be able to see what is held about them.
  const rated = [...new Set(changes.map((change) => change.teacherId))];
  await grantRoles(
    tx,
    rated.map((personId) => ({ personId, role: "teacher", unitId: settings.rootUnitId })),
  );
  await enqueue(tx, "bulk", changes);
  return { added, updated: 0, repeated: accepted - added, problems };
};
