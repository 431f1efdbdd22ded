import type { Database } from "@teachline/db/connect";
import { copyIn, copyText } from "@teachline/db/copy";
import type { Day } from "@teachline/domain/calendar";
import { groupBy } from "@teachline/domain/group-by";
import type { RowProblem } from "@teachline/domain/refusal";
import { canonicalClock } from "@teachline/formats/table/time-column";
import { memoize } from "@teachline/formats/values/memoize";
import { sql } from "drizzle-orm";
import { storeLogActions } from "../../evidence/add-log-actions";
import type { TeacherDay } from "../../evidence/lock-log-days";
import type { DayOfTeachers } from "../../evidence/rederive-log-evidence";
import { findReusedIds } from "./find-reused-ids";
import type { IdentifiedAction } from "./identify-entries";
import { ActionTally } from "./tallies";

const COPY = "copy log_actions (teacher_id, occurred_at, clock, day, action, fingerprint, import_id) from stdin";
const UNIQUE_VIOLATION = "23505";
/** Below this, COPY and its savepoint save nothing. */
const COPY_FROM_ROWS = 1000;

const instantText = (instantMs: number): string => canonicalClock({ instantMs, wallMs: 0, day: "", hasOffset: true });

/** Stores the actions of one import, a segment at a time, and remembers whose days they fall on. */
export class LogWriter {
  added = 0;
  repeated = 0;
  readonly actions = new ActionTally();
  readonly problems: RowProblem[] = [];
  private readonly teachersOn = new Map<Day, Set<number>>();
  private readonly escaped = memoize(copyText);
  private overlaps = false;

  constructor(
    private readonly tx: Database,
    private readonly importId: number,
  ) {}

  get days(): DayOfTeachers[] {
    return [...this.teachersOn].map(([day, teachers]) => ({ day, teacherIds: [...teachers] }));
  }

  /** COPY is the fastest way in, but cannot pass over repeats. So it is tried unless the last segment had some. */
  async write(actions: IdentifiedAction[]): Promise<void> {
    this.actions.count(actions);
    if (actions.length >= COPY_FROM_ROWS && !this.overlaps && (await this.copied(actions))) {
      this.added += actions.length;
      this.touch(actions);
      return;
    }
    const { added, touched } = await storeLogActions(this.tx, actions, this.importId);
    this.overlaps = added < actions.length;
    const clashes = this.overlaps ? await findReusedIds(this.tx, actions) : [];
    for (const clash of clashes) this.problems.push(clash);
    this.added += added;
    this.repeated += actions.length - added - clashes.length;
    this.touch(touched);
  }

  private async copied(actions: IdentifiedAction[]): Promise<boolean> {
    await this.tx.execute(sql`savepoint segment`);
    try {
      await copyIn(this.tx, COPY, this.lines(actions));
      await this.tx.execute(sql`release segment`);
      return true;
    } catch (error) {
      if ((error as { code?: string }).code !== UNIQUE_VIOLATION) throw error;
      await this.tx.execute(sql`rollback to segment; release segment`);
      return false;
    }
  }

  /** By teacher, as both indexes are, which saves PostgreSQL a seventh of its work. */
  private *lines(actions: IdentifiedAction[]): Generator<string> {
    let text = "";
    for (const [teacherId, own] of groupBy(actions, (action) => action.teacherId)) {
      for (const { time, clock, day, action, fingerprint } of own) {
        text += `${teacherId}\t${instantText(time.getTime())}\t${clock}\t${day}\t${this.escaped(action)}\t${fingerprint}\t${this.importId}\n`;
        if (text.length < 2 ** 20) continue;
        yield text;
        text = "";
      }
    }
    yield text;
  }

  private touch(days: TeacherDay[]): void {
    for (const { day, teacherId } of days) {
      const teachers = this.teachersOn.get(day);
      if (teachers) teachers.add(teacherId);
      else this.teachersOn.set(day, new Set([teacherId]));
    }
  }
}
