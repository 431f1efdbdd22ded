import { INSTRUMENT_KINDS, type InstrumentKind } from "@teachline/domain/instrument";
import { Plus } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/ui/button";
import { DialogActions } from "@/ui/dialog";
import { DialogButton } from "@/ui/dialog-button";
import { Field, Input, Select } from "@/ui/field";
import { Form } from "@/ui/form";
import { ErrorNotice } from "@/ui/notice";
import { blankForm } from "./editor/new-parts";
import { useCreateInstrument } from "./use-create-instrument";

export function NewInstrument(): ReactNode {
  const t = useTranslations("instruments");
  const locale = useLocale();
  const [kind, setKind] = useState<InstrumentKind>("feedback");
  const create = useCreateInstrument();
  return (
    <DialogButton variant="primary" size="medium" icon={<Plus />} label={t("new.title")} data-testid="new-instrument">
      {() => (
        <Form onSubmit={(text) => create.mutate({ kind, form: blankForm(kind, locale, text("title")) })}>
          <Field label={t("editor.title")}>
            <Input name="title" required maxLength={200} data-autofocus data-testid="new-title" />
          </Field>
          <Field label={t("new.kind")} hint={t(`kindHints.${kind}`)}>
            <Select
              value={kind}
              data-testid="new-kind"
              onChange={(event) => setKind(event.target.value as InstrumentKind)}
            >
              {INSTRUMENT_KINDS.map((each) => (
                <option key={each} value={each}>
                  {t(`kinds.${each}`)}
                </option>
              ))}
            </Select>
          </Field>
          <ErrorNotice error={create.error} />
          <DialogActions>
            <Button type="submit" variant="primary" pending={create.isPending || create.isSuccess} data-testid="create">
              {t("new.create")}
            </Button>
          </DialogActions>
        </Form>
      )}
    </DialogButton>
  );
}
