import type { Instrument, InstrumentItem } from "./instrument";
import { LESSON_OBSERVATION } from "./instruments/lesson-observation";
import { SELF_ASSESSMENT } from "./instruments/self-assessment";

export { LESSON_OBSERVATION, SELF_ASSESSMENT };

/** The built-in forms. Any of their items may be skipped. */
export const INSTRUMENTS: Instrument[] = [SELF_ASSESSMENT, LESSON_OBSERVATION];

/** In the order that the form shows them. */
export function instrumentItems(instrument: Instrument): InstrumentItem[] {
  return instrument.sections.flatMap((section) => section.items);
}
