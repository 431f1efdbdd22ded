const PREFIX = "teachline.draft.";

/** A form in progress. Its id goes with every attempt to save it, so that the server stores it once. */
export type Draft<Values> = { id: string; values: Values };

/** The name should hold the instrument's version, since answers to one version mean nothing on another. */
export function draftKey(personId: number, name: string): string {
  return `${PREFIX}${personId}.${name}`;
}

export function readDraft<Values>(key: string): Draft<Values> | null {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** Null removes the draft. Returns false if the browser's storage is full or switched off. */
export function writeDraft<Values>(key: string, draft: Draft<Values> | null): boolean {
  try {
    if (draft) localStorage.setItem(key, JSON.stringify(draft));
    else localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}

/**
 * Computers are shared, so drafts go when their author signs out or anyone else signs in.
 * A session that merely expires keeps them: its owner may be in the middle of a form.
 */
export function forgetDrafts(exceptPersonId?: number): void {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX) && !key.startsWith(`${PREFIX}${exceptPersonId}.`)) localStorage.removeItem(key);
    }
  } catch {
    // Storage that is switched off holds no drafts.
  }
}
