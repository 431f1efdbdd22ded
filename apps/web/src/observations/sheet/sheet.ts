import type { Day } from "@teachline/domain/calendar";
import type { Answers } from "@teachline/domain/form/form";
import type { InstrumentRef } from "@teachline/domain/instrument";
import type { TimedNote } from "@teachline/domain/observation";

export type Teacher = { id: number; name: string; staffId: string; unit?: string | null };

/** An observation in progress. It holds all that it needs, so it outlasts its assignment and the connection. */
export type Sheet = {
  /** Null for a drop-in. */
  assignment: { id: number; course: string; class: string } | null;
  teacher: Teacher | null;
  instrument: InstrumentRef;
  day: Day;
  answers: Answers;
  note: string;
  /** When the lesson began, on this device's clock. */
  startedAtMs: number | null;
  timedNotes: (TimedNote & { key: string })[];
};

export const DROP_IN = "drop-in";

/** `name` is an assignment's id, `DROP_IN`, or the id of a sheet in the outbox. */
export function draftName(name: string | number): string {
  return `observation:${name}`;
}

/** Opens a sheet, or with null the list, without asking the server. Unlike a filter it makes a step for the Back button. */
export function showSheet(name: string | number | null): void {
  history.pushState(null, "", name === null ? "?view=today" : `?view=today&sheet=${name}`);
  scrollTo(0, 0);
}
