import type { Database } from "@teachline/db/connect";
import { select } from "@teachline/db/query";
import { trainingEntries } from "@teachline/db/schema/training";
import type { Day } from "@teachline/domain/calendar";
import { groupBy } from "@teachline/domain/group-by";
import { Refusal } from "@teachline/domain/refusal";
import { eq, sql } from "drizzle-orm";
import { type Actor, hasRole, requireRole } from "../access/actor";
import type { Context } from "../context";
import { holdsSeat } from "./bookings";

export type Entry = typeof trainingEntries.$inferSelect;
export type Run = {
  id: number;
  entryId: number;
  startsOn: Day;
  endsOn: Day;
  seats: number | null;
  hours: number;
  place: string;
  /** Seats held, in the whole institution. */
  taken: number;
};
export type CatalogueEntry = Entry & { runs: Run[] };

const RUNS = sql`select id, entry_id as "entryId", starts_on as "startsOn", ends_on as "endsOn", seats, hours, place,
    (select count(*)::int from training_enrolments where run_id = training_runs.id and ${holdsSeat}) as taken
  from training_runs`;

export function loadEntries(db: Database): Promise<Entry[]> {
  return db.select().from(trainingEntries).orderBy(trainingEntries.id);
}

export async function loadCatalogue(db: Database): Promise<CatalogueEntry[]> {
  const runs = groupBy(await select<Run>(db, sql`${RUNS} order by starts_on, id`), (run) => run.entryId);
  return (await loadEntries(db)).map((entry) => ({ ...entry, runs: runs.get(entry.id) ?? [] }));
}

export async function listCatalogue({ db }: Context, actor: Actor): Promise<CatalogueEntry[]> {
  requireRole(actor, "teacher", "head", "administrator");
  return (await loadCatalogue(db)).filter(({ archived }) => !archived || hasRole(actor, "head", "administrator"));
}

/** The seats that a teacher could still take. */
export function freeSeats(runs: Run[], today: Day): number {
  return runs.reduce((sum, run) => sum + (run.startsOn >= today ? Math.max(0, (run.seats ?? 0) - run.taken) : 0), 0);
}

export function noSuchTraining(): Refusal {
  return new Refusal("not-found", { en: "There is no such training.", zh: "找不到这项培训。" });
}

export async function findEntry(db: Database, entryId: number): Promise<Entry> {
  const [entry] = await db.select().from(trainingEntries).where(eq(trainingEntries.id, entryId));
  if (!entry) throw noSuchTraining();
  return entry;
}

export function refuseArchived(entry: Entry): void {
  if (entry.archived)
    throw new Refusal("conflict", { en: "This training is no longer offered.", zh: "这项培训已停用。" });
}

export async function findRun(db: Database, runId: number): Promise<Run> {
  const [run] = await select<Run>(db, sql`${RUNS} where id = ${runId}`);
  if (!run) throw noSuchTraining();
  return run;
}

/** Whoever changes a run's seats holds its row first. The count is a later statement, so it sees the previous holder's work. */
export async function lockRun(tx: Database, runId: number): Promise<Run> {
  await tx.execute(sql`select from training_runs where id = ${runId} for update`);
  return findRun(tx, runId);
}
