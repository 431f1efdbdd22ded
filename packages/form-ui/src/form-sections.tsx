import { answerProblem, answerTo } from "@teachline/domain/form/check-answers";
import { type Answers, type Form, type Item, textIn } from "@teachline/domain/form/form";
import { type ReactNode, useEffect, useRef } from "react";
import { shownSections, withAnswer } from "./answers";
import { sectionAnchor } from "./form-progress";
import { ItemField } from "./item-field";
import { type Languages, WORDS } from "./words";

type FormSectionsProps = Languages & {
  form: Form;
  answers: Answers;
  onChange: (answers: Answers) => void;
  /** How often sending was tried. From the first try on problems show, and each try moves the focus to the first. */
  tries?: number;
  /** Makes leaving an optional rating blank a choice with this name. */
  blankLabel?: string;
};

/** A form's introduction and its items, as skip logic shows them, in a card for each section. */
export function FormSections(props: FormSectionsProps): ReactNode {
  const { form, answers, onChange, tries = 0, blankLabel, language, locale } = props;
  const root = useRef<HTMLDivElement>(null);
  const sections = shownSections(form, answers);

  useEffect(() => {
    const first = tries > 0 ? root.current?.querySelector(".form-wrong") : null;
    first?.querySelector<HTMLElement>("input, textarea")?.focus({ preventScroll: true });
    first?.scrollIntoView({ block: "center" });
  }, [tries]);

  function problemOf(item: Item): string | undefined {
    return tries > 0 ? answerProblem(item, answerTo(answers, item.id))?.[locale] : undefined;
  }

  return (
    <div className="form-sections" ref={root}>
      {form.introduction && (
        <p className="form-introduction" lang={language}>
          {textIn(form.introduction, language)}
        </p>
      )}
      {sections.map((section, index) => {
        const title = textIn(section.title, language);
        const titled = title !== "" && (sections.length > 1 || title !== textIn(form.title, language));
        return (
          <div key={section.id} id={sectionAnchor(section)} className="form-section" tabIndex={-1}>
            {titled && (
              <div className="form-heading">
                <h2 lang={language}>{title}</h2>
                {sections.length > 1 && (
                  <p className="form-hint">{WORDS[locale].sectionNumber(index + 1, sections.length)}</p>
                )}
              </div>
            )}
            {section.items.map((item, at) => (
              <ItemField
                key={item.id}
                item={item}
                before={section.items[at - 1]}
                answer={Object.hasOwn(answers, item.id) ? answers[item.id] : undefined}
                onChange={(answer) => onChange(withAnswer(answers, item.id, answer))}
                problem={problemOf(item)}
                blankLabel={blankLabel}
                language={language}
                locale={locale}
              />
            ))}
          </div>
        );
      })}
    </div>
  );
}
