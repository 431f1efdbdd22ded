import { useMutation } from "@tanstack/react-query";
import type { ModelSize, TextTask } from "@teachline/domain/text-models";
import { ScanText } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { ProgressBar } from "@/models/progress-bar";
import { ModelBadge } from "@/text-models/model-badge";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { ErrorNotice, Notice } from "@/ui/notice";
import { QueryView } from "@/ui/query-view";
import { EmptyState, Skeleton } from "@/ui/states";
import { type AnalysisState, type DocumentHeading, useAnalysis, useRefreshDocuments } from "./use-document";

type AnalysisBarProps = { document: DocumentHeading; task: TextTask };

/** Which model gave the results, or how far it has come, with what can be done about it. */
export function AnalysisBar({ document, task }: AnalysisBarProps): ReactNode {
  return (
    <QueryView query={useAnalysis(document.id, task)} skeleton={<Skeleton className="h-6 w-64" />}>
      {(state) => <Controls document={document} task={task} state={state} />}
    </QueryView>
  );
}

function Controls({ document, task, state }: AnalysisBarProps & { state: AnalysisState }): ReactNode {
  const t = useTranslations("documents.analysis");
  const format = useFormat();
  const trpc = useTRPC().document;
  const onSuccess = useRefreshDocuments();
  const analyse = useMutation(trpc.analyse.mutationOptions({ onSuccess }));
  const cancel = useMutation(trpc.cancel.mutationOptions({ onSuccess }));
  const { model, finishedAt, unfinished, newer } = state;
  const about = { documentId: document.id, task };

  const start = (name: "start" | "resume" | "again" | "useSmall", size?: ModelSize): ReactNode => (
    <Button
      size={name === "start" ? "medium" : "small"}
      variant={name === "start" ? "primary" : "secondary"}
      pending={analyse.isPending}
      data-testid={`analysis-${name}`}
      onClick={() => analyse.mutate({ ...about, size })}
    >
      {t(name)}
    </Button>
  );
  const stop = (name: "cancel" | "discard"): ReactNode => (
    <Button
      size="small"
      pending={cancel.isPending}
      data-testid={`analysis-${name}`}
      onClick={() => cancel.mutate({ ...about, discard: name === "discard" })}
    >
      {t(name)}
    </Button>
  );
  const isRunning = unfinished?.status === "running";

  return (
    <div
      className="flex min-w-0 flex-col gap-3"
      data-testid="analysis"
      data-status={unfinished?.status ?? (model ? "finished" : "none")}
    >
      {!model && !unfinished && (
        <Card>
          <EmptyState icon={ScanText} title={t("none")} action={start("start")}>
            {t(`invitation.${task}`)}
          </EmptyState>
        </Card>
      )}
      {unfinished && (
        <Card className="flex flex-wrap items-center gap-x-6 gap-y-3">
          <div className="min-w-0 grow basis-56">
            <ProgressBar
              testId="analysis-progress"
              share={unfinished.share}
              label={t(`status.${unfinished.status}`, {
                share: format.percent(Math.floor(100 * unfinished.share) / 100),
              })}
            />
            {model && <p className="mt-1.5 text-muted text-xs">{t(finishedAt ? "earlierShown" : "partShown")}</p>}
          </div>
          {document.mayCorrect && (
            <div className="flex flex-wrap gap-2 print:hidden">
              {!finishedAt && model?.size === "full" && start("useSmall", "small")}
              {!isRunning && finishedAt && stop("discard")}
              {isRunning ? stop("cancel") : start("resume")}
            </div>
          )}
          {unfinished.problem && (
            <Notice tone={isRunning ? "warning" : "negative"} className="basis-full">
              {format.sentences(format.text(unfinished.problem), isRunning && t("retrying"))}
            </Notice>
          )}
        </Card>
      )}
      {model && (
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5 text-muted text-xs">
          <ModelBadge model={model} />
          {finishedAt && t("finishedAt", { at: format.instant(finishedAt) })}
        </div>
      )}
      {newer && document.mayCorrect && (
        <Notice tone="accent" className="print:hidden">
          <div className="flex flex-wrap items-center justify-between gap-2">
            {t(newer.size === model?.size ? "otherVersion" : "betterModel")}
            {start("again")}
          </div>
        </Notice>
      )}
      <ErrorNotice error={analyse.error ?? cancel.error} />
    </div>
  );
}
