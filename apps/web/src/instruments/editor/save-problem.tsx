import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { errorData, isRefused } from "@/api/errors";
import { useErrorText } from "@/api/use-error-text";
import { useFormat } from "@/i18n/use-format";
import { Button } from "@/ui/button";
import { ErrorNotice, Notice } from "@/ui/notice";
import { useCreateInstrument } from "../use-create-instrument";
import { useEditor } from "./editor-context";
import { asCopy } from "./new-parts";
import type { DraftForm } from "./use-draft-form";

/** When someone else got there first, neither one's work is overwritten: this tab's can become a draft of its own. */
export function SaveProblem({ draft, show }: { draft: DraftForm; show: () => void }): ReactNode {
  const t = useTranslations("instruments.save");
  const format = useFormat();
  const errorText = useErrorText();
  const { form, kind } = useEditor();
  const copy = useCreateInstrument();
  const { error } = draft.save;
  const { abandon } = draft.autosave;
  if (!error) return null;
  if (!isRefused(error))
    return (
      <Notice tone="warning" data-testid="save-offline">
        {t("offline")}
      </Notice>
    );
  if (!["CONFLICT", "NOT_FOUND"].includes(errorData(error)?.code ?? "")) return <ErrorNotice error={error} />;

  function discard(): void {
    abandon();
    show();
  }

  return (
    <Notice tone="negative" data-testid="save-conflict">
      {format.sentences(errorText(error), t("conflict"), Boolean(copy.error) && errorText(copy.error))}
      <div className="mt-2 flex flex-wrap gap-2">
        <Button
          size="small"
          pending={copy.isPending}
          data-testid="keep-mine"
          onClick={() => copy.mutate({ kind, form: asCopy(form) }, { onSuccess: abandon })}
        >
          {t("keepMine")}
        </Button>
        <Button size="small" data-testid="discard-mine" onClick={discard}>
          {t("discardMine")}
        </Button>
      </div>
    </Notice>
  );
}
