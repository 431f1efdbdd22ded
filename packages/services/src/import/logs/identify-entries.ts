import type { LogEntry } from "@teachline/formats/logs/log-entry";
import { remember } from "@teachline/formats/logs/remember";
import type { LogAction } from "../../evidence/add-log-actions";
import { fingerprint, fingerprintOfJson } from "../../evidence/fingerprint";
import { createOccurrenceCounter } from "./count-occurrences";

export type IdentifiedAction = LogAction & { row: number; id: string | null };

export type Identify = (entry: LogEntry<unknown> & { row: number }, teacherId: number) => IdentifiedAction;

/** A row is known by its id, or else by its content and by which occurrence of that content it is for its owner. */
export function createIdentifier(): Identify {
  const occurrenceOf = createOccurrenceCounter();
  const quoted = remember((action) => JSON.stringify(action.toLowerCase()));

  function byContent({ content, clock, action }: LogEntry<unknown>, teacherId: number): string {
    // `JSON.stringify` takes longer than the hash, and a clock has nothing to escape.
    const parts = content ? JSON.stringify(content).slice(1, -1) : `"${clock}",${quoted(action)}`;
    const first = fingerprintOfJson(`[${parts},1]`);
    const occurrence = occurrenceOf(teacherId, first);
    return occurrence === 1 ? first : fingerprintOfJson(`[${parts},${occurrence}]`);
  }

  return (entry, teacherId) => {
    const { row, id, time, clock, day, action } = entry;
    const identity = id === null ? byContent(entry, teacherId) : fingerprint([id]);
    return { row, id, teacherId, time, clock, day, action, fingerprint: identity };
  };
}
