import { useMutation, useQuery } from "@tanstack/react-query";
import { CircleStop } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { ProgressBar } from "@/models/progress-bar";
import { isActive } from "@/models/use-models";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { ErrorNotice, Notice } from "@/ui/notice";
import { QueryView } from "@/ui/query-view";
import { useModelName } from "./model-badge";
import { RunReport } from "./run-report";
import { type TextRun, useRefreshUpkeep } from "./use-upkeep";

export function TextRunView({ run }: { run: TextRun }): ReactNode {
  const { id, task, size, status, progress, baseVersion, labelCount, verdict, failure } = run;
  const t = useTranslations("textModels");
  const [format, trpc, name] = [useFormat(), useTRPC(), useModelName()];
  const cancel = useMutation(trpc.textModel.cancel.mutationOptions({ onSettled: useRefreshUpkeep() }));
  const finished = useQuery(trpc.textModel.run.queryOptions({ runId: id }, { enabled: status === "finished" }));
  return (
    <Card
      id="text-run"
      title={t("run.title", { id, task: t(`tasks.${task}`) })}
      description={
        baseVersion === null
          ? t(`sizes.${size}`)
          : t("run.from", { name: name({ size, version: baseVersion }), count: labelCount ?? 0 })
      }
      actions={
        isActive(run) && (
          <Button
            pending={cancel.isPending}
            onClick={() => cancel.mutate({ runId: id })}
            data-testid="cancel-retraining"
          >
            <CircleStop />
            {t("run.cancel")}
          </Button>
        )
      }
      data-testid="text-run"
    >
      <div className="flex flex-col gap-5">
        <ErrorNotice error={cancel.error} />
        {isActive(run) && (
          <ProgressBar
            label={status === "waiting" ? t("run.waiting") : t("run.running", { share: format.percent(progress) })}
            share={progress}
            testId="retraining-progress"
          />
        )}
        {status === "cancelled" && <Notice>{t("run.cancelled")}</Notice>}
        {failure && <Notice tone="negative">{t("run.failed", { cause: format.text(failure) })}</Notice>}
        {verdict && (
          <>
            <Notice tone={verdict === "won" ? "positive" : "neutral"} data-testid="verdict">
              {t(`run.verdicts.${verdict}`)}
            </Notice>
            <QueryView query={finished}>{(one) => <RunReport run={one} />}</QueryView>
          </>
        )}
      </div>
    </Card>
  );
}
