import type { LogEntry } from "@teachline/formats/logs/log-entry";
import type { LogAction } from "../../evidence/add-log-actions";
import { fingerprint } from "../../evidence/fingerprint";
import { createOccurrenceCounter } from "./count-occurrences";

export type IdentifiedAction = LogAction & { row: number; id: string | null };

export type Identify = (entry: LogEntry<unknown> & { row: number }, teacherId: number) => IdentifiedAction;

/** A row is known by its id, or else by its content and by which occurrence of that content it is for its owner. */
export function createIdentifier(): Identify {
  const occurrenceOf = createOccurrenceCounter();
  return ({ row, id, time, clock, day, action, content = [clock, action.toLowerCase()] }, teacherId) => {
    const first = fingerprint(id === null ? [...content, 1] : [id]);
    const occurrence = id === null ? occurrenceOf(teacherId, first) : 1;
    const identity = occurrence === 1 ? first : fingerprint([...content, occurrence]);
    return { row, id, teacherId, time, clock, day, action, fingerprint: identity };
  };
}
