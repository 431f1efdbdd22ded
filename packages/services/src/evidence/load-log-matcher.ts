import type { Database } from "@teachline/db/connect";
import { createLogMatcher } from "@teachline/domain/log-rules";
import type { Context } from "../context";
import { loadModel } from "../model/load-model";
import type { LogMatcher } from "./add-log-actions";

/** The log rules of a model version, worked out once for each distinct action. */
export async function loadLogMatcher(context: Context, tx: Database, modelId: number): Promise<LogMatcher> {
  const match = createLogMatcher((await loadModel(context, modelId, tx)).model.logRules);
  const known = new Map<string, string[]>();
  return (action) => {
    const keywords = known.get(action) ?? match(action);
    known.set(action, keywords);
    return keywords;
  };
}
