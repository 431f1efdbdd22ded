import { INSTRUMENT_KINDS, type InstrumentKind } from "@teachline/domain/instrument";
import { Plus } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/ui/button";
import { Dialog, DialogActions } from "@/ui/dialog";
import { Field, Input, Select } from "@/ui/field";
import { Form } from "@/ui/form";
import { ErrorNotice } from "@/ui/notice";
import { blankForm } from "./editor/new-parts";
import { useCreateInstrument } from "./use-create-instrument";

export function NewInstrument(): ReactNode {
  const t = useTranslations("instruments");
  const locale = useLocale();
  const [open, setOpen] = useState(false);
  const [kind, setKind] = useState<InstrumentKind>("feedback");
  const create = useCreateInstrument();
  return (
    <>
      <Button variant="primary" data-testid="new-instrument" onClick={() => setOpen(true)}>
        <Plus />
        {t("new.title")}
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} title={t("new.title")}>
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
      </Dialog>
    </>
  );
}
