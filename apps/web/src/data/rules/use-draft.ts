import { useMutation, useQueryClient } from "@tanstack/react-query";
import type { RuleEntry } from "@teachline/domain/log-rules/log-rule";
import { useTranslations } from "next-intl";
import { useEffect, useMemo } from "react";
import { useTRPC } from "@/api/trpc";
import { useToast } from "@/ui/toast";
import { sameRules } from "./edit-entries";
import { keepDraft, type Row, useKeptDraft } from "./kept-draft";
import type { Rules } from "./use-rules";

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
  const draft = useKeptDraft();
  const saved = useMemo(() => rules.entries.map((entry, place) => ({ key: String(place), entry })), [rules.entries]);
  const rows = draft?.rows ?? saved;
  const changed = draft !== null;
  const refresh = (): Promise<void> => queries.invalidateQueries(trpc.logRules.pathFilter());
  const saving = useMutation(
    trpc.logRules.save.mutationOptions({
      async onSuccess() {
        await refresh();
        keepDraft(null);
        toast(t("saved"));
      },
      onError: refresh,
    }),
  );

  useEffect(() => {
    if (!changed) return;
    const path = location.pathname;
    return () => {
      if (location.pathname !== path) toast(t("kept"), "warning");
    };
  }, [changed, toast, t]);

  return {
    rows,
    changed,
    change(next) {
      if (saving.isPending) return;
      keepDraft(
        sameRules(entriesIn(next), rules.entries) ? null : { revision: draft?.revision ?? rules.revision, rows: next },
      );
    },
    save: () => draft && saving.mutate({ revision: draft.revision, entries: entriesIn(rows) }),
    discard() {
      keepDraft(null);
      saving.reset();
    },
    saving: saving.isPending,
    error: saving.error,
  };
}

export function entriesIn(rows: Row[]): RuleEntry[] {
  return rows.map(({ entry }) => entry);
}
