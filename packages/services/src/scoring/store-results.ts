import type { Database } from "@teachline/db/connect";
import { batch, type Columns, integers, writeTogether } from "@teachline/db/query";
import type { Day } from "@teachline/domain/calendar";
import { SOURCES, type Source } from "@teachline/domain/evidence";
import { DIMENSIONS } from "@teachline/domain/frameworks";
import type { ScoringResult } from "@teachline/domain/scoring";
import { type SQL, sql } from "drizzle-orm";
import type { StoredModel } from "../model/load-model";
import type { Claim } from "./claim-teachers";
import { upsertHistories } from "./histories";
import type { ReceivedEvidence } from "./load-evidence";
import { addToTally, EMPTY_TALLY, type MonthSummary, type Summarised, summariseMonths } from "./summarise-months";

export type Scored = Claim & ScoringResult & { evidence: ReceivedEvidence[] };

/** What scoring writes. Each has a `teacher_id`. */
export const DERIVED_TABLES = ["points", "checkpoints", "monthly_levels", "histories", "latest_evidence"];

const teacher: [string, (row: { teacherId: number }) => number] = ["int", (row) => row.teacherId];

/** Replaces everything derived from the evidence that was replayed. `notice` is evaluated in the same statement. */
export async function storeResults(
  tx: Database,
  model: StoredModel,
  scored: Scored[],
  today: Day,
  notice: SQL,
): Promise<void> {
  const summarised = summariseMonths(model.model, scored, today);
  await forgetRebuilt(tx, scored);
  await writeTogether(
    tx,
    [
      upsertPoints(model, scored),
      upsertCheckpoints(model, scored),
      upsertMonths(summarised),
      upsertHistories(summarised),
      upsertLatestEvidence(scored),
    ],
    notice,
  );
}

async function forgetRebuilt(tx: Database, scored: Scored[]): Promise<void> {
  const rebuilt = scored.filter((one) => !one.start).map((one) => one.teacherId);
  if (rebuilt.length === 0) return;
  await writeTogether(
    tx,
    DERIVED_TABLES.map(
      (table) => sql`delete from ${sql.identifier(table)} where teacher_id = any(${integers(rebuilt)})`,
    ),
  );
}

// A replay from a checkpoint only ever adds sittings, so each stored point from there on is overwritten.
function upsertPoints(model: StoredModel, scored: Scored[]): SQL {
  const rows = scored.flatMap(({ teacherId, points: replayed, unchangedBefore }) => {
    const points = unchangedBefore ? replayed.filter(({ day }) => day >= unchangedBefore) : replayed;
    let position = 0;
    return points.map((point, index) => {
      position = point.day === points[index - 1]?.day ? position + 1 : 0;
      return { teacherId, position, point };
    });
  });
  return sql`
    insert into points (teacher_id, day, position, source, rater, reading, model_id)
    select *, ${model.id} from ${batch(rows, {
      teacher_id: teacher,
      day: ["date", (row) => row.point.day],
      position: ["int", (row) => row.position],
      source: ["source", (row) => row.point.source],
      rater: ["text", (row) => row.point.rater],
      reading: ["bytea", (row) => row.point.reading],
    })}
    on conflict (teacher_id, day, position) do update
    set source = excluded.source, rater = excluded.rater, reading = excluded.reading
    where (points.source, points.rater, points.reading) <> (excluded.source, excluded.rater, excluded.reading)`;
}

function upsertCheckpoints(model: StoredModel, scored: Scored[]): SQL {
  const rows = scored.flatMap(({ teacherId, start, checkpoint, points }) => {
    if (!checkpoint) return [];
    const before = points.filter((point) => point.day < checkpoint.day);
    return { teacherId, ...checkpoint, tally: addToTally(start?.tally ?? EMPTY_TALLY, before) };
  });
  return sql`
    insert into checkpoints (teacher_id, day, state, tally, model_id)
    select *, ${model.id} from ${batch(rows, {
      teacher_id: teacher,
      day: ["date", (row) => row.day],
      state: ["bytea", (row) => row.state],
      tally: ["jsonb", (row) => JSON.stringify(row.tally)],
    })}
    on conflict (teacher_id) do update set day = excluded.day, state = excluded.state, tally = excluded.tally`;
}

type MonthRow = { teacherId: number; summary: MonthSummary };

// PostgreSQL has no array of arrays, so each place of the inner ones travels as a column.
const LEVELS: Columns<MonthRow> = Object.fromEntries(
  DIMENSIONS.map((_, slot) => [`level_${slot}`, ["real", (row) => row.summary.levels[slot]]]),
);
const LAST_DAYS: Columns<MonthRow> = Object.fromEntries(
  SOURCES.map((_, slot) => [`last_day_${slot}`, ["date", (row) => row.summary.lastDays[slot]]]),
);
const arrayOf = (columns: Columns<MonthRow>): SQL => sql.raw(`array[${Object.keys(columns)}]`);

function upsertMonths(summarised: Summarised[]): SQL {
  const rows = summarised.flatMap(({ teacherId, months }) => months.map((summary) => ({ teacherId, summary })));
  return sql`
    insert into monthly_levels (teacher_id, month, sittings, levels, last_days)
    select teacher_id, month, sittings, ${arrayOf(LEVELS)}, ${arrayOf(LAST_DAYS)} from ${batch(rows, {
      teacher_id: teacher,
      month: ["date", (row) => row.summary.month],
      sittings: ["int", (row) => row.summary.sittings],
      ...LEVELS,
      ...LAST_DAYS,
    })}
    on conflict (teacher_id, month) do update
    set sittings = excluded.sittings, levels = excluded.levels, last_days = excluded.last_days
    where (monthly_levels.sittings, monthly_levels.levels, monthly_levels.last_days)
      is distinct from (excluded.sittings, excluded.levels, excluded.last_days)`;
}

function upsertLatestEvidence(scored: Scored[]): SQL {
  const rows = scored.flatMap(({ teacherId, evidence }) => {
    const latest = new Map<Source, ReceivedEvidence>();
    for (const row of evidence) {
      const best = latest.get(row.source) ?? row;
      const lead = row.receivedAtMs - best.receivedAtMs;
      if (lead > 0 || (lead === 0 && row.day >= best.day)) latest.set(row.source, row);
    }
    return [...latest.values()].map((row) => ({ ...row, teacherId }));
  });
  return sql`
    insert into latest_evidence (teacher_id, source, day, received_at)
    select teacher_id, source, day, to_timestamp(received_ms / 1000) from ${batch(rows, {
      teacher_id: teacher,
      source: ["source", (row) => row.source],
      day: ["date", (row) => row.day],
      received_ms: ["float8", (row) => row.receivedAtMs],
    })}
    on conflict (teacher_id, source) do update set day = excluded.day, received_at = excluded.received_at
    where excluded.received_at > latest_evidence.received_at`;
}
