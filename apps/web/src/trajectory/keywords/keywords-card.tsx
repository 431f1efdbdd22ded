import { CloudAlert, List, Waypoints } from "lucide-react";
import { useTranslations } from "next-intl";
import type { KeyboardEvent, ReactNode } from "react";
import { useMediaQuery } from "@/browser/use-media-query";
import { useUrlFilters } from "@/browser/use-url-filters";
import { useFormat } from "@/i18n/use-format";
import { useFramework } from "@/levels/framework-switch";
import { Card } from "@/ui/card";
import { Notice } from "@/ui/notice";
import { QueryView } from "@/ui/query-view";
import { Segmented } from "@/ui/segmented";
import { EmptyState, Skeleton } from "@/ui/states";
import { ComparedDaysFields, useComparedDays } from "./compared-days";
import { MarkLegend } from "./disc";
import { KeywordDetails } from "./keyword-details";
import { KeywordGraph } from "./keyword-graph";
import { KeywordList } from "./keyword-list";
import { CHANGE_MARKS, LEVEL_MARKS, markChanges, markLevels, STANDS_OUT_POINTS } from "./marks";
import { useKeywordMap } from "./use-keyword-map";

export function KeywordsCard({ teacherId }: { teacherId: number }): ReactNode {
  const t = useTranslations("trajectory.keywords");
  const format = useFormat();
  const [framework] = useFramework();
  const [filters, setFilters] = useUrlFilters({ show: "level", view: "map", keyword: "" });
  const [days] = useComparedDays();
  const comparing = filters.show === "change";
  const mapFits = useMediaQuery("(min-width: 60rem)");
  const view = mapFits && filters.view !== "list" ? "map" : "list";
  const { query, awaited } = useKeywordMap({ teacherId, ...(comparing && days) });
  const choice = {
    selectedId: filters.keyword || null,
    onSelect: (id: string | null) => setFilters({ keyword: id ?? "" }),
  };

  function closeOnEscape(event: KeyboardEvent<HTMLElement>): void {
    if (event.key !== "Escape" || !choice.selectedId) return;
    event.currentTarget.querySelector<HTMLElement>("[data-keyword][aria-pressed=true]")?.focus();
    choice.onSelect(null);
  }

  const switches = (
    <>
      <Segmented
        label={t("show")}
        testId="map-show"
        options={[
          { value: "level", label: t("level") },
          { value: "change", label: t("change") },
        ]}
        value={comparing ? "change" : "level"}
        onChange={(show) => setFilters({ show })}
      />
      {mapFits && (
        <Segmented
          label={t("view")}
          testId="map-view"
          options={[
            {
              value: "map",
              label: (
                <>
                  <Waypoints />
                  {t("map")}
                </>
              ),
            },
            {
              value: "list",
              label: (
                <>
                  <List />
                  {t("list")}
                </>
              ),
            },
          ]}
          value={view}
          onChange={(chosen) => setFilters({ view: chosen })}
        />
      )}
    </>
  );
  const description = comparing
    ? t("changeDescription", { from: format.day(days.from), to: format.day(days.to) })
    : t(`${view}Description`);

  return (
    <Card title={t("title")} description={description} actions={switches} onKeyDown={closeOnEscape}>
      <div className="flex flex-col gap-4">
        {comparing && <ComparedDaysFields />}
        {awaited ? (
          <EmptyState icon={CloudAlert} title={t("awaited")} testId="map-awaited">
            {t("awaitedAdvice")}
          </EmptyState>
        ) : (
          <QueryView query={query} skeleton={<Skeleton className="h-160" />}>
            {({ keywords: scores, edges, partial }) => {
              const keywords = comparing ? markChanges(scores) : markLevels(scores);
              const selected = keywords.find(({ id }) => id === choice.selectedId);
              return (
                <>
                  {partial && <Notice>{t("partial")}</Notice>}
                  <MarkLegend marks={comparing ? CHANGE_MARKS : LEVEL_MARKS} keywords={keywords} />
                  {view === "map" ? (
                    <KeywordGraph keywords={keywords} edges={edges} framework={framework} {...choice} />
                  ) : (
                    <KeywordList keywords={keywords} framework={framework} folded={!mapFits} {...choice} />
                  )}
                  {!comparing && (
                    <p className="border-t pt-3 text-muted text-xs">{t("standsOut", { points: STANDS_OUT_POINTS })}</p>
                  )}
                  {selected && (
                    <KeywordDetails keyword={selected} edges={edges} framework={framework} onSelect={choice.onSelect} />
                  )}
                </>
              );
            }}
          </QueryView>
        )}
      </div>
    </Card>
  );
}
