import type { Database } from "@teachline/db/connect";
import { copyIn } from "@teachline/db/copy";
import { select } from "@teachline/db/query";
import type { Day } from "@teachline/domain/calendar";
import type { RowProblem } from "@teachline/domain/refusal";
import { sumBy } from "@teachline/domain/sum-by";
import { sql } from "drizzle-orm";
import type { DayOfTeachers } from "../../evidence/rederive-log-evidence";
import { insertRepeats } from "../note-repeats";
import { findReusedIds } from "./find-reused-ids";
import type { IdentifiedAction } from "./identify-entries";
import { SEGMENT_COLUMNS, Segment } from "./segment";
import { ActionTally } from "./tallies";

const UNIQUE_VIOLATION = "23505";

/** Stores the actions of one import, a segment at a time, and remembers whose days they fall on. */
export class LogWriter {
  added = 0;
  repeated = 0;
  readonly actions = new ActionTally();
  readonly problems: RowProblem[] = [];
  private readonly teachersOn = new Map<Day, Set<number>>();
  private segment: Segment;
  private overlaps = false;

  constructor(
    private readonly tx: Database,
    private readonly importId: number,
  ) {
    this.segment = new Segment(importId);
  }

  get days(): DayOfTeachers[] {
    return [...this.teachersOn].map(([day, teachers]) => ({ day, teacherIds: [...teachers] }));
  }

  get isFull(): boolean {
    return this.segment.isFull;
  }

  add(action: IdentifiedAction): void {
    this.segment.add(action);
  }

  /**
   * Stores what has been added. More may be added meanwhile, for the next flush.
   * COPY is the fastest way in, but cannot pass over repeats. So it is tried unless the last segment had some.
   */
  async flush(): Promise<void> {
    const { segment } = this;
    if (segment.count === 0) return;
    this.segment = new Segment(this.importId);
    for (const [action, { count }] of segment.actions) this.actions.add(action, count);
    const added = !this.overlaps && (await this.copied(segment)) ? segment.count : await this.insertNew(segment);
    this.overlaps = added < segment.count;
    const clashes = this.overlaps ? await findReusedIds(this.tx, segment.withIds) : [];
    for (const clash of clashes) this.problems.push(clash);
    this.added += added;
    this.repeated += segment.count - added - clashes.length;
  }

  private async copied(segment: Segment): Promise<boolean> {
    await this.tx.execute(sql`savepoint segment`);
    try {
      await this.copyInto("log_actions", segment);
    } catch (error) {
      if ((error as { code?: string }).code !== UNIQUE_VIOLATION) throw error;
      await this.tx.execute(sql`rollback to segment; release segment`);
      return false;
    }
    await this.tx.execute(sql`release segment`);
    for (const [teacherId, { days }] of segment.teachers) for (const day of days) this.touch(day, teacherId);
    return true;
  }

  private async insertNew(segment: Segment): Promise<number> {
    const { tx, importId } = this;
    const columns = sql.raw(SEGMENT_COLUMNS);
    await tx.execute(sql`create temporary table staged as select ${columns} from log_actions with no data`);
    await this.copyInto("staged", segment);
    const days = await select<DayOfTeachers & { count: number }>(
      tx,
      sql`with added as (insert into log_actions (${columns}) table staged on conflict do nothing returning teacher_id, day)
          select day, array_agg(distinct teacher_id) as "teacherIds", count(*)::int from added group by 1`,
    );
    const added = sumBy(days, ({ count }) => count);
    if (added < segment.count) await tx.execute(insertRepeats(importId, sql`staged`));
    await tx.execute(sql`drop table staged`);
    for (const { day, teacherIds } of days) for (const teacherId of teacherIds) this.touch(day, teacherId);
    return added;
  }

  private copyInto(table: string, segment: Segment): Promise<void> {
    return copyIn(this.tx, `copy ${table} (${SEGMENT_COLUMNS}) from stdin (format binary)`, [segment.toCopy()]);
  }

  private touch(day: Day, teacherId: number): void {
    const teachers = this.teachersOn.get(day);
    if (teachers) teachers.add(teacherId);
    else this.teachersOn.set(day, new Set([teacherId]));
  }
}
