import { MAX_FILE_BYTES } from "@teachline/domain/uploads";
import { LoaderCircle } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { errorData, isRefused } from "@/api/errors";
import { oneOf, useUrlFilters } from "@/browser/use-url-filters";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { ErrorNotice, Notice } from "@/ui/notice";
import { FileDrop } from "./file-drop";
import { ImportReport } from "./import-report";
import { KindChoice } from "./kind-choice";
import { NextSteps } from "./next-steps";
import { ReadingFields } from "./reading-fields";
import { StoreButton } from "./store-button";
import { askedFor, KINDS, type Kind } from "./upload";
import { useImport } from "./use-import";

const MAX_MB = MAX_FILE_BYTES / 2 ** 20;

export function ImportCard(): ReactNode {
  const t = useTranslations("data.import");
  const common = useTranslations("common");
  const [filters, setFilters] = useUrlFilters({ kind: "roster" });
  const kind = oneOf(filters.kind, KINDS) ?? "roster";
  const { upload, unsent, report, error, checking, storing, overtaken, choose, check, store, clear } = useImport();
  const imported = report?.outcome === "imported";
  const pending = imported ? null : upload;
  const messages = [errorData(error)?.text, ...(report?.problems.map(({ text }) => text) ?? [])];

  function chooseKind(next: Kind): void {
    setFilters({ kind: next });
    if (pending) check({ ...pending, kind: next, dateOrder: "" });
    else clear();
  }

  return (
    <Card title={t("title")} description={t("description")}>
      <fieldset disabled={storing} className="flex min-w-0 flex-col gap-4">
        <KindChoice kind={kind} onChange={chooseKind} />
        <FileDrop
          fileName={pending?.file.name}
          maxMb={MAX_MB}
          disabled={storing}
          onChoose={(file) => choose(kind, file)}
        />
        {unsent && (
          <Notice tone="negative" data-testid="error">
            {t(unsent.reason, { name: unsent.name, maxMb: MAX_MB })}
          </Notice>
        )}
        {pending && (
          <ReadingFields
            upload={pending}
            asked={askedFor(messages.map((text) => text?.en ?? ""))}
            onChange={(changes) => check({ ...pending, ...changes })}
          />
        )}
        {checking && (
          <p role="status" className="flex items-center gap-2 text-muted" data-testid="import-checking">
            <LoaderCircle className="size-4 motion-safe:animate-spin" />
            {t("checking")}
          </p>
        )}
        {report && upload && <ImportReport report={report} fileName={upload.file.name} />}
        {overtaken && <Notice tone="warning">{t("overtaken")}</Notice>}
        <ErrorNotice error={error} />
        {pending && (
          <div className="flex flex-wrap gap-2">
            {report && <StoreButton report={report} pending={storing} onClick={store} />}
            {!report && !checking && !isRefused(error) && (
              <Button onClick={() => check(pending)}>{common("retry")}</Button>
            )}
            <Button variant="ghost" onClick={clear} data-testid="import-cancel">
              {common("cancel")}
            </Button>
          </div>
        )}
        {imported && <NextSteps kind={report.kind} onImport={chooseKind} />}
      </fieldset>
    </Card>
  );
}
