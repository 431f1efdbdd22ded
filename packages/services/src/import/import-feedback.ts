import type { Database } from "@teachline/db/connect";
import { toLevel } from "@teachline/domain/evidence";
import type { Form } from "@teachline/domain/form/form";
import { groupBy } from "@teachline/domain/group-by";
import type { Instrument } from "@teachline/domain/instrument";
import { ratedOn } from "@teachline/domain/instruments/rated-on";
import { nameKey } from "@teachline/domain/name-key";
import { targetName } from "@teachline/domain/targets";
import type { FeedbackRow } from "@teachline/formats/read-feedback";
import { mean } from "simple-statistics";
import { importResponses } from "./import-responses";
import { GRADES, storeImportedInstrument, toGrade } from "./imported-instrument";
import type { Importer } from "./importer";
import { matchTeachers } from "./match-teachers";

/** Ratings are moved onto 0-4. A student's several ratings of one keyword are one rating, their mean. */
export const importFeedback: Importer<FeedbackRow> = async (scope, rows) => {
  const { matched, problems } = await matchTeachers(scope.tx, rows);
  if (matched.length === 0) return { added: 0, updated: 0, repeated: 0, problems };
  const students = groupBy(matched, (one) =>
    [one.teacherId, one.day, one.course, one.response].join("\n").toLowerCase(),
  );
  const responses = [...students.values()].map((given) => {
    const [{ teacherId, course, day, response }] = given;
    const grades = [...groupBy(given, (one) => one.target)].map(([target, some]) => {
      const level = mean(some.map(({ score, min, max }) => toLevel(score, min, max)));
      return [target, toGrade(level)] as const;
    });
    const answers = Object.fromEntries(grades.sort());
    // Each course may number its responses afresh.
    const student = `${nameKey(course)}\n${response.toLowerCase()}`;
    return { rows: given.map((one) => one.row), teacherId, course, day, student, answers };
  });
  const instrument = await instrumentOf(scope.tx, [...new Set(matched.map((one) => one.target))].sort());
  const stored = await importResponses(scope, instrument, responses);
  return { ...stored, problems: problems.concat(stored.problems) };
};

/** A form with an item for each of the file's keywords. Files with the same keywords share it, so their terms compare. */
async function instrumentOf(tx: Database, targets: string[]): Promise<Instrument> {
  const title = { en: "Imported student feedback", zh: "导入的学生评教" };
  const form: Form = {
    languages: ["en", "zh"],
    title,
    sections: ratedOn(
      GRADES,
      targets.map((id) => ({ id, title: targetName(id), items: [{ id, keyword: id, text: targetName(id) }] })),
    ),
  };
  return storeImportedInstrument(tx, "feedback", form, targets);
}
