import { lock } from "@teachline/db/locks";
import { settings } from "@teachline/db/schema/institution";
import { dayAt } from "@teachline/domain/calendar";
import { DEFAULT_TERM_START_MONTHS } from "@teachline/domain/terms";
import { defaultModel } from "@teachline/models/model";
import type { Context } from "../context";
import { storeBuiltInInstruments } from "../instrument/store-built-in-instruments";
import { adoptDefaultRules } from "../log-rules/replace-rules";
import { storeModel } from "../model/store-model";
import { storeStarterCatalogue } from "../training/store-starter-catalogue";
import { insertUnit } from "../unit/insert-unit";

/** Gives an empty database its root unit, settings and first model. Any other gains new built-in instruments and rules. */
export async function prepareInstallation(context: Context, timeZone: string): Promise<void> {
  await context.db.transaction(async (tx) => {
    await lock(tx, "installation");
    await storeBuiltInInstruments(tx);
    await storeStarterCatalogue(tx);
    if (await tx.$count(settings)) return adoptDefaultRules(context, tx);
    await tx.insert(settings).values({
      rootUnitId: (await insertUnit(tx, null, "Institution")).id,
      modelId: await storeModel(tx, defaultModel(), null),
      timeZone,
      termStartMonths: DEFAULT_TERM_START_MONTHS,
      summarisedOn: dayAt(context.now(), timeZone),
    });
  });
}
