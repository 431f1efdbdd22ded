import { select } from "@teachline/db/query";
import { entriesOf } from "@teachline/domain/log-rules/entries";
import type { RuleEntry } from "@teachline/domain/log-rules/log-rule";
import { type ActionCount, totalOf } from "@teachline/domain/log-rules/tally-rules";
import { sql } from "drizzle-orm";
import { type Actor, requireRole } from "../access/actor";
import type { Context } from "../context";
import { countLogActions, totalLogActions } from "../evidence/count-log-actions";
import { readSettings } from "../installation/read-settings";
import { loadModel } from "../model/load-model";
import { revisionOf } from "./replace-rules";

/** Platforms have a few hundred kinds of action. Only a log whose actions are free text has more. */
const MAX_KINDS = 2000;

export type Rules = {
  revision: string;
  entries: RuleEntry[];
  own: boolean;
  /** The most frequent first. */
  actions: ActionCount[];
  /** Stored actions of kinds too rare for `actions`. */
  unlisted: number;
  /** The share of people whose log evidence follows the rules, or null once it is all. */
  recounted: number | null;
};

export async function readRules(context: Context, actor: Actor): Promise<Rules> {
  requireRole(actor, "administrator");
  const { db } = context;
  const { model } = await loadModel(context, (await readSettings(context)).modelId);
  const actions = await countLogActions(db, MAX_KINDS);
  const [recount] = await select<{ share: number }>(
    db,
    sql`select (select coalesce(avg((people.id <= after_person_id)::int), 1)::float8 from people) as share
        from log_recounts order by id desc limit 1`,
  );
  return {
    revision: revisionOf(model.logRules),
    entries: entriesOf(model.logRules),
    own: model.ownLogRules ?? false,
    actions,
    unlisted: actions.length < MAX_KINDS ? 0 : Math.max(0, (await totalLogActions(db)) - totalOf(actions)),
    recounted: recount?.share ?? null,
  };
}
