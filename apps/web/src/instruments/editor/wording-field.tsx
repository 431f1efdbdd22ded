import { type Text, textIn } from "@teachline/domain/form/form";
import { FORM_LIMITS } from "@teachline/domain/form/form-limits";
import type { ReactNode } from "react";
import { Field, Textarea } from "@/ui/field";
import { reworded } from "./edit-form";
import { useEditor } from "./editor-context";

type WordingFieldProps = {
  label: string;
  /** In a row whose place says what it is. */
  unlabelled?: boolean;
  optional?: boolean;
  testId: string;
  text: Text | undefined;
  onChange: (text: Text) => void;
};

/** A text in the language being written, with the first language under it as a guide. */
export function WordingField({
  label,
  unlabelled,
  optional,
  testId,
  text = {},
  onChange,
}: WordingFieldProps): ReactNode {
  const { form, language } = useEditor();
  const [first = language] = form.languages;
  const value = text[language] ?? "";
  const guide = language === first && value ? "" : textIn(reworded(text, language, ""), first);
  return (
    <Field className={unlabelled ? "grow basis-40 [&>label]:sr-only" : "grow basis-auto"} label={label} hint={guide}>
      <Textarea
        rows={1}
        lang={language}
        dir="auto"
        maxLength={FORM_LIMITS.characters}
        className="field-sizing-content resize-none"
        data-testid={testId}
        data-unwritten={(!value.trim() && (!optional || guide !== "")) || undefined}
        value={value}
        onChange={(event) => onChange(reworded(text, language, event.target.value))}
      />
    </Field>
  );
}
