import { languageTag } from "@teachline/domain/form/check-structure";
import { Languages, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useId, useState } from "react";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { Dialog, DialogActions } from "@/ui/dialog";
import { Field, Input } from "@/ui/field";
import { Form } from "@/ui/form";
import { useNames } from "../use-names";
import { withoutLanguage } from "./edit-form";
import { useEditor } from "./editor-context";
import { IconButton } from "./part-actions";

const SUGGESTED = "en zh zh-Hant ar bo de es fr id it ja kk ko mn ms pt ru th ug vi".split(" ");

export function LanguagesDialog({ setLanguage }: { setLanguage: (language: string) => void }): ReactNode {
  const t = useTranslations("instruments.languages");
  const names = useNames();
  const { form, edit } = useEditor();
  const listId = useId();
  const [open, setOpen] = useState(false);
  const [unknown, setUnknown] = useState(false);
  const { languages } = form;

  function add(typed: string): void {
    const tag =
      SUGGESTED.find((each) => names.language(each).toLowerCase() === typed.toLowerCase()) ?? languageTag(typed);
    setUnknown(!tag);
    if (!tag) return;
    if (!languages.includes(tag)) edit({ ...form, languages: [...languages, tag] });
    setLanguage(tag);
    setOpen(false);
  }

  return (
    <>
      <Button variant="ghost" size="small" data-testid="languages" onClick={() => setOpen(true)}>
        <Languages />
        <span className="max-sm:sr-only">{t("label")}</span>
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} title={t("label")}>
        <p className="text-muted">{t("hint")}</p>
        <ul className="my-3">
          {languages.map((tag, at) => (
            <li key={tag} className="flex items-center gap-2 border-b py-1">
              <span className="grow font-medium">{names.language(tag)}</span>
              {at === 0 ? (
                <Badge tone="accent">{t("first")}</Badge>
              ) : (
                <Button
                  variant="ghost"
                  size="small"
                  onClick={() => edit({ ...form, languages: [...new Set([tag, ...languages])] })}
                >
                  {t("makeFirst")}
                </Button>
              )}
              <IconButton
                icon={Trash2}
                label={t("remove", { language: names.language(tag) })}
                action="remove-language"
                onClick={languages.length > 1 ? () => edit(withoutLanguage(form, tag)) : undefined}
              />
            </li>
          ))}
        </ul>
        <Form className="gap-0" onSubmit={(text) => add(text("language").trim())}>
          <Field label={t("add")} hint={t("addHint")} error={unknown && t("unknown")}>
            <Input
              name="language"
              list={listId}
              required
              autoComplete="off"
              data-autofocus
              data-testid="new-language"
            />
          </Field>
          <datalist id={listId}>
            {SUGGESTED.filter((tag) => !languages.includes(tag)).map((tag) => (
              <option key={tag} value={names.language(tag)} />
            ))}
          </datalist>
          <DialogActions>
            <Button type="submit" variant="primary" data-testid="add-language">
              {t("add")}
            </Button>
          </DialogActions>
        </Form>
      </Dialog>
    </>
  );
}
