import type { AnalysisStatus } from "@teachline/domain/documents";
import type { Localized } from "@teachline/domain/locale";
import { Refusal } from "@teachline/domain/refusal";
import type { ModelLabel } from "@teachline/domain/text-models";
import type { z } from "zod";
import type { Actor } from "../../access/actor";
import type { Context } from "../../context";
import { chooseTextModel } from "../../text-model/choose-text-model";
import { labelOf, type TextInference } from "../../text-model/text-inference";
import { findVisibleDocument } from "../find-document";
import { type analysisInput, findAnalyses } from "./find-analyses";

export type AnalysisState = {
  /** Whose results the pages show. Null until there are some. */
  model: ModelLabel | null;
  finishedAt: string | null;
  /** `share` of the characters has been read, from 0 to 1. */
  unfinished: { status: AnalysisStatus; share: number; problem: Localized | null } | null;
  /** The model that a new analysis would use, if that is better than the finished one's or has replaced it. */
  newer: ModelLabel | null;
};

export async function readAnalysis(
  context: Context,
  inference: TextInference,
  actor: Actor,
  { documentId, task }: z.infer<typeof analysisInput>,
): Promise<AnalysisState> {
  const { chars } = await findVisibleDocument(context.db, actor, documentId);
  const { shown, unfinished } = await findAnalyses(context.db, documentId, task);
  const model = shown?.model ?? null;
  return {
    model,
    finishedAt: shown?.finishedAt?.toISOString() ?? null,
    unfinished: unfinished && {
      status: unfinished.status,
      share: unfinished.doneChars / chars,
      problem: unfinished.problem,
    },
    newer: model && !unfinished ? await findNewer(context, inference, model) : null,
  };
}

async function findNewer(context: Context, inference: TextInference, used: ModelLabel): Promise<ModelLabel | null> {
  try {
    const best = await chooseTextModel(context, inference, used.task);
    const isWorse = used.size === "full" && best.size === "small";
    return best.hash === used.hash || isWorse ? null : labelOf(best);
  } catch (error) {
    // Stored results stay readable while the inference service is down.
    if (error instanceof Refusal) return null;
    throw error;
  }
}
