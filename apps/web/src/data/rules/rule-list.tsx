import { rulesOf } from "@teachline/domain/log-rules/entries";
import type { LogRule } from "@teachline/domain/log-rules/log-rule";
import { type ActionCount, totalOf } from "@teachline/domain/log-rules/tally-rules";
import clsx from "clsx";
import { ArrowDown, ArrowUp, Pencil } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useUrlFilters } from "@/browser/use-url-filters";
import { Button } from "@/ui/button";
import { SearchInput } from "@/ui/search-input";
import { EmptyState } from "@/ui/states";
import { TableDownload } from "@/ui/table-download";
import type { Row } from "./kept-draft";
import { RuleOutcome } from "./rule-outcome";
import { RuleWords } from "./rule-words";
import { useRuleSheet } from "./use-rule-sheet";

type RuleListProps = {
  rows: Row[];
  taken: ActionCount[][];
  onChange: (rows: Row[]) => void;
  onEdit: (rule: LogRule, position: number) => void;
};

export function RuleList({ rows, taken, onChange, onEdit }: RuleListProps): ReactNode {
  const t = useTranslations("logRules.list");
  const [{ search }, setFilters] = useUrlFilters({ search: "" });
  const sheet = useRuleSheet();
  const wanted = search.trim().toLowerCase();
  const found = (row: Row): boolean =>
    !wanted || rulesOf(row.entry).some((rule) => sheet.cells(rule).join(" ").toLowerCase().includes(wanted));
  const shown = [...rows.entries()].filter(([, row]) => found(row));

  function move(row: Row, from: number, to: number): void {
    if (to >= 0 && to < rows.length) onChange(rows.toSpliced(from, 1).toSpliced(to, 0, row));
  }

  return (
    <>
      <div className="mb-2 flex flex-wrap items-center justify-between gap-2">
        <SearchInput
          label={t("search")}
          value={search}
          onChange={(text) => setFilters({ search: text })}
          className="w-72 max-w-full"
        />
        <TableDownload name="log-rules" table={() => sheet.table(rows)} data-testid="download-rules" />
      </div>
      {shown.length === 0 && <EmptyState title={t("none")} />}
      <ol className="divide-y">
        {shown.map(([position, row]) => {
          const { entry } = row;
          const number = position + 1;
          return (
            <li key={row.key} className="flex flex-wrap items-center gap-x-3 py-2" data-testid="rule">
              <label className="flex min-h-9 w-12 items-center gap-2 text-muted tabular-nums">
                <input
                  type="checkbox"
                  className="size-4 shrink-0 accent-accent"
                  aria-label={t("on", { number })}
                  checked={!entry.off}
                  onChange={() => onChange(rows.with(position, { ...row, entry: { ...entry, off: !entry.off } }))}
                  data-testid="rule-on"
                />
                {number}
              </label>
              <div
                className={clsx(
                  "grid min-w-0 grow basis-52 gap-x-6 gap-y-1 lg:grid-cols-2",
                  entry.off && "text-muted line-through",
                )}
              >
                {"bundle" in entry ? (
                  <>
                    <span className="font-medium">
                      {t(`bundles.${entry.bundle}`, { count: rulesOf(entry).length })}
                    </span>
                    <span className="text-muted">{t(`bundleNotes.${entry.bundle}`)}</span>
                  </>
                ) : (
                  <>
                    <RuleWords when={entry.when} />
                    <RuleOutcome rule={entry} />
                  </>
                )}
              </div>
              <div className="ml-auto flex items-center">
                <span className="mr-2 w-32 text-right text-muted tabular-nums" data-testid="rule-count">
                  {t("takes", { count: totalOf(taken[position] ?? []) })}
                </span>
                <Button
                  variant="ghost"
                  size="icon"
                  aria-label={t("up", { number })}
                  aria-disabled={position === 0}
                  onClick={() => move(row, position, position - 1)}
                  data-testid="rule-up"
                >
                  <ArrowUp />
                </Button>
                <Button
                  variant="ghost"
                  size="icon"
                  aria-label={t("down", { number })}
                  aria-disabled={number === rows.length}
                  onClick={() => move(row, position, position + 1)}
                  data-testid="rule-down"
                >
                  <ArrowDown />
                </Button>
                {"bundle" in entry ? (
                  <span className="size-9" />
                ) : (
                  <Button
                    variant="ghost"
                    size="icon"
                    aria-label={t("edit", { number })}
                    onClick={() => onEdit(entry, position)}
                    data-testid="rule-edit"
                  >
                    <Pencil />
                  </Button>
                )}
              </div>
            </li>
          );
        })}
      </ol>
    </>
  );
}
