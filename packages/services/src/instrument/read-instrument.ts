import { withoutKey } from "@teachline/domain/form/score-answers";
import type { Instrument, InstrumentRef } from "@teachline/domain/instrument";
import { type Actor, hasRole } from "../access/actor";
import type { Context } from "../context";
import { loadInstrument } from "./load-instrument";

/** A published version. Only administrators, who write the quizzes, get the answer key. */
export async function readInstrument(context: Context, actor: Actor, ref: InstrumentRef): Promise<Instrument> {
  const instrument = await loadInstrument(context, ref);
  return hasRole(actor, "administrator") ? instrument : withoutKey(instrument);
}
