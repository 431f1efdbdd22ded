import { useMutation } from "@tanstack/react-query";
import { MAX_NOTES_CHARS } from "@teachline/domain/interview";
import { MAX_DOCUMENT_BYTES } from "@teachline/domain/uploads";
import { Upload } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { Field, Textarea } from "@/ui/field";
import { ErrorNotice, Notice } from "@/ui/notice";

const MEGABYTES = MAX_DOCUMENT_BYTES / 2 ** 20;

type FreeNotesProps = { value: string; onChange: (notes: string) => void };

/** Notes that follow no question. A file's text is added to them, where it can be checked and corrected. */
export function FreeNotes({ value, onChange }: FreeNotesProps): ReactNode {
  const t = useTranslations("interviews.form");
  const picker = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState<File | null>(null);
  // Given here and not to `mutate`, this sees what was typed anywhere in the form while the file was read.
  const read = useMutation(
    useTRPC().interview.readFile.mutationOptions({ onSuccess: ({ text }) => onChange(`${value}\n\n${text}`.trim()) }),
  );
  const tooLong = value.length > MAX_NOTES_CHARS ? t("tooLong", { max: MAX_NOTES_CHARS }) : "";

  function upload(chosen: File): void {
    setFile(chosen);
    read.reset();
    if (chosen.size > MAX_DOCUMENT_BYTES) return;
    const form = new FormData();
    form.set("file", chosen);
    read.mutate(form);
  }

  return (
    <Card title={t("notes")} description={t("notesDescription")}>
      <div className="flex flex-col gap-3">
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5">
          <Button pending={read.isPending} onClick={() => picker.current?.click()}>
            {!read.isPending && <Upload />}
            {t("upload")}
          </Button>
          <p className="text-muted text-xs">{t("uploadHint", { megabytes: MEGABYTES })}</p>
          <input
            ref={picker}
            type="file"
            hidden
            accept=".txt,.md,.markdown,.docx,.doc,.pdf"
            data-testid="notes-file"
            onChange={({ target }) => {
              if (target.files?.[0]) upload(target.files[0]);
              target.value = "";
            }}
          />
        </div>
        {file && file.size > MAX_DOCUMENT_BYTES && (
          <Notice tone="negative">{t("tooLarge", { megabytes: MEGABYTES })}</Notice>
        )}
        <ErrorNotice error={read.error} />
        {file && read.isSuccess && <Notice tone="positive">{t("uploaded", { name: file.name })}</Notice>}
        <Field
          label={t("notesLabel")}
          hint={t("length", { count: value.length, max: MAX_NOTES_CHARS })}
          error={tooLong}
        >
          <Textarea
            ref={(area) => area?.setCustomValidity(tooLong)}
            rows={value.length > 300 ? 14 : 4}
            value={value}
            data-testid="notes"
            onChange={(event) => onChange(event.target.value)}
          />
        </Field>
      </div>
    </Card>
  );
}
