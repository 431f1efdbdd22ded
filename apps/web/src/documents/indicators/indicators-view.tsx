import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useUrlFilters } from "@/browser/use-url-filters";
import { QueryView } from "@/ui/query-view";
import { Segmented } from "@/ui/segmented";
import { TableDownload } from "@/ui/table-download";
import { Provenance } from "./provenance";
import { Results } from "./results/results";
import { Summary } from "./results/summary";
import { Review } from "./review/review";
import { type Material, useLiveIndicators } from "./use-indicators";
import { useSentenceSheet } from "./use-sentence-sheet";

const VIEWS = ["results", "review"] as const;

export function IndicatorsView({ document }: { document: Material }): ReactNode {
  const t = useTranslations("indicators");
  const [filters, setFilters] = useUrlFilters({ view: "results" });
  const view = document.mayCorrect && filters.view === "review" ? "review" : "results";
  const query = useQuery(useTRPC().documentIndicators.coverage.queryOptions({ documentId: document.id }));
  const sentenceSheet = useSentenceSheet(document.id);
  useLiveIndicators(document.id);
  return (
    <QueryView query={query}>
      {(coverage) => (
        <>
          <div className="flex flex-wrap items-center gap-2 print:hidden">
            {document.mayCorrect && (
              <Segmented
                label={t("views.label")}
                testId="indicator-view"
                options={VIEWS.map((value) => ({ value, label: t(`views.${value}`) }))}
                value={view}
                onChange={(value) => setFilters({ view: value })}
              />
            )}
            <span className="grow" />
            <TableDownload
              name="indicator-sentences"
              label={t("allSentences")}
              table={sentenceSheet}
              data-testid="download-sentences"
            />
          </div>
          {view === "review" ? (
            <Review key={coverage.analysisId} document={document} coverage={coverage} />
          ) : (
            <>
              <Provenance reviewed={coverage.sentences.reviewed} />
              <Summary document={document} coverage={coverage} />
              {coverage.sentences.read > 0 && <Results document={document} coverage={coverage} />}
            </>
          )}
        </>
      )}
    </QueryView>
  );
}
