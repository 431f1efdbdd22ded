import type { Localized } from "@teachline/domain/locale";
import { type Draft, readDraft, writeDraft } from "../../forms/draft/draft-store";
import type { Sheet, Teacher } from "../sheet/sheet";

/** `idTaken` says that the server holds another version under this id. */
export type Refused = { text: Localized; idTaken: boolean };

export type Unsent = Draft<Sheet & { teacher: Teacher; refused?: Refused }>;

/** Null when the server could not be reached, or could not answer. */
export type Send = (sheet: Unsent) => Promise<"sent" | Refused | null>;

export type OutboxState = {
  unsent: Unsent[];
  /** Those sent since the page was loaded. */
  sent: Unsent[];
  /** The last attempt did not get through. */
  offline: boolean;
  /** The browser would not store some sheet, which closing the tab would lose. */
  fragile: boolean;
};

export type Outbox = {
  state(): OutboxState;
  subscribe(listener: () => void): () => void;
  /** Reads the storage again, which another tab may have changed. */
  refresh(): void;
  put(sheet: Unsent): void;
  remove(id: string): void;
  /** Tries each sheet that has not been refused. */
  flush(send: Send): Promise<void>;
};

/**
 * An observer's saved sheets, until the server has them. Each has a key of its own, so that tabs never overwrite each
 * other, and lies outside the drafts' prefix, so that signing out leaves it.
 */
export function openOutbox(personId: number): Outbox {
  const prefix = `teachline.outbox.${personId}.`;
  const unstored = new Map<string, Unsent>();
  const listeners = new Set<() => void>();
  let state: OutboxState = { unsent: [], sent: [], offline: false, fragile: false };
  let flushing = false;

  function update(changes: Partial<OutboxState> = {}): void {
    const stored = storedKeys(prefix).flatMap((key) => readDraft<Unsent["values"]>(key) ?? []);
    const unsent = [...stored.filter(({ id }) => !unstored.has(id)), ...unstored.values()];
    state = { ...state, ...changes, unsent, fragile: unstored.size > 0 };
    for (const listener of listeners) listener();
  }

  function write(id: string, sheet: Unsent | null, changes?: Partial<OutboxState>): void {
    unstored.delete(id);
    if (!writeDraft(prefix + id, sheet) && sheet) unstored.set(id, sheet);
    update(changes);
  }

  async function flush(send: Send): Promise<void> {
    if (flushing) return;
    flushing = true;
    const tried = new Set<string>();
    const next = (): Unsent | undefined => state.unsent.find(({ id, values }) => !values.refused && !tried.has(id));
    for (let sheet = next(); sheet; sheet = next()) {
      const { id, values } = sheet;
      tried.add(id);
      const outcome = await send(sheet);
      if (outcome === null) update({ offline: true });
      else if (outcome === "sent") write(id, null, { offline: false, sent: [sheet, ...state.sent] });
      else write(id, { id, values: { ...values, refused: outcome } }, { offline: false });
    }
    flushing = false;
  }

  update();
  return {
    state: () => state,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    refresh: () => update(),
    put: (sheet) => write(sheet.id, sheet),
    remove: (id) => write(id, null),
    flush,
  };
}

function storedKeys(prefix: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix))
      .sort();
  } catch {
    // Storage that is switched off holds no sheets.
    return [];
  }
}
