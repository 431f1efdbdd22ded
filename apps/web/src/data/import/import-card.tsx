import { MAX_FILE_BYTES } from "@teachline/domain/uploads";
import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { ErrorNotice, Notice } from "@/ui/notice";
import { FileDrop } from "./file-drop";
import { ImportPreview } from "./import-preview";
import { ImportReport, Verdict } from "./import-report";
import { NextSteps } from "./next-steps";
import { Progress } from "./progress";
import { StoreButton } from "./store-button";
import type { ImportFlow } from "./use-import";

const MAX_MB = MAX_FILE_BYTES / 2 ** 20;

/** The button that had the focus goes once the file is imported. */
function takeFocus(element: HTMLElement | null): void {
  if (document.activeElement === document.body) element?.focus();
}

export function ImportCard({ flow }: { flow: ImportFlow }): ReactNode {
  const t = useTranslations("data.import");
  const common = useTranslations("common");
  const { plan, unsent, preview, imported, error, checking, storing } = flow;
  const pending = imported ? null : plan;
  const report = preview?.outcome === "stopped" ? undefined : preview;
  return (
    <Card title={t("title")} description={t("description")}>
      <fieldset disabled={storing} className="flex min-w-0 flex-col gap-4 **:scroll-mb-24">
        <FileDrop fileName={pending?.file.name} maxMb={MAX_MB} disabled={storing} onChoose={flow.choose} />
        {unsent && (
          <Notice tone="negative" data-testid="error">
            {t(unsent.reason, { name: unsent.name, maxMb: MAX_MB })}
          </Notice>
        )}
        {pending && preview && (
          <ImportPreview flow={flow} preview={preview} choices={pending.choices} fileName={pending.file.name} />
        )}
        {pending && (
          <div
            className={clsx(
              "bottom-0 -mb-3 flex flex-wrap items-center gap-2 border-t bg-surface py-3",
              (report || checking || Boolean(error)) && "sticky",
            )}
          >
            {flow.overtaken && (
              <Notice tone="warning" className="basis-full">
                {t("overtaken")}
              </Notice>
            )}
            <ErrorNotice error={error} className="basis-full" />
            {report && <StoreButton report={report} pending={storing} onStore={flow.store} />}
            {!preview && !checking && <Button onClick={flow.retry}>{common("retry")}</Button>}
            <Button variant="ghost" onClick={flow.clear} data-testid="import-cancel">
              {common("cancel")}
            </Button>
            {(pending.choices.kind || Object.keys(pending.choices.mapping).length > 0) && (
              <Button variant="ghost" onClick={flow.startOver} data-testid="import-start-over">
                {t("startOver")}
              </Button>
            )}
            {(checking || storing) && <Progress id={pending.id} storing={storing} />}
          </div>
        )}
        {plan && imported && (
          <>
            <div ref={takeFocus} tabIndex={-1} className="outline-none">
              <Verdict report={imported} fileName={plan.file.name} />
            </div>
            <NextSteps report={imported} onDone={flow.clear} />
            <ImportReport report={imported} fileName={plan.file.name} loadRefused={flow.loadRefused} />
          </>
        )}
      </fieldset>
    </Card>
  );
}
