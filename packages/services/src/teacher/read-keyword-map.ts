import { type Day, earlier } from "@teachline/domain/calendar";
import type { KeywordEdge, KeywordScore } from "@teachline/domain/scoring";
import { aTermBefore } from "@teachline/domain/terms";
import { readEdges, readKeywords } from "@teachline/models/read-scores";
import { z } from "zod";
import type { Actor } from "../access/actor";
import { findVisibleTeacher } from "../access/visibility";
import type { Context } from "../context";
import { day, id } from "../inputs";
import { readSettings } from "../installation/read-settings";
import { loadModel } from "../model/load-model";
import { latestOn, pointsOfTeacher } from "../scoring/read-points";
import type { Inference } from "../scoring/score-waiting";
import { changeBetween } from "./read-levels";
import { replayVisible } from "./replay-visible";

/** By default the map is of today, compared with a term before. */
export const keywordMapInput = z.object({ teacherId: id, from: day.optional(), to: day.optional() });

export type KeywordMap = {
  from: Day;
  to: Day;
  /** As they stood on `to`. `change` is null unless there was an estimate on both days. */
  keywords: (KeywordScore & { change: number | null })[];
  edges: KeywordEdge[];
  /** The map leaves out self-assessments that the teacher keeps from this reader. */
  partial: boolean;
};

export async function readKeywordMap(
  context: Context,
  actor: Actor,
  input: z.infer<typeof keywordMapInput>,
  inference: Inference,
): Promise<KeywordMap> {
  const teacher = await findVisibleTeacher(context.db, actor, input.teacherId);
  const { today, termStartMonths, modelId } = await readSettings(context);
  const to = earlier(input.to ?? today, today);
  const from = earlier(input.from ?? aTermBefore(to, termStartMonths), to);
  const inUse = await loadModel(context, modelId);
  const replayed = await replayVisible(context, actor, inference, { teacherId: teacher.id, until: to, model: inUse });
  const [before, after] = replayed
    ? latestOn(replayed, [from, to])
    : await pointsOfTeacher(context, teacher.id, [from, to]);
  const { model } = after ?? inUse;
  const then = new Map(before && readKeywords(before.model, before.reading, from).map((one) => [one.id, one.estimate]));
  const now: KeywordScore[] = after
    ? readKeywords(model, after.reading, to)
    : model.tracer.keywords.map(({ id }) => ({ id, basis: "unknown", estimate: null, use: 0 }));
  return {
    from,
    to,
    keywords: now.map((keyword) => ({ ...keyword, change: changeBetween(then.get(keyword.id), keyword.estimate) })),
    edges: readEdges(model, after?.reading ?? null, to),
    partial: replayed !== null,
  };
}
