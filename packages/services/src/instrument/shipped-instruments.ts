import type { Instrument } from "@teachline/domain/instrument";
import { BUILT_IN_INSTRUMENTS } from "@teachline/domain/instruments";
import { BUILT_IN_QUIZZES } from "../assessment/quiz/built-in-quizzes";

/** Every built-in instrument: those that browsers load too, and the quizzes, which they must not. */
export const SHIPPED_INSTRUMENTS: Instrument[] = [...BUILT_IN_INSTRUMENTS, ...BUILT_IN_QUIZZES];
