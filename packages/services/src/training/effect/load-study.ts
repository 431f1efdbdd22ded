import { integers, select } from "@teachline/db/query";
import { addDays, type Day } from "@teachline/domain/calendar";
import { groupBy } from "@teachline/domain/group-by";
import type { EffectTeacher } from "@teachline/models/effect/evaluate-effect";
import { OBSERVED_SOURCES } from "@teachline/models/tracer/raters";
import { sql } from "drizzle-orm";
import type { Actor } from "../../access/actor";
import { isOnRecord } from "../../access/training";
import { teachersVisibleTo } from "../../access/visibility";
import type { Context } from "../../context";
import { loadEvidence } from "../../scoring/load-evidence";
import type { Entry } from "../catalogue";
import { levelsBefore } from "../shown-levels";
import {
  formGroups,
  type Group,
  lastCountedDay,
  type Participant,
  type Place,
  shareComparisons,
  windowEnd,
  windowStart,
} from "./form-groups";

/** A group is not evaluated before observers have had this long to visit it. */
export const MIN_WAIT_DAYS = 30;

export type Study = {
  /** Those old enough to evaluate, and the rest. */
  groups: Group[];
  waiting: Group[];
  teachers: EffectTeacher[];
  /** Non-participants who took the same or overlapping training. */
  leftOut: number;
};

type Asked = { unitId: number; entries: Entry[]; dimensionIds: string[]; today: Day };
type Member = Participant & { group: Group; treated: boolean };
type Stay = { teacherId: number; fromDay: Day | null; untilDay: Day | null };

/** Participants and non-participants are those who were in the unit at enrolment, and whom the actor may see. */
export async function loadStudy(context: Context, actor: Actor, asked: Asked): Promise<Study> {
  const { unitId, entries, dimensionIds, today } = asked;
  // Ordered by a hash, so that who is compared with which run does not follow the roster's departments.
  const stays = groupBy(
    await select<Stay>(
      context.db,
      sql`select people.id as "teacherId", from_day as "fromDay", until_day as "untilDay"
          from people join memberships on person_id = people.id join units on units.id = unit_id and ${unitId} = any(units.path)
          where ${teachersVisibleTo(actor)} order by md5(people.id::text)`,
    ),
    (stay) => stay.teacherId,
  );
  const wasPresent = (teacherId: number, day: Day): boolean =>
    stays
      .get(teacherId)
      ?.some(({ fromDay, untilDay }) => (!fromDay || fromDay <= day) && (!untilDay || untilDay > day)) ?? false;
  const studied = sql`coalesce(training_entries.id = any(${integers(entries.map(({ id }) => id))}), false)`;
  const levels = sql`(select json_object_agg(wanted, levels -> wanted) from unnest(${sql.param(dimensionIds)}::text[]) wanted)`;
  const places = await select<Place>(
    context.db,
    sql`select teacher_id as "teacherId", run_id as "runId", ${studied} as studied, status = 'completed' as completed,
          enrolled_on as "enrolledOn", coalesce(ends_on, completed_on) as "endsOn", 
          case when ${studied} and levels is not null then ${levels} end as levels
        from training_enrolments left join training_entries on training_entries.id = entry_id
          left join training_runs on training_runs.id = run_id
        where teacher_id = any(${integers([...stays.keys()])}) and status <> 'invited' and ${isOnRecord} and (${studied} or (status <> 'absent'
          and coalesce(keywords, outside_keywords) && ${sql.param(entries.flatMap(({ keywords }) => keywords))}::text[]))
        order by training_enrolments.id`,
  );
  const all = formGroups(places.filter((place) => wasPresent(place.teacherId, place.enrolledOn)));
  const groups = all.filter(({ endsOn }) => addDays(endsOn, MIN_WAIT_DAYS) <= today);
  const placesOf = groupBy(places, (place) => place.teacherId);
  const { comparisons, leftOut } = shareComparisons(groups, [...stays.keys()], placesOf, wasPresent);
  const members = [...comparisons].flatMap(([group, teacherIds]): Member[] => [
    ...group.participants.map(({ teacherId, enrolledOn, levels }) => ({
      teacherId,
      enrolledOn,
      levels,
      group,
      treated: true,
    })),
    ...teacherIds.map((teacherId) => ({
      teacherId,
      enrolledOn: group.enrolledOn,
      levels: null,
      group,
      treated: false,
    })),
  ]);
  const teachers: EffectTeacher[] = [];
  for (const [endsOn, some] of groupBy(members, ({ group }) => group.endsOn)) {
    for (const teacher of await describe(context, some, endsOn, placesOf)) teachers.push(teacher);
  }
  return { groups, waiting: all.filter((group) => !groups.includes(group)), teachers, leftOut };
}

/** Of members whose groups end on one day. A stored level is used as it is, and anyone without gets that of their enrolment. */
async function describe(
  context: Context,
  members: Member[],
  endsOn: Day,
  placesOf: Map<number, Place[]>,
): Promise<EffectTeacher[]> {
  const evidence = await loadEvidence(
    context.db,
    members.map(({ teacherId, enrolledOn }) => ({ teacherId, fromDay: windowStart(enrolledOn) })),
    sql`source <> 'log' and source in ${OBSERVED_SOURCES} and day <= ${windowEnd({ endsOn })}`,
  );
  const shown = new Map(members.map(({ teacherId, levels }) => [teacherId, levels]));
  const unstored = members.filter(({ levels }) => !levels);
  for (const [day, some] of groupBy(unstored, (one) => one.enrolledOn)) {
    const teacherIds = some.map((one) => one.teacherId);
    for (const [id, { levels }] of await levelsBefore(context, teacherIds, day)) shown.set(id, levels);
  }
  return members.map(({ teacherId, enrolledOn, group, treated }) => {
    const lastDay = lastCountedDay(group, placesOf.get(teacherId) ?? []);
    return {
      id: teacherId,
      treated,
      run: group.id,
      shown: shown.get(teacherId) ?? {},
      before: evidence.get(teacherId)?.filter(({ day }) => day < enrolledOn) ?? [],
      after: evidence.get(teacherId)?.filter(({ day }) => day > endsOn && day <= lastDay) ?? [],
    };
  });
}
