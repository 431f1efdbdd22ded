import { keepPreviousData, useQuery, useQueryClient } from "@tanstack/react-query";
import { Megaphone, Plus, Repeat } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { everyRow } from "@/api/every-row";
import { type Outputs, useTRPC } from "@/api/trpc";
import { pageIn } from "@/browser/address-numbers";
import { useUrlFilters } from "@/browser/use-url-filters";
import { useFormat } from "@/i18n/use-format";
import { useLive } from "@/live/use-live";
import { Badge } from "@/ui/badge";
import { ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { PageHeader } from "@/ui/page-header";
import { Pagination } from "@/ui/pagination";
import { QueryView } from "@/ui/query-view";
import { EmptyState } from "@/ui/states";
import { type Sheet, TableDownload } from "@/ui/table-download";
import { COUNT_COLUMNS, countCells, ResponseBar } from "./response-bar";
import { StatusBadge } from "./status-badge";

type Listed = Outputs["campaign"]["list"]["rows"][number];

const COLUMNS = ["title", "audience", "unit", "term", "opensOn", "closesOn", "status", ...COUNT_COLUMNS] as const;

export function CampaignList(): ReactNode {
  const t = useTranslations("campaigns");
  const title = useTranslations("shell.pages")("campaigns");
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const format = useFormat();
  const [filters, setFilters] = useUrlFilters({ page: "1" });
  const input = { page: pageIn(filters.page) };
  const query = useQuery(trpc.campaign.list.queryOptions(input, { placeholderData: keepPreviousData }));

  async function everyCampaign(): Promise<Sheet> {
    const all = await everyRow((page) => queryClient.fetchQuery(trpc.campaign.list.queryOptions({ page })));
    return {
      columns: COLUMNS.map((column) => t(`columns.${column}`)),
      rows: all.map((one) => [
        ...[one.title, t(`audiences.${one.audience}`), one.unit, format.term(one.term)],
        ...[one.opensOn, one.closesOn, t(`status.${one.status}`), ...(one.imported ? [] : countCells(one))],
      ]),
    };
  }

  const create = (
    <ButtonLink href="/campaigns/new" variant="primary" data-testid="new-campaign">
      <Plus />
      {t("create.title")}
    </ButtonLink>
  );
  const empty = (
    <Card>
      <EmptyState icon={Megaphone} title={t("none")} action={create}>
        {t("noneHint")}
      </EmptyState>
    </Card>
  );
  return (
    <>
      <PageHeader title={title} description={t("description")} actions={query.data?.total !== 0 && create} />
      <QueryView query={query} isEmpty={({ total }) => total === 0} empty={empty}>
        {({ rows, ...paging }) => (
          <Card title={t("all")} actions={<TableDownload name="campaigns" table={everyCampaign} />}>
            <ul>
              {rows.map((campaign) => (
                <CampaignRow key={campaign.id} campaign={campaign} />
              ))}
            </ul>
            <Pagination {...paging} onChange={(page) => setFilters({ page: String(page) })} />
          </Card>
        )}
      </QueryView>
    </>
  );
}

function CampaignRow({ campaign }: { campaign: Listed }): ReactNode {
  const t = useTranslations("campaigns");
  const { day, facts } = useFormat();
  const { id, status } = campaign;
  useLive(status === "closed" ? null : `campaign:${id}`, [useTRPC().campaign.list.pathFilter()], 2000);
  const period = t("period", { from: day(campaign.opensOn), to: day(campaign.closesOn) });
  return (
    <li className="flex flex-wrap items-center gap-x-6 gap-y-2 border-t py-3 last:pb-0" data-testid="campaign">
      <div className="min-w-0 grow-999 basis-72">
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <Link href={`/campaigns/${id}`} className="link wrap-anywhere font-medium text-base">
            {campaign.title}
          </Link>
          <StatusBadge status={status} />
          {campaign.repeats && (
            <Badge>
              <Repeat />
              {t("repeats")}
            </Badge>
          )}
        </div>
        <p className="mt-0.5 text-muted">{facts(t(`audiences.${campaign.audience}`), campaign.unit, period)}</p>
      </div>
      <div className="grow basis-52">
        {campaign.imported ? <span className="text-muted">{t("imported")}</span> : <ResponseBar counts={campaign} />}
      </div>
    </li>
  );
}
