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
import { pointsOfTeacher } from "../scoring/read-points";
import { changeBetween } from "./read-levels";

/** By default the map is of today, compared with a term before. */
export const keywordMapInput = z.object({ teacherId: id, from: day.optional(), to: day.optional() });

export type KeywordMap = {
  from: Day;
  to: Day;
  /** As they stood on `to`. `change` is null unless there was an estimate on both days. */
  keywords: (KeywordScore & { change: number | null })[];
  edges: KeywordEdge[];
};

export async function readKeywordMap(
  context: Context,
  actor: Actor,
  input: z.infer<typeof keywordMapInput>,
): Promise<KeywordMap> {
  const teacher = await findVisibleTeacher(context.db, actor, input.teacherId);
  const { today, termStartMonths, modelId } = await readSettings(context);
  const to = earlier(input.to ?? today, today);
  const from = earlier(input.from ?? aTermBefore(to, termStartMonths), to);
  const [before, after] = await pointsOfTeacher(context, teacher.id, [from, to]);
  const { model } = after ?? (await loadModel(context, modelId));
  const then = new Map(before && readKeywords(before.model, before.reading, from).map((one) => [one.id, one.estimate]));
  const now: KeywordScore[] = after
    ? readKeywords(model, after.reading, to)
    : model.tracer.keywords.map(({ id }) => ({ id, basis: "unknown", estimate: null, use: 0 }));
  return {
    from,
    to,
    keywords: now.map((keyword) => ({ ...keyword, change: changeBetween(then.get(keyword.id), keyword.estimate) })),
    edges: readEdges(model, after?.reading ?? null, to),
  };
}
