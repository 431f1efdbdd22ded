import type { RuleEntry } from "@teachline/domain/log-rules/log-rule";
import { useSyncExternalStore } from "react";

/** `key` follows an entry as it moves, so that its buttons keep the keyboard's focus. */
export type Row = { key: string; entry: RuleEntry };

/** The revision is that of the first edit, so that a refresh cannot hide someone else's save. */
type KeptDraft = { revision: string; rows: Row[] } | null;

// Outside React, so that unsaved edits outlast any link, and the Back button.
let kept: KeptDraft = null;
const listeners = new Set<() => void>();

function askBeforeClosing(event: Event): void {
  event.preventDefault();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function keepDraft(draft: KeptDraft): void {
  kept = draft;
  if (draft) window.addEventListener("beforeunload", askBeforeClosing);
  else window.removeEventListener("beforeunload", askBeforeClosing);
  for (const listener of listeners) listener();
}

export function useKeptDraft(): KeptDraft {
  return useSyncExternalStore(subscribe, () => kept);
}
