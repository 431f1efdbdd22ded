import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { INDICATORS } from "@teachline/domain/indicators";
import type { Sheet } from "@teachline/domain/sheet";
import { useTranslations } from "next-intl";
import { type ReactNode, useMemo } from "react";
import { useTRPC } from "@/api/trpc";
import { useUrlFilters } from "@/browser/use-url-filters";
import { Card } from "@/ui/card";
import { Select } from "@/ui/field";
import { QueryView } from "@/ui/query-view";
import { TableDownload } from "@/ui/table-download";
import { useLabelName } from "../labels";
import { HeatMap, HeatMapKey } from "./heat-map";
import type { Opened } from "./results";

export function HeatMapCard({
  documentId,
  onOpen,
}: {
  documentId: number;
  onOpen: (opened: Opened) => void;
}): ReactNode {
  const t = useTranslations("indicators");
  const nameOf = useLabelName();
  const [filters, setFilters] = useUrlFilters({ level: "" });
  const level = /^\d$/.test(filters.level) ? Number(filters.level) : undefined;
  const query = useQuery(
    useTRPC().documentIndicators.heatMap.queryOptions({ documentId, level }, { placeholderData: keepPreviousData }),
  );
  const { data } = query;
  const chapters = useMemo(
    () =>
      (data?.chapters ?? []).map(({ title, ...chapter }) => ({
        ...chapter,
        title:
          title ??
          (data?.level ? t("heatMap.opening") : t("heatMap.stretch", { from: chapter.from + 1, to: chapter.to })),
      })),
    [data, t],
  );

  const sheet = (): Sheet => ({
    columns: [t("columns.place"), t("columns.level"), t("columns.read"), ...INDICATORS.map(nameOf), t("columns.basis")],
    rows: chapters.map(({ title, level, read, counted }) => [title, level, read, ...counted, t("standings.sure")]),
  });

  const actions = data && (
    <>
      {data.levels.length > 0 && (
        <Select
          aria-label={t("heatMap.level")}
          className="w-64 print:hidden"
          data-testid="chapter-level"
          value={data.level}
          onChange={(event) => setFilters({ level: event.target.value })}
        >
          {data.levels.map((offered) => (
            <option key={offered.level} value={offered.level}>
              {t("heatMap.downTo", offered)}
            </option>
          ))}
          <option value={0}>{t("heatMap.stretches")}</option>
        </Select>
      )}
      <TableDownload name="indicators-by-chapter" table={sheet} data-testid="download-heat-map" />
    </>
  );
  return (
    <Card
      title={t("heatMap.title")}
      description={t(data?.levels.length === 0 ? "heatMap.noHeadings" : "heatMap.description")}
      actions={actions}
    >
      <QueryView query={query}>
        {({ level }) => (
          <>
            <HeatMap key={level} chapters={chapters} onOpen={onOpen} />
            <HeatMapKey />
          </>
        )}
      </QueryView>
    </Card>
  );
}
