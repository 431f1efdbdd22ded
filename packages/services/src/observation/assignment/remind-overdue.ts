import type { Database } from "@teachline/db/connect";
import { select } from "@teachline/db/query";
import { addDays, type Day } from "@teachline/domain/calendar";
import { type SQL, sql } from "drizzle-orm";
import type { z } from "zod";
import type { Actor } from "../../access/actor";
import { canObserve } from "../../access/observations";
import { isObservable } from "../../access/visibility";
import { recordAudit } from "../../audit/record-audit";
import type { Context } from "../../context";
import { readSettings } from "../../installation/read-settings";
import { findScope, inTerm, type scopeInput } from "./scope";
import { type Due, tellOfOverdue } from "./tell-observers";

const DAYS_BETWEEN_REMINDERS = 7;
const DAYS_OF_REMINDERS = 28;

/** A chore: reminds observers on the day after a due date, and then weekly for four weeks. */
export async function remindOverdueObservers(context: Context): Promise<void> {
  const { today } = await readSettings(context);
  const due = sql`due_on >= ${addDays(today, -DAYS_OF_REMINDERS)}
    and (reminded_on is null or reminded_on <= ${addDays(today, -DAYS_BETWEEN_REMINDERS)})`;
  await context.db.transaction((tx) => remindWhere(tx, today, due));
}

/** A head's own reminder, for those not yet reminded today. */
export async function remindUnitObservers(
  context: Context,
  actor: Actor,
  input: z.infer<typeof scopeInput>,
): Promise<{ observers: number }> {
  const { today, teachers, term } = await findScope(context, actor, input);
  return context.db.transaction(async (tx) => {
    const observers = await remindWhere(tx, today, sql`${teachers} and ${inTerm(sql`term`, term)}`);
    if (observers > 0) await recordAudit(tx, actor, "observation.remind", { detail: { ...input, observers } });
    return { observers };
  });
}

/**
 * An observer with one overdue assignment that meets the condition is told of all of theirs together.
 * The update claims the rows, so two servers never both send.
 */
async function remindWhere(tx: Database, today: Day, condition: SQL): Promise<number> {
  const unremindedOverdue = sql`people.id = teacher_id and cancelled_at is null and record_id is null and due_on < ${today}
    and reminded_on is distinct from ${today} and ${isObservable} and ${canObserve(sql`observer_id`)}`;
  const overdue = await select<Due>(
    tx,
    sql`update observation_assignments set reminded_on = ${today} from people
        where ${unremindedOverdue} and observer_id in (
          select observer_id from observation_assignments, people where ${unremindedOverdue} and ${condition})
        returning observer_id as "observerId", due_on as "dueOn"`,
  );
  return tellOfOverdue(tx, overdue);
}
