import type { Locale } from "@teachline/domain/locale";
import type { Outputs } from "../../api/trpc";
import type { Choices } from "./choices";

export type Uploaded = Outputs["import"]["upload"];
export type Report = Exclude<Uploaded, { outcome: "stopped" }>;

export const COUNTS = ["added", "updated", "repeated", "ignored", "waiting", "refused"] as const;

type Flags = { dryRun?: boolean; skipBadRows?: boolean; progressId?: string; refusedRowsIn?: Locale };

export function uploadForm(file: File, { kind, mapping }: Choices, flags: Flags): FormData {
  const form = new FormData();
  // Even an empty mapping is sent: it asks the server to say how far it read when it stops.
  for (const [name, value] of Object.entries({ file, kind, mapping: JSON.stringify(mapping), ...flags })) {
    if (value) form.set(name, value === true ? "true" : value);
  }
  return form;
}

export function changesAnything({ added, updated, waiting, roster }: Report): boolean {
  return added + updated + waiting + (roster?.leaves.count ?? 0) > 0;
}
