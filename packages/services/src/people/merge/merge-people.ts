import type { Database } from "@teachline/db/connect";
import { lock } from "@teachline/db/locks";
import { only, select } from "@teachline/db/query";
import { referencesTo } from "@teachline/db/references";
import { rehearse } from "@teachline/db/rehearse";
import { Refusal } from "@teachline/domain/refusal";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { type Actor, requireRole } from "../../access/actor";
import { recordAudit } from "../../audit/record-audit";
import type { Context } from "../../context";
import { loadLogMatcher } from "../../evidence/load-log-matcher";
import { pauseLogCounting, type TeacherDay } from "../../evidence/lock-log-days";
import { rederiveLogEvidence } from "../../evidence/rederive-log-evidence";
import { id } from "../../inputs";
import { readSettings } from "../../installation/read-settings";
import { announceAccess } from "../../live/announce";
import { findPerson, type PersonDetails } from "../load-people";
import { AUDIT_RULE } from "./merge-audit";
import { DISPUTE_RULE, voidMergedEvidence } from "./merge-disputes";
import { EVIDENCE_RULES } from "./merge-evidence";
import { STANDING_RULES } from "./merge-standing";
import { TRAINING_RULE } from "./merge-training";
import { WORK_RULES } from "./merge-work";
import type { Merging } from "./merging";

/** Any other reference to a person is simply moved. A test fails for one that has no rule and could clash. */
export const MERGE_RULES = [
  ...STANDING_RULES,
  ...EVIDENCE_RULES,
  ...WORK_RULES,
  TRAINING_RULE,
  AUDIT_RULE,
  DISPUTE_RULE,
];

export const mergePeopleInput = z.object({ keptId: id, otherId: id });
type Input = z.infer<typeof mergePeopleInput>;

type Holdings = { ratings: number; actions: number; feedback: number; classes: number; sheets: number };

export type Merge = {
  kept: PersonDetails & Holdings;
  other: PersonDetails & Holdings;
  merged: PersonDetails & Holdings;
  doubled: number;
  selfRated: number;
  reportsSetAside: number;
};

/** Says what a merge would give, by doing it and rolling back. */
export function previewMerge(context: Context, actor: Actor, input: Input): Promise<Merge> {
  requireRole(actor, "administrator");
  return rehearse(context.db, (tx) => merge(context, tx, actor, input));
}

/** Makes two records of one teacher one. It cannot be undone. */
export async function mergePeople(context: Context, actor: Actor, input: Input): Promise<Merge> {
  requireRole(actor, "administrator");
  const result = await context.db.transaction((tx) => merge(context, tx, actor, input));
  context.wakeScoring();
  return result;
}

async function merge(context: Context, tx: Database, actor: Actor, { keptId, otherId }: Input): Promise<Merge> {
  await lock(tx, "imports");
  await lock(tx, "people");
  await pauseLogCounting(tx);
  // The first keeps the scoring away, and the second also anything new about the record that goes.
  await tx.execute(sql`select from people where id = ${keptId} for no key update`);
  await tx.execute(sql`select from people where id = ${otherId} for update`);
  const [kept, other] = [await describe(tx, keptId), await describe(tx, otherId)];
  const { modelId, simulated } = await readSettings(context, tx);
  check(actor, kept, other, simulated);
  const days = await select<TeacherDay>(
    tx,
    sql`select distinct ${keptId}::int as "teacherId", day from log_actions where teacher_id = ${otherId}`,
  );

  const merging: Merging = { tx, kept, other, tally: { doubled: 0, selfRated: 0, reportsSetAside: [] } };
  for (const rule of MERGE_RULES) await rule.run(merging);
  const moves = (await referencesTo(tx, "people")).map(
    ({ table, column }) => sql`update ${table} set ${column} = ${keptId} where ${column} = ${otherId};`,
  );
  // Without parameters they can all be sent at once.
  await tx.execute(sql.join(moves).inlineParams());
  await tx.execute(sql`delete from people where id = ${otherId}`);

  await voidMergedEvidence(merging);
  const { tally } = merging;
  await recordAudit(tx, actor, "person.merge", {
    subjectId: keptId,
    detail: { otherId, staffId: other.staffId, ...tally },
  });
  await announceAccess(tx, null);
  await rederiveLogEvidence(tx, days, await loadLogMatcher(context, tx, modelId));
  return { kept, other, merged: await describe(tx, keptId), ...tally, reportsSetAside: tally.reportsSetAside.length };
}

function check(actor: Actor, kept: PersonDetails, other: PersonDetails, isDemo: boolean): void {
  if (kept.id === other.id)
    throw new Refusal("invalid", { en: "Choose two different records.", zh: "请选择两条不同的记录。" });
  if (other.id === actor.id) {
    throw new Refusal("conflict", {
      en: "You are signed in with the record that would go. Keep that one instead.",
      zh: "您当前登录所用的记录将被并入。请改为保留这条记录。",
    });
  }
  if (isDemo && other.account === "active") {
    throw new Refusal("conflict", {
      en: "Visitors enter the demo as this person, so theirs must be the record to keep.",
      zh: "访客以此人的身份进入演示，因此必须保留此人的记录。",
    });
  }
  // Or an administrator could read a colleague's private self-assessments as their own.
  if (kept.id === actor.id && (other.account === "active" || other.account === "disabled")) {
    throw new Refusal("conflict", {
      en: "Only another administrator can merge a record that has an account into your own.",
      zh: "将已有账号的记录并入您本人的记录，只能由另一位管理员操作。",
    });
  }
}

async function describe(tx: Database, personId: number): Promise<PersonDetails & Holdings> {
  const person = await findPerson(tx, personId);
  const holdings = await select<Holdings>(
    tx,
    sql`select (select count(*)::int from evidence where teacher_id = ${personId} and source <> 'log' and voided_at is null) as ratings,
          (select count(*)::int from log_actions where teacher_id = ${personId}) as actions,
          (select count(*)::int from feedback_results where teacher_id = ${personId}) as feedback,
          (select count(*)::int from teaching where teacher_id = ${personId}) as classes,
          (select count(*)::int from records where author_id = ${personId} and teacher_id <> ${personId} and voided_at is null) as sheets`,
  );
  return { ...person, ...only(holdings) };
}
