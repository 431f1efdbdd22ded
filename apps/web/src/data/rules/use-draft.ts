import { useMutation, useQueryClient } from "@tanstack/react-query";
import type { RuleEntry } from "@teachline/domain/log-rules/log-rule";
import { useTranslations } from "next-intl";
import { useEffect, useMemo, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { useToast } from "@/ui/toast";
import { sameRules } from "./edit-entries";
import type { Rules } from "./use-rules";

/** `key` follows an entry as it moves, so that its buttons keep the keyboard's focus. */
export type Row = { key: string; entry: RuleEntry };

export type Draft = {
  rows: Row[];
  change: (rows: Row[]) => void;
  changed: boolean;
  save: () => void;
  discard: () => void;
  saving: boolean;
  error: unknown;
};

let made = 0;

export function newRow(entry: RuleEntry): Row {
  return { key: `new ${made++}`, entry };
}

/** Edits are gathered and saved together, since each save rescores everyone. */
export function useDraft(rules: Rules): Draft {
  const t = useTranslations("logRules");
  const trpc = useTRPC();
  const queries = useQueryClient();
  const toast = useToast();
  // The revision is that of the first edit, so that a refresh cannot hide someone else's save.
  const [draft, setDraft] = useState<{ revision: string; rows: Row[] } | null>(null);
  const saved = useMemo(() => rules.entries.map((entry, place) => ({ key: String(place), entry })), [rules.entries]);
  const rows = draft?.rows ?? saved;
  const changed = draft !== null;
  const refresh = (): Promise<void> => queries.invalidateQueries(trpc.logRules.pathFilter());
  const saving = useMutation(
    trpc.logRules.save.mutationOptions({
      async onSuccess() {
        await refresh();
        setDraft(null);
        toast(t("saved"));
      },
      onError: refresh,
    }),
  );

  useEffect(() => {
    if (!changed) return;
    const ask = (event: Event): void => event.preventDefault();
    window.addEventListener("beforeunload", ask);
    return () => window.removeEventListener("beforeunload", ask);
  }, [changed]);

  return {
    rows,
    changed,
    change(next) {
      if (saving.isPending) return;
      setDraft(
        sameRules(entriesIn(next), rules.entries) ? null : { revision: draft?.revision ?? rules.revision, rows: next },
      );
    },
    save: () => draft && saving.mutate({ revision: draft.revision, entries: entriesIn(rows) }),
    discard() {
      setDraft(null);
      saving.reset();
    },
    saving: saving.isPending,
    error: saving.error,
  };
}

export function entriesIn(rows: Row[]): RuleEntry[] {
  return rows.map(({ entry }) => entry);
}
