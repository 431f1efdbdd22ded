import { DEFAULT_ENTRIES } from "@teachline/domain/log-rules/entries";
import { type LogRule, RULE_LIMITS } from "@teachline/domain/log-rules/log-rule";
import { tallyRules } from "@teachline/domain/log-rules/tally-rules";
import { Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useMemo, useState } from "react";
import { useFormat } from "@/i18n/use-format";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { Dialog } from "@/ui/dialog";
import { ErrorNotice, Notice } from "@/ui/notice";
import { ruleFor, sameRules } from "./edit-entries";
import { RuleForm } from "./rule-form";
import { RuleList } from "./rule-list";
import { TryCard } from "./try-card";
import { UnmatchedCard } from "./unmatched-card";
import { entriesIn, newRow, useDraft } from "./use-draft";
import type { Rules } from "./use-rules";

type Editing = { rule: LogRule; position: number; isNew: boolean };

export function RulesEditor({ rules }: { rules: Rules }): ReactNode {
  const t = useTranslations("logRules");
  const format = useFormat();
  const draft = useDraft(rules);
  const { rows, change } = draft;
  const [editing, setEditing] = useState<Editing | null>(null);
  const tally = useMemo(() => tallyRules(entriesIn(rows), rules.actions), [rows, rules.actions]);
  const isDefault = useMemo(() => sameRules(entriesIn(rows), DEFAULT_ENTRIES), [rows]);
  const others = editing && !editing.isNew ? rows.toSpliced(editing.position, 1) : rows;

  return (
    <>
      {rules.recounted !== null && (
        <Notice tone="accent" data-testid="recounting">
          {t("recounting", { share: format.percent(rules.recounted) })}
        </Notice>
      )}
      <div className="grid items-start gap-4 sm:gap-5 lg:grid-cols-[3fr_2fr]">
        {/* A rule for such an action goes last, where it takes nothing from the others. */}
        <UnmatchedCard
          rules={rules}
          unmatched={tally.unmatched}
          onMake={(action) => setEditing({ rule: ruleFor(action), position: rows.length, isNew: true })}
          onIgnore={(action) => change([...rows, newRow(ruleFor(action))])}
        />
        <TryCard find={tally.find} />
      </div>
      <Card
        title={t("list.title")}
        description={t("list.description")}
        actions={
          <>
            <Button
              disabled={isDefault}
              onClick={() => change(DEFAULT_ENTRIES.map(newRow))}
              data-testid="restore-rules"
            >
              {t("list.restore")}
            </Button>
            <Button
              disabled={rows.length >= RULE_LIMITS.entries}
              onClick={() => setEditing({ rule: { when: [[]], keywords: [] }, position: 0, isNew: true })}
              data-testid="add-rule"
            >
              <Plus />
              {t("list.add")}
            </Button>
          </>
        }
      >
        <RuleList
          rows={rows}
          taken={tally.taken}
          onChange={change}
          onEdit={(rule, position) => setEditing({ rule, position, isNew: false })}
        />
      </Card>
      {draft.changed && (
        <div className="sticky bottom-3 z-10 flex flex-wrap items-center justify-end gap-2 rounded-xl border bg-surface p-3 shadow-float">
          <ErrorNotice error={draft.error} className="basis-full" />
          <p role="status" className="basis-full sm:grow sm:basis-56">
            {t("unsaved")}
          </p>
          <Button onClick={draft.discard} data-testid="discard-rules">
            {t("discard")}
          </Button>
          <Button variant="primary" pending={draft.saving} onClick={draft.save} data-testid="save-rules">
            {t("save")}
          </Button>
        </div>
      )}
      <Dialog
        wide
        open={editing !== null}
        onClose={() => setEditing(null)}
        title={t(editing?.isNew ? "form.add" : "form.edit")}
      >
        {editing && (
          <RuleForm
            {...editing}
            others={entriesIn(others)}
            actions={rules.actions}
            onDone={(rule, position) => {
              const row = editing.isNew ? undefined : rows[editing.position];
              change(rule ? others.toSpliced(position, 0, row ? { ...row, entry: rule } : newRow(rule)) : others);
              setEditing(null);
            }}
            onCancel={() => setEditing(null)}
          />
        )}
      </Dialog>
    </>
  );
}
