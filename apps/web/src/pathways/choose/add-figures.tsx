import { useMutation, useQueryClient } from "@tanstack/react-query";
import { Upload } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { DialogButton } from "@/ui/dialog-button";
import { Notice } from "@/ui/notice";
import { TableDownload } from "@/ui/table-download";
import { Notes } from "../notes";
import { TableDrop } from "../table-drop";
import { ANSWERS_KEY } from "../use-answer";
import { useWords } from "../use-words";
import { useWalk } from "../walk";

export function AddFigures(): ReactNode {
  const t = useTranslations("pathways.figures");
  return (
    <DialogButton icon={<Upload />} label={t("title")} data-testid="add-figures">
      {() => <FiguresUpload />}
    </DialogButton>
  );
}

function FiguresUpload(): ReactNode {
  const t = useTranslations("pathways.figures");
  const [format, words, queryClient, { pathway }] = [useFormat(), useWords(), useQueryClient(), useTRPC()];
  const { saved } = useWalk();
  function onSuccess(): Promise<void> {
    queryClient.removeQueries({ queryKey: [ANSWERS_KEY] });
    return queryClient.invalidateQueries(pathway.read.queryFilter({ analysisId: saved.id }));
  }
  const upload = useMutation(pathway.addFigures.mutationOptions({ onSuccess }));
  const template = () => ({
    columns: [t("case"), t("economy")],
    rows: saved.snapshot.cases.map((name) => [name, null]),
  });
  const report = upload.data;
  const say = (...parts: ("added" | "replaced" | "unmatched" | "lacking")[]): string =>
    format.sentences(
      ...parts.map((part) => report && report[part].length > 0 && t(part, { names: words.some(report[part]) })),
    );
  const mismatches = say("lacking", "unmatched");
  return (
    <div className="flex flex-col gap-3">
      <p>{t("description")}</p>
      <TableDownload name="outside-figures" label={t("template")} table={template} data-testid="figures-template" />
      <TableDrop upload={upload} analysisId={saved.id} />
      {report && (
        <Notice tone="positive" data-testid="figures-added">
          {say("added", "replaced")}
        </Notice>
      )}
      {mismatches && <Notice tone="warning">{mismatches}</Notice>}
      <Notes notes={report?.notes ?? []} tone="neutral" />
    </div>
  );
}
