import type { Answers, Form } from "@teachline/domain/form/form";
import { FormSections } from "@teachline/form-ui/form-sections";
import { useFormLanguage } from "@teachline/form-ui/language-switch";
import { useLocale } from "next-intl";
import type { ReactNode } from "react";

type FormFieldsProps = {
  form: Form;
  answers: Answers;
  onChange: (answers: Answers) => void;
  /** One of the form's languages; by default its nearest to the page's. */
  language?: string;
  /** How often sending was tried. From the first try on problems show, and each try moves the focus to the first. */
  tries?: number;
};

/** Only a form's items, for a preview or for a page that sends the answers its own way. */
export function FormFields({ language, ...rest }: FormFieldsProps): ReactNode {
  const locale = useLocale();
  const [nearest] = useFormLanguage(rest.form, locale);
  return <FormSections {...rest} language={language ?? nearest} locale={locale} />;
}
