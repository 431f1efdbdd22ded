import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ClipboardList } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useUrlFilters } from "@/browser/use-url-filters";
import { ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { Pagination } from "@/ui/pagination";
import { QueryView } from "@/ui/query-view";
import { EmptyState } from "@/ui/states";
import { ObservationRow } from "./observation-row";

export function MyObservations({ onWithdrawn }: { onWithdrawn: (id: string) => void }): ReactNode {
  const t = useTranslations("forms.observation");
  const [filters, setFilters] = useUrlFilters({ page: "1" });
  const page = Math.max(1, Number.parseInt(filters.page, 10) || 1);
  const query = useQuery(useTRPC().observation.mine.queryOptions({ page }, { placeholderData: keepPreviousData }));
  return (
    <Card title={t("earlier")} description={t("earlierHint")}>
      <QueryView
        query={query}
        isEmpty={({ total }) => total === 0}
        empty={
          <EmptyState
            icon={ClipboardList}
            title={t("none")}
            action={<ButtonLink href="/observations">{t("form")}</ButtonLink>}
          />
        }
      >
        {({ rows, ...paging }) => (
          <>
            <ul>
              {rows.map((row) => (
                <ObservationRow key={row.id} observation={row} onWithdrawn={onWithdrawn} />
              ))}
            </ul>
            <Pagination {...paging} onChange={(chosen) => setFilters({ page: String(chosen) })} />
          </>
        )}
      </QueryView>
    </Card>
  );
}
