import type { TimedNote } from "@teachline/domain/observation";
import type { FilledForm } from "../evidence/filled-form";

/** An observation on its way to be stored. */
export type Sheet = FilledForm & { assignmentId?: number; timedNotes: TimedNote[] };
