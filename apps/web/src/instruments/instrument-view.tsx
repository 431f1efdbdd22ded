import { useQuery, useQueryClient } from "@tanstack/react-query";
import { ArrowLeft } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Outputs, useTRPC } from "@/api/trpc";
import { idIn } from "@/browser/address-numbers";
import { useUrlFilters } from "@/browser/use-url-filters";
import { ButtonLink } from "@/ui/button";
import { QueryView } from "@/ui/query-view";
import { Skeleton } from "@/ui/states";
import { DraftEditor } from "./editor/draft-editor";
import { PublishedVersion } from "./published-version";

export type Opened = Outputs["instrument"]["open"];

export type VersionProps = {
  opened: Opened;
  /** Fetches a version afresh, by default the latest, and shows it. */
  show: (version?: number) => void;
};

export function InstrumentView({ id }: { id: string }): ReactNode {
  const t = useTranslations("instruments");
  const [trpc, queryClient] = [useTRPC(), useQueryClient()];
  const [filters, setFilters] = useUrlFilters({ version: "" });
  const version = idIn(filters.version);
  // The editor starts from this and then holds the form itself, so nothing may replace it unasked.
  const query = useQuery(trpc.instrument.open.queryOptions({ id, version }, { staleTime: Infinity, gcTime: 0 }));

  function show(next?: number): void {
    if (next === version) void queryClient.resetQueries(trpc.instrument.open.queryFilter());
    else setFilters({ version: String(next ?? "") });
    void queryClient.invalidateQueries(trpc.instrument.offered.queryFilter());
  }

  return (
    <>
      <ButtonLink href="/instruments" variant="ghost" size="small" className="-mb-2 -ml-2.5 self-start">
        <ArrowLeft />
        {t("all")}
      </ButtonLink>
      <QueryView query={query} skeleton={<Skeleton className="h-96" />}>
        {(opened) => {
          const Version = opened.publishedAt ? PublishedVersion : DraftEditor;
          return <Version key={query.dataUpdatedAt} opened={opened} show={show} />;
        }}
      </QueryView>
    </>
  );
}
