import { Columns2 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { BackLink } from "@/ui/back-link";
import { ButtonLink } from "@/ui/button";
import { PageHeader } from "@/ui/page-header";
import { QueryView } from "@/ui/query-view";
import { AnalysisBar } from "./analysis-bar";
import { ManageDocument } from "./manage-document";
import { PrintButton } from "./print-button";
import { DOCUMENT_TABS, useTab } from "./tabs";
import { type DocumentHeading, useAnalysis, useDocument } from "./use-document";

export function DocumentView({ documentId }: { documentId: number }): ReactNode {
  const t = useTranslations("shell.pages");
  return (
    <>
      <BackLink href="/documents">{t("documents")}</BackLink>
      <QueryView query={useDocument(documentId)}>{(document) => <Loaded document={document} />}</QueryView>
    </>
  );
}

function Loaded({ document }: { document: DocumentHeading }): ReactNode {
  const t = useTranslations("documents");
  const format = useFormat();
  const [{ task, View, needsNoResults }, tabs] = useTab(DOCUMENT_TABS);
  const hasResults = Boolean(useAnalysis(document.id, task).data?.model);
  return (
    <>
      <PageHeader
        title={document.title}
        description={format.facts(
          t("chars", { count: document.chars }),
          // No name stands above moral indicators, on screen or on paper.
          task !== "indicators" && t("addedBy", { name: document.owner }),
          t(document.shared ? "shared" : "private"),
        )}
        actions={
          <div className="flex flex-wrap gap-2 print:hidden">
            <ButtonLink size="small" href={`/documents/compare?after=${document.id}`} data-testid="compare">
              <Columns2 />
              {t("compareThis")}
            </ButtonLink>
            <PrintButton />
            {document.mayManage && <ManageDocument document={document} />}
          </div>
        }
      />
      {tabs}
      <AnalysisBar key={task} document={document} task={task} />
      {(hasResults || needsNoResults) && <View document={document} />}
    </>
  );
}
