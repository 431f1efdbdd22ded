import type { Form } from "@teachline/domain/form/form";
import { useEffect, useEffectEvent, useState } from "react";
import { isRefused } from "@/api/errors";
import { useTRPCClient } from "@/api/trpc";
import { draftKey, readDraft, writeDraft } from "@/forms/draft/draft-store";
import { useSession } from "@/session/use-session";
import type { VersionProps } from "../instrument-view";
import { type Autosave, createAutosave, type SaveState } from "./autosave";
import { type History, record, redo, undo } from "./history";

export type DraftForm = {
  form: Form;
  edit: (form: Form) => void;
  /** Absent when there is nothing to undo, or to redo. */
  undo?: () => void;
  redo?: () => void;
  save: SaveState<Form>;
  autosave: Autosave<Form>;
};

const TYPED_IN = "textarea, input:not([type=checkbox], [type=radio], [role=combobox])";

/** A draft with its undo history. Until the server has a change, this browser keeps it too. */
export function useDraftForm({ opened, show }: VersionProps): DraftForm {
  const { id, version } = opened;
  const client = useTRPCClient();
  const key = draftKey(useSession().person.id, `instrument-editor.${id}.${version}`);
  const [kept] = useState(() => readDraft<Form>(key));
  const [history, setHistory] = useState<History<Form>>({ past: [], present: kept?.values ?? opened.form, future: [] });
  const [save, setSave] = useState<SaveState<Form>>({ stamp: kept?.id ?? opened.stamp, unsaved: null, error: null });
  const [autosave] = useState(() =>
    createAutosave<Form>(save.stamp, {
      send: async (form, stamp) => (await client.instrument.saveDraft.mutate({ id, version, stamp, form })).stamp,
      isRefused,
      onState(state) {
        setSave(state);
        writeDraft(key, state.unsaved && { id: state.stamp, values: state.unsaved });
      },
    }),
  );

  function go(next: History<Form>): void {
    if (next === history) return;
    setHistory(next);
    autosave.change(next.present);
  }

  /** A tab that was left idle shows what others have done since, rather than conflict with it. */
  const catchUp = useEffectEvent(async () => {
    const before = autosave.state();
    const latest = before.unsaved ? null : await client.instrument.open.query({ id }).catch(() => null);
    if (latest && autosave.state() === before && (latest.stamp !== before.stamp || latest.publishedAt)) show();
  });

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const letter = (event.ctrlKey || event.metaKey) && !event.isComposing && event.key.toLowerCase();
    if ((letter !== "z" && letter !== "y") || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    go(letter === "y" || event.shiftKey ? redo(history) : undo(history));
  });

  useEffect(() => {
    if (kept) autosave.change(kept.values);
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener("focus", () => catchUp(), options);
    addEventListener("keydown", (event) => onKeyDown(event), options);
    addEventListener("beforeunload", (event) => autosave.state().unsaved && event.preventDefault(), options);
    return () => listening.abort();
  }, [autosave, kept]);

  return {
    form: history.present,
    edit: (form) => go(record(history, form, document.activeElement?.closest(TYPED_IN) ?? undefined)),
    undo: history.past.length > 0 ? () => go(undo(history)) : undefined,
    redo: history.future.length > 0 ? () => go(redo(history)) : undefined,
    save,
    autosave,
  };
}
