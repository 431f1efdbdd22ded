import { select } from "@teachline/db/query";
import type { CaseSource } from "@teachline/domain/pathways";
import { sql } from "drizzle-orm";
import type { z } from "zod";
import type { Actor } from "../access/actor";
import { analysesVisibleTo, requireAnalyst } from "../access/pathways";
import type { Context } from "../context";
import { type analysisIdInput, findAnalysis, type StoredAnalysis } from "./find-analysis";

export type ListedAnalysis = {
  id: number;
  title: string;
  isExample: boolean;
  source: CaseSource;
  cases: number;
  savedAt: string;
};

export type SavedAnalysis = Omit<StoredAnalysis, "ownerId" | "unitIds" | "result"> & { isExample: boolean };

/** The last saved comes first. */
export function listAnalyses({ db }: Context, actor: Actor): Promise<ListedAnalysis[]> {
  requireAnalyst(actor);
  return select<ListedAnalysis>(
    db,
    sql`select id, title, owner_id is null as "isExample", snapshot -> 'source' as source,
          json_array_length(snapshot -> 'cases') as cases, to_json(saved_at) as "savedAt"
        from pathway_analyses where ${analysesVisibleTo(actor)} order by saved_at desc, id desc`,
  );
}

export async function readAnalysis(
  { db }: Context,
  actor: Actor,
  { analysisId }: z.infer<typeof analysisIdInput>,
): Promise<SavedAnalysis> {
  const { id, title, ownerId, snapshot, settings, revision, takenAt, savedAt } = await findAnalysis(
    db,
    actor,
    analysisId,
  );
  return { id, title, snapshot, settings, revision, takenAt, savedAt, isExample: ownerId === null };
}
