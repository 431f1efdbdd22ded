import type { Database } from "@teachline/db/connect";
import { chunks } from "@teachline/db/query";
import { trainingEnrolments } from "@teachline/db/schema/training";
import { type Day, earlier } from "@teachline/domain/calendar";
import { Refusal } from "@teachline/domain/refusal";
import { and, eq, inArray, ne } from "drizzle-orm";
import type { Context } from "../context";
import type { Run } from "./catalogue";
import { levelsBefore, levelsShown, type Shown } from "./shown-levels";

const runSubject = (runId: number): string => `run ${runId}`;
export const resourceSubject = (entryId: number): string => `resource ${entryId}`;

export type Baselines = { day: Day; shown: Map<number, Shown> };

/** Someone who is added once a run is under way gets the levels from before it, which the course cannot have moved. */
export async function readBaselines(context: Context, teacherIds: number[], run: Run, today: Day): Promise<Baselines> {
  const day = earlier(today, run.startsOn);
  return { day, shown: await (day === today ? levelsShown : levelsBefore)(context, teacherIds, day) };
}

/** Seats all of the teachers or none, in a run that `lockRun` gave. Returns those who had no seat before. */
export async function takeSeats(
  tx: Database,
  run: Run,
  teacherIds: number[],
  { day, shown }: Baselines,
): Promise<number[]> {
  const { runId, teacherId, status } = trainingEnrolments;
  const held = await tx
    .select({ teacherId })
    .from(trainingEnrolments)
    .where(and(eq(runId, run.id), ne(status, "invited")));
  const seated = new Set(held.map((one) => one.teacherId));
  const wanting = teacherIds.filter((id) => !seated.has(id));
  const free = Math.max(0, (run.seats ?? Number.POSITIVE_INFINITY) - run.taken);
  if (wanting.length > free) {
    throw new Refusal(
      "conflict",
      free === 0
        ? { en: "This run is full.", zh: "该班次名额已满。" }
        : {
            en: `There are seats for only ${free} of these ${wanting.length} teachers.`,
            zh: `仅剩 ${free} 个名额，不够 ${wanting.length} 位教师报名。`,
          },
    );
  }
  for (const some of chunks(wanting, 1000)) {
    await tx.delete(trainingEnrolments).where(and(eq(runId, run.id), inArray(teacherId, some)));
    await tx
      .insert(trainingEnrolments)
      .values(
        some.map((id) => ({ ...placeIn(run, id, day), status: "enrolled" as const, levels: {}, ...shown.get(id) })),
      );
  }
  return wanting;
}

type Place = { teacherId: number; subject: string; entryId: number; runId: number; enrolledOn: Day };

export function placeIn(run: Pick<Run, "id" | "entryId">, teacherId: number, enrolledOn: Day): Place {
  return { teacherId, subject: runSubject(run.id), entryId: run.entryId, runId: run.id, enrolledOn };
}
