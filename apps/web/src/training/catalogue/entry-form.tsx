import { useMutation } from "@tanstack/react-query";
import { LOCALES } from "@teachline/domain/locale";
import {
  ENTRY_KINDS,
  type EntryKind,
  TRAINING_LEVELS,
  TRAINING_LIMITS,
  type TrainingLevel,
} from "@teachline/domain/training";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { useSaved } from "@/api/use-saved";
import { KeywordListField } from "@/instruments/keyword-list-field";
import { Field, Input, Select, Textarea } from "@/ui/field";
import { Form } from "@/ui/form";
import { FormFooter } from "@/ui/form-footer";
import type { Entry } from "../use-training";

export function EntryForm({ entry, onDone }: { entry?: Entry; onDone: () => void }): ReactNode {
  const t = useTranslations("training");
  const save = useMutation(useTRPC().training.saveEntry.mutationOptions(useSaved(t("saved"), onDone)));
  const [keywords, setKeywords] = useState(entry?.keywords ?? []);

  function submit(text: (name: string) => string): void {
    const wording = (name: string) => ({ en: text(`${name}-en`), zh: text(`${name}-zh`) });
    save.mutate({
      id: entry?.id,
      code: text("code"),
      kind: text("kind") as EntryKind,
      level: text("level") as TrainingLevel,
      title: wording("title"),
      outline: wording("outline"),
      keywords,
      hours: Number(text("hours")),
      link: text("link").trim() || null,
      programme: text("programme").trim() || null,
    });
  }

  return (
    <Form onSubmit={submit}>
      <div className="grid gap-4 sm:grid-cols-2">
        {LOCALES.map((locale) => (
          <div key={locale} className="flex flex-col gap-4">
            <Field label={t(`form.title.${locale}`)}>
              <Input name={`title-${locale}`} maxLength={200} defaultValue={entry?.title[locale]} />
            </Field>
            <Field label={t(`form.outline.${locale}`)} hint={t("form.outlineHint")}>
              <Textarea
                name={`outline-${locale}`}
                rows={4}
                maxLength={TRAINING_LIMITS.outline}
                defaultValue={entry?.outline[locale]}
              />
            </Field>
          </div>
        ))}
      </div>
      <KeywordListField
        max={TRAINING_LIMITS.keywords}
        label={t("keywords.label")}
        value={keywords}
        onChange={setKeywords}
      />
      <div className="grid gap-4 sm:grid-cols-3">
        <Field label={t("record.kind")}>
          <Select name="kind" defaultValue={entry?.kind}>
            {ENTRY_KINDS.map((kind) => (
              <option key={kind} value={kind}>
                {t(`kinds.${kind}`)}
              </option>
            ))}
          </Select>
        </Field>
        <Field label={t("form.level")}>
          <Select name="level" defaultValue={entry?.level}>
            {TRAINING_LEVELS.map((level) => (
              <option key={level} value={level}>
                {t(`levels.${level}`)}
              </option>
            ))}
          </Select>
        </Field>
        <HoursField hours={entry?.hours} />
        <Field label={t("form.code")} hint={t("form.codeHint")}>
          <Input name="code" required readOnly={Boolean(entry)} maxLength={100} defaultValue={entry?.code} />
        </Field>
        <Field label={t("form.link")}>
          <Input name="link" type="url" maxLength={TRAINING_LIMITS.link} defaultValue={entry?.link ?? ""} />
        </Field>
        <Field label={t("form.programme")} hint={t("form.programmeHint")}>
          <Input name="programme" maxLength={200} defaultValue={entry?.programme ?? ""} />
        </Field>
      </div>
      <FormFooter mutation={save} onCancel={onDone} />
    </Form>
  );
}

export function HoursField({ hours }: { hours?: number }): ReactNode {
  return (
    <Field label={useTranslations("training")("hours")}>
      <Input name="hours" type="number" required min={0} max={TRAINING_LIMITS.hours} step="any" defaultValue={hours} />
    </Field>
  );
}
