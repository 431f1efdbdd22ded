import type { Instrument } from "./instrument";
import { LESSON_OBSERVATION } from "./instruments/lesson-observation";
import { SELF_ASSESSMENT } from "./instruments/self-assessment";

export { LESSON_OBSERVATION, SELF_ASSESSMENT };

/** Stored at start-up beside the institution's own. To change one, raise its version. */
export const BUILT_IN_INSTRUMENTS: Instrument[] = [SELF_ASSESSMENT, LESSON_OBSERVATION];
