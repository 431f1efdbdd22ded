import type { Database } from "@teachline/db/connect";
import { select } from "@teachline/db/query";
import { QUIZ_RATER } from "@teachline/domain/assessment";
import {
  MIN_LEAN_TEACHERS,
  unknownLeaners,
  WITNESSES,
  type Witness,
  withMeasuredLeans,
} from "@teachline/models/tracer/leans";
import { OBSERVED_SOURCES } from "@teachline/models/tracer/raters";
import type { Tracer } from "@teachline/models/tracer/tracer";
import { sql } from "drizzle-orm";
import { loadEvidence } from "../scoring/load-evidence";

/** They give a lean to about a point. */
const TEACHERS_PER_WITNESS = 150;

/** The tracer with the leans that the standing evidence shows. They depend on nothing else, such as earlier leans. */
export async function measureLeans(db: Database, tracer: Tracer): Promise<Tracer> {
  const samples = new Map<Witness, number[]>();
  for (const leaner of new Set<Witness>([...unknownLeaners(tracer), "feedback"]))
    samples.set(leaner, await sampleRatedBy(db, leaner));
  if ([...samples.values()].every(({ length }) => length < MIN_LEAN_TEACHERS)) return withMeasuredLeans(tracer, []);
  // Where few have been observed, a sample of the many who rated themselves would miss them.
  for (const witness of WITNESSES) if (!samples.has(witness)) samples.set(witness, await sampleRatedBy(db, witness));
  const wanted = [...new Set([...samples.values()].flat())].map((teacherId) => ({ teacherId, fromDay: null }));
  return withMeasuredLeans(tracer, (await loadEvidence(db, wanted, sql`source <> 'log'`)).values());
}

/** By a hash of the staff id, which knows neither departments nor the order in which anything arrived. */
async function sampleRatedBy(db: Database, witness: Witness): Promise<number[]> {
  const sources = { observers: OBSERVED_SOURCES, quiz: ["assessment"], self: ["self"], feedback: ["feedback"] }[
    witness
  ];
  const ofSources = sql`source = any(${sql.param(sources)}::source[])`;
  // Evidence is either scored or waiting to be, so a witness that never spoke costs no search of the ratings.
  const candidates =
    witness === "quiz"
      ? sql`select teacher_id from evidence where lower(rater) = ${QUIZ_RATER}`
      : sql`select teacher_id from latest_evidence where ${ofSources} union select teacher_id from scoring_queue`;
  const rows = await select<{ id: number }>(
    db,
    sql`select shuffled.id
        from (select id, md5(staff_id) as place from people where id in (${candidates}) order by place offset 0) shuffled,
        lateral (
          select from evidence where teacher_id = shuffled.id and source <> 'log' and voided_at is null and ${ofSources}
            and (lower(rater) = ${QUIZ_RATER}) = ${witness === "quiz"} limit 1) found
        order by place limit ${TEACHERS_PER_WITNESS}`,
  );
  return rows.map(({ id }) => id);
}
