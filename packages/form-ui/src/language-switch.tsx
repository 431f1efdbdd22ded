import { type Form, type Text, textIn } from "@teachline/domain/form/form";
import { LOCALES, type Locale } from "@teachline/domain/locale";
import { type ReactNode, useId, useState } from "react";
import { Choice } from "./choice";
import { type Languages, WORDS } from "./words";

/** The language that a form's wording is shown in: the one chosen, or else its nearest to the page's. */
export function useFormLanguage(form: Form, locale: Locale): [language: string, choose: (language: string) => void] {
  const [chosen, choose] = useState(locale as string);
  const [chosenIn, setChosenIn] = useState(locale);
  if (chosenIn !== locale) {
    setChosenIn(locale);
    choose(locale);
  }
  const tags: Text = {};
  for (const tag of form.languages) tags[tag] = tag;
  return [textIn(tags, chosen) || locale, choose];
}

/** A language's name in itself. Older browsers cannot name languages, and none names a malformed tag. */
function ownName(tag: string): string {
  try {
    return new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  } catch {
    return tag;
  }
}

type LanguageSwitchProps = Languages & { form: Form; onChange: (language: string) => void };

/** Shows only for a form with a language that the page's own switch cannot reach. */
export function LanguageSwitch({ form, language, locale, onChange }: LanguageSwitchProps): ReactNode {
  const name = useId();
  if (form.languages.length < 2 || form.languages.every((tag) => LOCALES.some((known) => known === tag))) return null;
  return (
    <div role="radiogroup" aria-label={WORDS[locale].language} className="form-languages" data-testid="form-language">
      {form.languages.map((tag) => (
        <Choice key={tag} look="pill" name={name} value={tag} checked={tag === language} onChange={() => onChange(tag)}>
          <span lang={tag}>{ownName(tag)}</span>
        </Choice>
      ))}
    </div>
  );
}
