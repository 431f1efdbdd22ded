import type { RatingSource } from "./evidence";
import type { Form } from "./form/form";

/** What each kind of instrument gives evidence of. `review` is a rubric for something that a teacher submits. */
export const SOURCE_OF = {
  self: "self",
  observation: "observation",
  review: "assessment",
  quiz: "assessment",
  interview: "interview",
  feedback: "feedback",
} as const satisfies Record<string, RatingSource>;

export type InstrumentKind = keyof typeof SOURCE_OF;
export const INSTRUMENT_KINDS = Object.keys(SOURCE_OF) as [InstrumentKind, ...InstrumentKind[]];

/** A published version never changes, so stored answers keep their meaning. */
export type InstrumentRef = { id: string; version: number };

/** A form whose answers become evidence. */
export type Instrument = InstrumentRef & Form & { kind: InstrumentKind };
