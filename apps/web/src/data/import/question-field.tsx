import type { Question } from "@teachline/domain/import-plan";
import { useTranslations } from "next-intl";
import type { ChangeEvent, ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { Input, Select } from "@/ui/field";
import { ChoiceField, type Controls } from "./choice-field";

const MAX_ANSWER_CHARS = 2000;

/** One of a format's own questions. */
export function QuestionField({ controls, question }: { controls: Controls; question: Question }): ReactNode {
  const t = useTranslations("data.reading");
  const format = useFormat();
  const { name, label, hint, input, choices = [] } = question;
  const control = {
    value: controls.choices.mapping.settings?.[name] ?? question.value ?? "",
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLSelectElement>) =>
      controls.onChange({ settings: { [name]: target.value } }),
    "data-testid": `import-question-${name}`,
  };
  return (
    <ChoiceField
      controls={controls}
      name={`settings.${name}`}
      label={format.text(label)}
      hint={hint && format.text(hint)}
    >
      {input === "choice" ? (
        <Select {...control}>
          {!choices.some(({ value }) => value === control.value) && (
            <option value={control.value}>{t("choose")}</option>
          )}
          {choices.map(({ value, label }) => (
            <option key={value} value={value}>
              {format.text(label)}
            </option>
          ))}
        </Select>
      ) : (
        <Input
          type={input}
          step="any"
          maxLength={MAX_ANSWER_CHARS}
          autoComplete="off"
          placeholder={question.value ?? undefined}
          {...control}
        />
      )}
    </ChoiceField>
  );
}
