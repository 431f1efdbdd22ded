import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Files, SearchX } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Outputs, useTRPC } from "@/api/trpc";
import { pageIn } from "@/browser/address-numbers";
import { useUrlFilters } from "@/browser/use-url-filters";
import { useFormat } from "@/i18n/use-format";
import { Badge } from "@/ui/badge";
import { Card } from "@/ui/card";
import { Pagination } from "@/ui/pagination";
import { QueryView } from "@/ui/query-view";
import { SearchInput } from "@/ui/search-input";
import { EmptyState } from "@/ui/states";

type Listed = Outputs["document"]["list"]["rows"][number];

/** Progress is announced to each document's own room, and a list would have to join them all. */
const POLL_MS = 1500;

export function DocumentList(): ReactNode {
  const t = useTranslations("documents");
  const [{ search, page }, setFilters] = useUrlFilters({ search: "", page: "1" });
  const query = useQuery(
    useTRPC().document.list.queryOptions(
      { search, page: pageIn(page) },
      {
        placeholderData: keepPreviousData,
        refetchInterval: ({ state }) => state.data?.rows.some((row) => row.unfinished?.status === "running") && POLL_MS,
      },
    ),
  );
  const empty = search ? (
    <EmptyState icon={SearchX} title={t("noMatch")} />
  ) : (
    <EmptyState icon={Files} title={t("none")}>
      {t("noneHint")}
    </EmptyState>
  );
  return (
    <Card>
      <SearchInput
        className="mb-2 max-w-sm"
        label={t("search")}
        value={search}
        onChange={(text) => setFilters({ search: text, page: "1" })}
      />
      <QueryView query={query} isEmpty={({ total }) => total === 0} empty={empty}>
        {({ rows, ...paging }) => (
          <>
            <ul className="-mx-2 divide-y">
              {rows.map((row) => (
                <li key={row.id}>
                  <Row {...row} />
                </li>
              ))}
            </ul>
            <Pagination {...paging} onChange={(chosen) => setFilters({ page: String(chosen) })} />
          </>
        )}
      </QueryView>
    </Card>
  );
}

function Row({ id, title, chars, owner, createdAt, shared, unfinished }: Listed): ReactNode {
  const t = useTranslations("documents");
  const format = useFormat();
  return (
    <Link
      href={`/documents/${id}`}
      data-testid="document-row"
      className="flex flex-wrap items-center gap-2 rounded-lg p-2 py-3 hover:bg-sunken"
    >
      <div className="min-w-0 grow basis-64">
        <p className="wrap-break-word font-medium">{title}</p>
        <p className="text-muted text-xs">
          {format.facts(t("chars", { count: chars }), owner, format.instant(createdAt))}
        </p>
      </div>
      {unfinished && (
        <Badge tone={unfinished.status === "failed" ? "negative" : "warning"}>
          {t(`analysis.status.${unfinished.status}`, { share: format.percent(unfinished.share) })}
        </Badge>
      )}
      <Badge tone={shared ? "accent" : "neutral"}>{t(shared ? "shared" : "private")}</Badge>
    </Link>
  );
}
