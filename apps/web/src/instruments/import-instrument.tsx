import { Refusal } from "@teachline/domain/refusal";
import { Upload } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef } from "react";
import { useErrorText } from "@/api/use-error-text";
import { useFormat } from "@/i18n/use-format";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { Notice } from "@/ui/notice";
import { useCreateInstrument } from "./use-create-instrument";

export function ImportInstrument(): ReactNode {
  const t = useTranslations("instruments");
  const format = useFormat();
  const errorText = useErrorText();
  const picker = useRef<HTMLInputElement>(null);
  const create = useCreateInstrument();
  const { error } = create;
  return (
    <>
      <Button pending={create.isPending} data-testid="import-instrument" onClick={() => picker.current?.click()}>
        <Upload />
        {t("import")}
      </Button>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        data-testid="instrument-file"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (!file) return;
          create.mutate(import("@teachline/formats/instrument-file").then((reader) => reader.readInstrumentFile(file)));
          // Or choosing the same file again, once mended, would do nothing.
          target.value = "";
        }}
      />
      <Dialog open={create.isError} onClose={create.reset} title={t("notImported")}>
        <Notice tone="negative" data-testid="error">
          {error instanceof Refusal ? format.text(error.text) : errorText(error)}
        </Notice>
      </Dialog>
    </>
  );
}
