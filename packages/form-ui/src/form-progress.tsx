import { type Answers, type Form, itemsOf, type Section, textIn } from "@teachline/domain/form/form";
import type { ReactNode } from "react";
import { countAnswers, shownSections } from "./answers";
import { type Languages, WORDS } from "./words";

/** The id to give whatever holds the button that sends the form. */
export const FINISH_ANCHOR = "finish";

export function sectionAnchor(section: Section): string {
  return `section-${section.id}`;
}

/** Not a link, because the students' page keeps its key in the fragment. */
function goTo(anchor: string): void {
  const target = document.getElementById(anchor);
  target?.focus({ preventScroll: true });
  target?.scrollIntoView();
}

/** Stays at the top of the screen, with a bar for each section that fills as it is answered and leads to it. */
export function FormProgress(props: Languages & { form: Form; answers: Answers }): ReactNode {
  const { form, answers, language, locale } = props;
  const words = WORDS[locale];
  const sections = shownSections(form, answers);
  return (
    <nav aria-label={words.sections} className="form-progress">
      <div className="form-count">
        <p data-testid="progress">{words.progress(countAnswers(itemsOf({ sections }), answers))}</p>
        <button type="button" onClick={() => goTo(FINISH_ANCHOR)}>
          {words.toFinish}
        </button>
      </div>
      <ol>
        {sections.map((section) => {
          const count = countAnswers(section.items, answers);
          const title = textIn(section.title, language);
          return (
            <li key={section.id}>
              <button type="button" title={title} onClick={() => goTo(sectionAnchor(section))}>
                <span className="form-bar">
                  <span style={{ width: `${(100 * count.answered) / count.total}%` }} />
                </span>
                <span className="form-bar-title" lang={language}>
                  {title}{" "}
                </span>
                <span className="form-unseen">{words.progress(count)}</span>
              </button>
            </li>
          );
        })}
      </ol>
    </nav>
  );
}
