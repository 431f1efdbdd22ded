import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useSaved } from "@/api/use-saved";
import { useFormat } from "@/i18n/use-format";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { CARD_SURFACE } from "@/ui/card";
import { DialogButton } from "@/ui/dialog-button";
import { ErrorNotice } from "@/ui/notice";
import type { Entry } from "../use-training";
import { EntryFacts, EntryOutline, TakePart } from "./entry-details";
import { EntryForm } from "./entry-form";
import { RunForm } from "./run-form";

export function EntryCard({ entry, editable }: { entry: Entry; editable: boolean }): ReactNode {
  const t = useTranslations("training");
  const title = useFormat().text(entry.title);
  const archive = useMutation(useTRPC().training.archiveEntry.mutationOptions(useSaved(t("saved"))));
  const { id, archived } = entry;
  return (
    <li className={`${CARD_SURFACE} flex flex-col gap-3`} data-testid={`entry-${entry.code}`}>
      <div>
        <h2 className="wrap-break-word font-semibold text-base">
          {title} {archived && <Badge tone="warning">{t("entry.archived")}</Badge>}
        </h2>
        <EntryFacts entry={entry} />
      </div>
      <EntryOutline entry={entry} />
      <div className="mt-auto flex flex-col gap-3">
        <TakePart entry={entry} />
        {editable && (
          <div className="flex flex-wrap gap-2 border-t pt-3">
            <DialogButton label={t("edit")} title={title} wide data-testid="edit-entry">
              {(close) => <EntryForm entry={entry} onDone={close} />}
            </DialogButton>
            {entry.kind === "course" && !archived && (
              <DialogButton label={t("catalogue.addRun")} title={title} data-testid="add-run">
                {(close) => <RunForm entry={entry} onDone={close} />}
              </DialogButton>
            )}
            <Button
              size="small"
              variant="ghost"
              pending={archive.isPending}
              onClick={() => archive.mutate({ id, archived: !archived })}
              data-testid="archive"
            >
              {t(archived ? "catalogue.restore" : "catalogue.archive")}
            </Button>
            <ErrorNotice error={archive.error} />
          </div>
        )}
      </div>
    </li>
  );
}
