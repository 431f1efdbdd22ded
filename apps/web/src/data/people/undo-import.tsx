import { useMutation, useQuery } from "@tanstack/react-query";
import { Undo2 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Outputs, useTRPC } from "@/api/trpc";
import { useSaved } from "@/api/use-saved";
import { useFormat } from "@/i18n/use-format";
import { DialogButton } from "@/ui/dialog-button";
import { Form } from "@/ui/form";
import { FormFooter } from "@/ui/form-footer";
import { Notice } from "@/ui/notice";
import { QueryView } from "@/ui/query-view";

type UndoImportProps = { importId: number; onUndone?: () => void };

/** A button whose dialog says what would be undone and what would stay, before anything is. */
export function UndoImport({ importId, onUndone }: UndoImportProps): ReactNode {
  const t = useTranslations("rosters.undo");
  return (
    <DialogButton variant="ghost" icon={<Undo2 />} label={t("button")} title={t("title")} data-testid="undo-import">
      {(close) => <UndoForm importId={importId} onUndone={onUndone} onClose={close} />}
    </DialogButton>
  );
}

function UndoForm({ importId, onUndone, onClose }: UndoImportProps & { onClose: () => void }): ReactNode {
  const t = useTranslations("rosters.undo");
  const format = useFormat();
  const trpc = useTRPC();
  const saved = useSaved(t("done"), () => {
    onClose();
    onUndone?.();
  });
  const undo = useMutation(trpc.undo.confirm.mutationOptions(saved));
  const preview = useQuery(
    trpc.undo.preview.queryOptions({ importId }, { enabled: !undo.isPending && !undo.isSuccess, gcTime: 0 }),
  );
  return (
    <QueryView query={preview}>
      {({ fileName, undoes, keeps, warnings }) => (
        <Form className="whitespace-normal font-normal" onSubmit={() => undo.mutate({ importId })}>
          <p className="wrap-anywhere text-muted">{t("intro", { file: fileName })}</p>
          {undoes.length === 0 && <p>{t("nothing")}</p>}
          <Lines title={t("undoes")} lines={undoes} testId="undoes" />
          <Lines title={t("keeps")} lines={keeps} testId="keeps" />
          {warnings.map((warning) => (
            <Notice key={warning.en} tone="warning">
              {format.text(warning)}
            </Notice>
          ))}
          <FormFooter mutation={undo} label={t("submit")} danger onCancel={onClose} />
        </Form>
      )}
    </QueryView>
  );
}

type LinesProps = { title: string; lines: Outputs["undo"]["preview"]["undoes"]; testId: string };

function Lines({ title, lines, testId }: LinesProps): ReactNode {
  const t = useTranslations("rosters.undo");
  const format = useFormat();
  if (lines.length === 0) return null;
  return (
    <div data-testid={testId}>
      <h3 className="mb-1 font-medium">{title}</h3>
      <ul className="divide-y border-y">
        {lines.map(({ id, text, count, names = [], hasMore }) => (
          <li key={id} className="flex justify-between gap-4 py-2">
            <span className="wrap-anywhere min-w-0">
              {format.text(text)}
              <span className="block text-muted text-xs">
                {hasMore ? t("andMore", { names: format.facts(...names) }) : format.facts(...names)}
              </span>
            </span>
            <span className="font-medium tabular-nums">{format.count(count)}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
