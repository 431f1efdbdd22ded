import { useMutation, useQueryClient } from "@tanstack/react-query";
import { MAX_DOCUMENT_BYTES } from "@teachline/domain/uploads";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { FileDrop } from "@/data/import/file-drop";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { Field, Input } from "@/ui/field";
import { Form } from "@/ui/form";
import { ErrorNotice, Notice } from "@/ui/notice";
import { Skeleton } from "@/ui/states";
import { TableDownload } from "@/ui/table-download";
import { useToast } from "@/ui/toast";
import { SetPreview } from "./set-preview";

const MAX_MB = MAX_DOCUMENT_BYTES / 2 ** 20;
const MAX_NAME_CHARS = 200;

function formOf(fields: Record<string, string | File>): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return form;
}

export function ImportCard({ ownNames }: { ownNames: string[] }): ReactNode {
  const t = useTranslations("labelledSets");
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const toast = useToast();
  const [file, setFile] = useState<File>();
  const [name, setName] = useState("");
  const preview = useMutation(trpc.labelledSet.preview.mutationOptions());
  const save = useMutation(
    trpc.labelledSet.import.mutationOptions({
      onSuccess({ sentences }) {
        toast(t("done", { sentences }));
        choose(undefined);
        return queryClient.invalidateQueries(trpc.labelledSet.pathFilter());
      },
    }),
  );

  function choose(chosen: File | undefined): void {
    setFile(chosen);
    setName(chosen?.name.replace(/\.\w+$/, "").slice(0, MAX_NAME_CHARS) ?? "");
    preview.reset();
    if (chosen) save.reset();
    if (chosen && chosen.size <= MAX_DOCUMENT_BYTES) preview.mutate(formOf({ file: chosen }));
  }

  const template = () => ({
    columns: [t("template.text"), t("template.label")],
    rows: [
      [t("template.honest"), "D3"],
      [t("template.plain"), t("template.none")],
    ],
  });
  const replaces = ownNames.includes(name.trim());
  return (
    <Card
      title={t("import")}
      description={t("layout")}
      actions={<TableDownload name="labelled-set" label={t("template.title")} table={template} />}
    >
      <div className="flex flex-col gap-4">
        <FileDrop
          fileName={file?.name}
          maxMb={MAX_MB}
          hint={t("fileHint", { megabytes: MAX_MB })}
          disabled={save.isPending}
          onChoose={choose}
        />
        {file && file.size > MAX_DOCUMENT_BYTES && (
          <Notice tone="negative">{t("tooLarge", { megabytes: MAX_MB })}</Notice>
        )}
        {preview.isPending && <Skeleton />}
        <ErrorNotice error={preview.error} />
        {preview.data && <SetPreview preview={preview.data} />}
        {file && preview.data && preview.data.usable > 0 && (
          <Form onSubmit={() => save.mutate(formOf({ file, name }))}>
            <Field label={t("name")} hint={replaces && t("replaces")} className="max-w-md">
              <Input
                required
                pattern=".*\S.*"
                maxLength={MAX_NAME_CHARS}
                data-testid="set-name"
                value={name}
                onChange={(event) => setName(event.target.value)}
              />
            </Field>
            <ErrorNotice error={save.error} />
            <Button
              type="submit"
              variant="primary"
              className="self-start"
              pending={save.isPending}
              data-testid="import-set"
            >
              {t(replaces ? "replace" : "save", { sentences: preview.data.usable })}
            </Button>
          </Form>
        )}
      </div>
    </Card>
  );
}
