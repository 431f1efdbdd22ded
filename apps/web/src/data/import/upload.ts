import type { Outputs } from "../../api/trpc";

export type Report = Outputs["import"]["upload"];
export type Kind = Report["kind"];

export const KINDS = ["roster", "teaching", "scores", "logs", "feedback"] as const satisfies Kind[];
export const COUNTS = ["added", "updated", "repeated", "refused"] as const;

/** A blank leaves the choice to the server. */
export type Reading = { dateOrder: string; encoding: string };
export type Upload = Reading & { kind: Kind; file: File };

export function uploadForm(upload: Upload, flags: { dryRun?: boolean; skipBadRows?: boolean }): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries({ ...upload, ...flags })) {
    if (value) form.set(name, value === true ? "true" : value);
  }
  return form;
}

/** Which settings the server's English messages tell the reader to set. */
export function askedFor(messages: string[]): Record<keyof Reading, boolean> {
  return {
    dateOrder: messages.some((message) => message.includes("Set the date order")),
    encoding: messages.some((message) => /Set the (file's )?encoding/.test(message)),
  };
}
