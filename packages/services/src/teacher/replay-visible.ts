import { evidence } from "@teachline/db/schema/evidence";
import type { Day } from "@teachline/domain/calendar";
import { sql } from "drizzle-orm";
import type { Actor } from "../access/actor";
import { valuesVisibleTo } from "../access/visibility";
import type { Context } from "../context";
import type { StoredModel } from "../model/load-model";
import { loadEvidence } from "../scoring/load-evidence";
import type { StoredPoint } from "../scoring/read-points";
import type { Inference } from "../scoring/score-waiting";

type Replay = { teacherId: number; until: Day; model: StoredModel };

/**
 * A teacher's points from only the evidence that the actor may read, or null when that is all of it.
 * Sixty keyword levels before and after a private self-assessment would give away each of its answers.
 */
export async function replayVisible(
  { db }: Context,
  actor: Actor,
  inference: Inference,
  replay: Replay,
): Promise<StoredPoint[] | null> {
  const { teacherId, until, model } = replay;
  const visible = valuesVisibleTo(actor);
  const hidden = sql`teacher_id = ${teacherId} and source <> 'log' and voided_at is null and day <= ${until} and not ${visible}`;
  if (actor.id === teacherId || (await db.$count(evidence, hidden)) === 0) return null;
  const loaded = await loadEvidence(db, [{ teacherId, fromDay: null }], sql`day <= ${until} and ${visible}`);
  const [result] = await inference.score({ hash: model.hash, json: model.json }, [
    { checkpoint: null, evidence: loaded.get(teacherId) ?? [] },
  ]);
  return (result?.points ?? []).map((point) => ({ ...point, teacherId, model: model.model, modelId: model.id }));
}
