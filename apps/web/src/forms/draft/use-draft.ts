import { useEffect, useState } from "react";
// Unlike crypto.randomUUID, this works on a plain http address of the college's network.
import { v4 as newId } from "uuid";
import { useSession } from "@/session/use-session";
import { type Draft, draftKey, readDraft, writeDraft } from "./draft-store";

export type DraftControl<Values> = Draft<Values> & {
  /** "memory" when the browser would not store it. */
  keptIn: "storage" | "memory" | null;
  edit: (changes: Partial<Values>) => void;
  /** Makes it a new form with the same content, and returns the new id. */
  renewId: () => string;
  discard: () => void;
};

/**
 * A form's values, which outlast a reload or a closed tab and stay the same in every tab.
 * `name` says which form, such as `self:ID:VERSION`.
 */
export function useDraft<Values>(name: string, blank: Values): DraftControl<Values> {
  const key = draftKey(useSession().person.id, name);
  const [draft, setDraft] = useState(() => readDraft<Values>(key));
  const [readFrom, setReadFrom] = useState(key);
  if (readFrom !== key) {
    setReadFrom(key);
    setDraft(readDraft(key));
  }
  const [stored, setStored] = useState(true);
  const { id, values } = draft ?? { id: newId(), values: blank };

  useEffect(() => {
    function follow(event: StorageEvent): void {
      if (event.key === key) setDraft(readDraft(key));
    }
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [key]);

  function keep(next: Draft<Values> | null): void {
    setDraft(next);
    setStored(writeDraft(key, next));
  }

  return {
    id,
    values,
    keptIn: draft && (stored ? "storage" : "memory"),
    edit: (changes) => keep({ id, values: { ...values, ...changes } }),
    renewId: () => {
      const renewed = { id: newId(), values };
      keep(renewed);
      return renewed.id;
    },
    discard: () => keep(null),
  };
}
