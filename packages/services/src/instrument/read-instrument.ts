import type { Instrument, InstrumentRef } from "@teachline/domain/instrument";
import { type Actor, hasRole } from "../access/actor";
import type { Context } from "../context";
import { loadInstrument } from "./load-instrument";

/** A published version. Only administrators, who write the quizzes, get a quiz's questions and key. */
export async function readInstrument(context: Context, actor: Actor, ref: InstrumentRef): Promise<Instrument> {
  const instrument = await loadInstrument(context, ref);
  return instrument.kind === "quiz" && !hasRole(actor, "administrator") ? { ...instrument, sections: [] } : instrument;
}
