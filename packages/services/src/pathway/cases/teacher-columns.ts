import { integers, select } from "@teachline/db/query";
import { addDays, monthStart } from "@teachline/domain/calendar";
import type { Source } from "@teachline/domain/evidence";
import { DIMENSIONS, frameworkById } from "@teachline/domain/frameworks";
import { groupBy } from "@teachline/domain/group-by";
import type { Localized } from "@teachline/domain/locale";
import type { CaseColumn } from "@teachline/domain/pathways";
import { figureCell } from "@teachline/domain/sheet";
import { targetName } from "@teachline/domain/targets";
import { sql } from "drizzle-orm";
import { mean } from "simple-statistics";
import { isTeacher } from "../../access/visibility";
import { coverageAfter, type Member } from "../../cohort/describe-members";
import type { Context } from "../../context";
import { MIN_TEACHERS } from "../../feedback-report/unit-figures";
import { hadJoinedBy, heldOn } from "../../people/membership";
import type { Sampling } from "./from-units";

type Teacher = Member & { unitId: number; trainings: number; hours: number };

/** A unit's figure is the mean of `of` over its teachers who have one. */
type Measure = Omit<CaseColumn, "values"> & { of(teacher: Teacher): number | null };

/** Of those who belong to each unit on the period's last day, from the summaries that the cohort page reads. */
export async function teacherColumns({ db }: Context, { unitIds, from, to }: Sampling): Promise<CaseColumn[]> {
  const eve = addDays(from, -1);
  const teachers = await select<Teacher>(
    db,
    sql`select chosen.id as "unitId", to_json(now.levels) as levels, to_json(before.levels) as "earlierLevels",
          to_json(now.last_days) as "lastDays", trained.*
        from people join memberships on person_id = people.id and ${isTeacher} and ${heldOn(to)} and ${hadJoinedBy(to)}
        join units on units.id = unit_id join unnest(${integers(unitIds)}) chosen(id) on chosen.id = any(path)
        left join monthly_levels now on now.teacher_id = people.id and now.month = ${monthStart(to)}
        left join monthly_levels before on before.teacher_id = people.id and before.month = ${monthStart(eve)},
        lateral (select count(*)::int as trainings, coalesce(sum(hours), 0) as hours from training_enrolments
                 where teacher_id = people.id and completed_on between ${from} and ${to}) trained`,
  );
  const byUnit = groupBy(teachers, ({ unitId }) => unitId);
  return [...competenceMeasures(), ...activityMeasures(eve)].map(({ of, ...column }) => {
    // Where nobody anywhere has any, it is more likely unrecorded than undone.
    const isRecorded = column.group !== "activity" || teachers.some((teacher) => of(teacher));
    const values = unitIds.map((unitId) => {
      const figures = (byUnit.get(unitId) ?? []).flatMap((teacher) => of(teacher) ?? []);
      return isRecorded && figures.length >= MIN_TEACHERS ? figureCell(mean(figures)) : null;
    });
    return { ...column, values };
  });
}

function competenceMeasures(): Measure[] {
  const dimensions = frameworkById("teachline").dimensions.map(({ id }) => id);
  function pair(suffix: string, ids: string[], name: Localized): Measure[] {
    const slots = ids.map((id) => DIMENSIONS.findIndex((one) => one.id === id));
    function levelIn(levels: Member["levels"]): number | null {
      const known = slots.flatMap((slot) => levels?.[slot] ?? []);
      return known.length === slots.length ? mean(known) : null;
    }
    function growthOf({ levels, earlierLevels }: Member): number | null {
      const [now, before] = [levelIn(levels), levelIn(earlierLevels)];
      return now === null || before === null ? null : now - before;
    }
    const growth = { en: `${name.en} growth`, zh: `${name.zh}增长` };
    const level = { en: `${name.en} level`, zh: `${name.zh}水平` };
    return [
      { key: `growth${suffix}`, group: "competence", title: growth, hint: GROWTH, of: growthOf },
      { key: `level${suffix}`, group: "competence", title: level, hint: LEVEL, of: ({ levels }) => levelIn(levels) },
    ];
  }
  return [
    ...pair("", dimensions, { en: "Competence", zh: "能力" }),
    ...dimensions.flatMap((id) => pair(`-${id}`, [id], targetName(id))),
  ];
}

const GROWTH = {
  en: "Mean points gained, by teachers who had a level at both ends of the period",
  zh: "期初和期末都有能力水平的教师平均提高的分数",
};
const LEVEL = { en: "Mean at the end of the period, 0 to 100", zh: "期末的平均值，0 至 100" };

function activityMeasures(eve: string): Measure[] {
  const percentWith =
    (source: Source) =>
    (teacher: Teacher): number =>
      100 * coverageAfter([teacher], eve)[source];
  const measures: Omit<Measure, "group">[] = [
    {
      key: "training-uptake",
      title: { en: "Training uptake", zh: "培训参与率" },
      hint: { en: "% of teachers who completed any training", zh: "完成过培训的教师所占百分比" },
      of: ({ trainings }) => (trainings > 0 ? 100 : 0),
    },
    {
      key: "training-hours",
      title: { en: "Training hours", zh: "培训学时" },
      hint: { en: "Hours completed for each teacher", zh: "人均完成的学时" },
      of: ({ hours }) => hours,
    },
    {
      key: "observation-coverage",
      title: { en: "Observation coverage", zh: "听课覆盖率" },
      hint: { en: "% of teachers who were observed", zh: "被听过课的教师所占百分比" },
      of: percentWith("observation"),
    },
    {
      key: "self-assessment-coverage",
      title: { en: "Self-assessment coverage", zh: "自评覆盖率" },
      hint: { en: "% of teachers who assessed themselves", zh: "完成过自评的教师所占百分比" },
      of: percentWith("self"),
    },
    {
      key: "platform-use",
      title: { en: "Platform use", zh: "平台使用率" },
      hint: { en: "% of teachers with any recorded use", zh: "有平台使用记录的教师所占百分比" },
      of: percentWith("log"),
    },
  ];
  return measures.map((measure) => ({ ...measure, group: "activity" }));
}
