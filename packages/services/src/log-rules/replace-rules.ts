import type { Database } from "@teachline/db/connect";
import { settings } from "@teachline/db/schema/institution";
import { DEFAULT_LOG_RULES, type LogRule } from "@teachline/domain/log-rules";
import { hashModel, type Model } from "@teachline/models/model";
import { type Actor, OPERATOR } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import type { StoredModel } from "../model/load-model";
import { lockModel } from "../model/lock-model";
import { backtestOf, storeModel } from "../model/store-model";
import { requestRecount } from "./recount-logs";

/** Names a list of rules. Unlike the model's version, it stays the same when a forecaster is promoted. */
export function revisionOf(rules: LogRule[]): string {
  return hashModel(JSON.stringify(rules));
}

/** Puts in use a version that differs from the locked one only in its rules. The same rules change nothing. */
export async function replaceRules(
  tx: Database,
  actor: Actor,
  locked: StoredModel,
  logRules: LogRule[],
): Promise<void> {
  if (revisionOf(logRules) === revisionOf(locked.model.logRules)) return;
  const own = revisionOf(logRules) !== revisionOf(DEFAULT_LOG_RULES);
  const model: Model = { ...locked.model, logRules, ownLogRules: own || undefined };
  const modelId = await storeModel(tx, model, await backtestOf(tx, locked.id));
  await tx.update(settings).set({ modelId });
  await requestRecount(tx);
  await recordAudit(tx, actor, own ? "log-rules.edit" : "log-rules.default", {
    detail: { from: locked.id, to: modelId },
  });
}

/** Gives this release's rules to an installation that has none of its own. */
export async function adoptDefaultRules(context: Context, tx: Database): Promise<void> {
  const locked = await lockModel(context, tx);
  if (!locked.model.ownLogRules) await replaceRules(tx, OPERATOR, locked, DEFAULT_LOG_RULES);
}
