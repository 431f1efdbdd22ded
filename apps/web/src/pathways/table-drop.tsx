import { PATHWAY_LIMITS } from "@teachline/domain/pathways";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { FileDrop } from "@/data/import/file-drop";
import { Field, Input } from "@/ui/field";
import { ErrorNotice, Notice } from "@/ui/notice";

type TableDropProps = {
  upload: { mutate: (form: FormData) => void; isPending: boolean; error: unknown };
  analysisId?: number;
};

export function TableDrop({ upload, analysisId }: TableDropProps): ReactNode {
  const t = useTranslations("pathways.start");
  const maxMb = PATHWAY_LIMITS.fileBytes / 2 ** 20;
  const [sheet, setSheet] = useState("");
  function send(file: File): void {
    const form = new FormData();
    form.set("file", file);
    form.set("sheet", sheet.trim());
    if (analysisId) form.set("analysisId", String(analysisId));
    upload.mutate(form);
  }
  return (
    <>
      <Field label={t("sheet")} hint={t("sheetHint")} className="max-w-sm">
        <Input value={sheet} maxLength={200} data-testid="sheet" onChange={({ target }) => setSheet(target.value)} />
      </Field>
      <FileDrop maxMb={maxMb} hint={t("fileHint", { maxMb })} disabled={upload.isPending} onChoose={send} />
      {upload.isPending && <Notice>{t("reading")}</Notice>}
      <ErrorNotice error={upload.error} />
    </>
  );
}
