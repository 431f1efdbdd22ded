import { addDays, type Day, later } from "@teachline/domain/calendar";
import { groupBy } from "@teachline/domain/group-by";
import type { Levels } from "../shown-levels";

/** Observed scores count for this long after training ends, and for as long before enrolment. */
export const WINDOW_DAYS = 180;
/** More would narrow the interval by next to nothing, and only slow the report. */
const MAX_COMPARISONS = 2000;

/** A teacher's place in any training. `studied` is one in the course or programme under evaluation. */
export type Place = {
  teacherId: number;
  runId: number | null;
  studied: boolean;
  completed: boolean;
  enrolledOn: Day;
  endsOn: Day;
  levels: Levels | null;
};

export type Participant = Pick<Place, "teacherId" | "enrolledOn" | "levels">;

/** Those who began in one run and finished in one run, which for a single course is the same run. */
export type Group = {
  id: string;
  /** When the middle participant enrolled. The others' levels are read as of this day. */
  enrolledOn: Day;
  endsOn: Day;
  participants: Participant[];
};

export const windowEnd = ({ endsOn }: Pick<Group, "endsOn">): Day => addDays(endsOn, WINDOW_DAYS);
export const windowStart = (enrolledOn: Day): Day => addDays(enrolledOn, -WINDOW_DAYS);

/** Each participant counts once: from the level at their first enrolment to the scores after their last run. */
export function formGroups(places: Place[]): Group[] {
  const completed = places
    .filter((place) => place.studied && place.completed)
    .sort((a, b) => a.enrolledOn.localeCompare(b.enrolledOn) || a.endsOn.localeCompare(b.endsOn));
  const paths = [...groupBy(completed, (place) => place.teacherId).values()].map((own) => {
    const last = own.reduce((a, b) => (later(a.endsOn, b.endsOn) === a.endsOn ? a : b));
    return { ...own[0], path: `${own[0].runId}-${last.runId}`, endsOn: last.endsOn };
  });
  return [...groupBy(paths, ({ path }) => path)].map(([id, participants]) => ({
    id,
    enrolledOn: (participants[Math.floor(participants.length / 2)] ?? participants[0]).enrolledOn,
    endsOn: participants[0].endsOn,
    participants,
  }));
}

/**
 * Shares the other teachers among the groups in proportion to their sizes, each to one group, without a look at any
 * level or score. `places` are those in the studied training, and in any that shares a keyword with it.
 */
export function shareComparisons(
  groups: Group[],
  teacherIds: number[],
  places: Place[],
  wasPresent: (teacherId: number, day: Day) => boolean,
): { comparisons: Map<Group, number[]>; leftOut: number } {
  const placesOf = groupBy(places, (place) => place.teacherId);
  const comparisons = new Map(groups.map((group) => [group, [] as number[]]));
  const load = (group: Group): number => ((comparisons.get(group)?.length ?? 0) + 1) / group.participants.length;
  let [shared, leftOut] = [0, 0];
  for (const teacherId of teacherIds) {
    const own: Place[] = placesOf.get(teacherId) ?? [];
    const present = groups.filter((group) => wasPresent(teacherId, group.enrolledOn));
    if (present.length === 0 || own.some((place) => place.studied && place.completed)) continue;
    const overlaps = (group: Group): boolean =>
      own.some(
        (place) =>
          place.enrolledOn <= windowEnd(group) && (place.studied || place.endsOn >= windowStart(group.enrolledOn)),
      );
    const [group] = present.filter((one) => !overlaps(one)).sort((a, b) => load(a) - load(b));
    if (!group) leftOut += 1;
    else if (shared++ < MAX_COMPARISONS) comparisons.get(group)?.push(teacherId);
  }
  return { comparisons, leftOut };
}
