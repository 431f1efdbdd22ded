import { PATHWAY_LIMITS } from "@teachline/domain/pathways";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { FileDrop } from "@/data/import/file-drop";
import { ErrorNotice, Notice } from "@/ui/notice";

type TableDropProps = {
  upload: { mutate: (form: FormData) => void; isPending: boolean; error: unknown };
  analysisId?: number;
};

export function TableDrop({ upload, analysisId }: TableDropProps): ReactNode {
  const t = useTranslations("pathways.start");
  const maxMb = PATHWAY_LIMITS.fileBytes / 2 ** 20;
  function send(file: File): void {
    const form = new FormData();
    form.set("file", file);
    if (analysisId) form.set("analysisId", String(analysisId));
    upload.mutate(form);
  }
  return (
    <>
      <FileDrop maxMb={maxMb} hint={t("fileHint", { maxMb })} disabled={upload.isPending} onChoose={send} />
      {upload.isPending && <Notice>{t("reading")}</Notice>}
      <ErrorNotice error={upload.error} />
    </>
  );
}
