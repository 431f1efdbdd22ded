import { chunks } from "@teachline/db/query";
import { settings as settingsTable } from "@teachline/db/schema/institution";
import { people } from "@teachline/db/schema/people";
import { trainingRuns } from "@teachline/db/schema/quality";
import type { Evidence } from "@teachline/domain/evidence";
import type { Device } from "@teachline/domain/inference-protocol";
import { trainForecaster } from "@teachline/models/forecaster/train-forecaster";
import { type Actor, requireRole } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { readSettings } from "../installation/read-settings";
import { enqueueEveryone } from "../scoring/enqueue";
import { loadEvidence } from "../scoring/load-evidence";
import { loadModel } from "./load-model";
import { lockModel } from "./lock-model";
import { storeModel } from "./store-model";

const TRAINING_SEED = 1;
const TEACHERS_PER_QUERY = 100;

export type Training = Awaited<ReturnType<typeof trainForecaster>>;

/**
 * Trains the forecaster on the stored history and, if it wins its backtest, puts it in use and queues a rescoring.
 * It holds the processor for long stretches, so it belongs in a process that serves no pages.
 */
export async function trainModels(
  context: Context,
  actor: Actor,
  options: { device?: Device; onProgress?: (message: string) => void } = {},
): Promise<Training> {
  requireRole(actor, "administrator");
  const { modelId, termStartMonths, today } = await readSettings(context);
  const { model } = await loadModel(context, modelId);
  const training = await trainForecaster({
    model,
    teachers: histories(context),
    termStartMonths,
    today,
    seed: TRAINING_SEED,
    ...options,
  });
  await context.db.transaction(async (tx) => {
    await tx
      .insert(trainingRuns)
      .values({ at: context.now(), outcome: training.outcome, preparation: training.preparation });
    if (training.outcome !== "won") return;
    // The log rules may have been edited while it trained.
    const inUse = await lockModel(context, tx);
    const promotedId = await storeModel(
      tx,
      { ...inUse.model, forecaster: training.model.forecaster },
      training.backtest,
    );
    await tx.update(settingsTable).set({ modelId: promotedId });
    await enqueueEveryone(tx, null);
    await recordAudit(tx, actor, "model.promote", { detail: { from: inUse.id, to: promotedId } });
  });
  context.wakeScoring();
  return training;
}

async function* histories({ db }: Context): AsyncIterable<Evidence[]> {
  // By staff id, so that the order in which the roster arrived cannot change the model.
  const everyone = await db.select({ teacherId: people.id }).from(people).orderBy(people.staffId);
  for (const some of chunks(everyone, TEACHERS_PER_QUERY)) {
    const evidence = await loadEvidence(
      db,
      some.map(({ teacherId }) => ({ teacherId, fromDay: null })),
    );
    yield* [...evidence.values()].filter((history) => history.length > 0);
  }
}
