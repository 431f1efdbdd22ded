import { ArrowLeftRight, Columns2 } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { idIn } from "@/browser/address-numbers";
import { useUrlFilters } from "@/browser/use-url-filters";
import { BackLink } from "@/ui/back-link";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { ErrorNotice, Notice } from "@/ui/notice";
import { PageHeader } from "@/ui/page-header";
import { EmptyState } from "@/ui/states";
import { AnalysisBar } from "./analysis-bar";
import { ChooseDocument } from "./choose-document";
import { PrintButton } from "./print-button";
import { COMPARE_TABS, useTab } from "./tabs";
import { type DocumentHeading, useAnalysis, useDocument } from "./use-document";

const SIDES = ["before", "after"] as const;

export function CompareView(): ReactNode {
  const t = useTranslations("documents");
  const tShell = useTranslations("shell.pages");
  const [filters, setFilters] = useUrlFilters({ before: "", after: "" });
  const queries = {
    before: useDocument(idIn(filters.before) ?? null),
    after: useDocument(idIn(filters.after) ?? null),
  };
  const [before, after] = SIDES.map((side) => (queries[side].error ? undefined : queries[side].data));
  const [tab, tabs] = useTab(COMPARE_TABS);
  const actions = (
    <>
      <Button
        size="small"
        className="print:hidden"
        data-testid="swap"
        onClick={() => setFilters({ before: filters.after, after: filters.before })}
      >
        <ArrowLeftRight />
        {t("compare.swap")}
      </Button>
      <PrintButton />
    </>
  );
  return (
    <>
      <BackLink href="/documents">{tShell("documents")}</BackLink>
      <PageHeader title={t("compareTwo")} actions={before && after && actions} />
      {tabs}
      <div className="grid gap-5 md:grid-cols-2 print:grid-cols-2">
        {[before, after].map((document, index) => {
          const side = index === 0 ? "before" : "after";
          return (
            <div key={side} className="flex min-w-0 flex-col gap-2">
              <ChooseDocument
                label={t(`compare.${side}Document`)}
                testId={side}
                chosen={document}
                onChange={(id) => setFilters({ [side]: id })}
              />
              <ErrorNotice error={queries[side].error} />
              {document && (
                <>
                  <p className="wrap-break-word text-muted">
                    <span className="hidden print:block">{t(`compare.${side}Document`)}</span>
                    <Link className="link" href={`/documents/${document.id}`}>
                      {document.title}
                    </Link>
                    {` · ${t("chars", { count: document.chars })}`}
                  </p>
                  <AnalysisBar key={tab.task} document={document} task={tab.task} />
                </>
              )}
            </div>
          );
        })}
      </div>
      {before && after && before.id !== after.id ? (
        <Results tab={tab} before={before} after={after} />
      ) : (
        <Card>
          <EmptyState icon={Columns2} title={t("compare.none")}>
            {t("compare.noneHint")}
          </EmptyState>
        </Card>
      )}
    </>
  );
}

type ResultsProps = { tab: (typeof COMPARE_TABS)[number]; before: DocumentHeading; after: DocumentHeading };

function Results({ tab: { task, View }, before, after }: ResultsProps): ReactNode {
  const t = useTranslations("documents.compare");
  const [earlier, later] = [useAnalysis(before.id, task).data, useAnalysis(after.id, task).data];
  if (!earlier || !later) return null;
  if (!earlier.finishedAt || !later.finishedAt) return <Notice>{t("waiting")}</Notice>;
  return (
    <>
      {earlier.model?.hash !== later.model?.hash && <Notice tone="warning">{t("otherModels")}</Notice>}
      <View before={before} after={after} />
    </>
  );
}
