import type { ActionCount } from "@teachline/domain/log-rules/tally-rules";
import { hasWords } from "@teachline/domain/log-rules/words";
import { nearestPage, rowsOfPage } from "@teachline/domain/paging";
import { CircleCheck } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { Pagination } from "@/ui/pagination";
import { EmptyState } from "@/ui/states";
import { TableDownload } from "@/ui/table-download";
import type { Rules } from "./use-rules";

const PAGE_SIZE = 6;

type UnmatchedCardProps = {
  rules: Rules;
  unmatched: ActionCount[];
  onMake: (action: string) => void;
  onIgnore: (action: string) => void;
};

export function UnmatchedCard({ rules, unmatched, onMake, onIgnore }: UnmatchedCardProps): ReactNode {
  const t = useTranslations("logRules.unmatched");
  const [wantedPage, setPage] = useState(1);
  const page = nearestPage(wantedPage, unmatched.length, PAGE_SIZE);
  const table = () => ({
    columns: [t("action"), t("count")],
    rows: unmatched.map(({ action, count }) => [action, count]),
  });
  return (
    <Card
      title={t("title")}
      description={t("description")}
      actions={
        unmatched.length > 0 && (
          <TableDownload name="actions-without-a-rule" table={table} data-testid="download-unmatched" />
        )
      }
    >
      {rules.actions.length === 0 && <EmptyState title={t("noLogs")}>{t("noLogsBody")}</EmptyState>}
      {rules.actions.length > 0 && unmatched.length === 0 && (
        <p className="flex items-center gap-2" data-testid="all-matched">
          <CircleCheck className="size-4 shrink-0 text-positive" />
          {t("allMatched")}
        </p>
      )}
      <ul className="divide-y">
        {rowsOfPage(unmatched, page, PAGE_SIZE).map(({ action, count }) => (
          <li key={action} className="flex flex-wrap items-center gap-2 py-2" data-testid="unmatched-action">
            <span className="min-w-0 grow basis-40">
              <span className="wrap-anywhere line-clamp-2 font-medium">{action}</span>
              <span className="text-muted text-xs">{t("times", { count })}</span>
            </span>
            <Button
              size="small"
              disabled={!hasWords(action)}
              aria-label={t("makeFor", { action })}
              onClick={() => onMake(action)}
              data-testid="make-rule"
            >
              {t("make")}
            </Button>
            <Button
              size="small"
              variant="ghost"
              disabled={!hasWords(action)}
              aria-label={t("ignoreFor", { action })}
              onClick={() => onIgnore(action)}
              data-testid="ignore-action"
            >
              {t("ignore")}
            </Button>
          </li>
        ))}
      </ul>
      <Pagination page={page} pageSize={PAGE_SIZE} total={unmatched.length} onChange={setPage} list={t("title")} />
      {rules.unlisted > 0 && (
        <p className="mt-3 text-muted">{t("unlisted", { count: rules.unlisted, kinds: rules.actions.length })}</p>
      )}
    </Card>
  );
}
