import { answerTo, shownItems } from "@teachline/domain/form/check-answers";
import { type Answer, type Answers, type Form, type Item, textIn } from "@teachline/domain/form/form";
import type { ReactNode } from "react";
import { type Languages, WORDS } from "./words";

type GivenAnswersProps = Languages & {
  form: Form;
  answers: Answers;
  /** For a quiz: whether each question was answered rightly. */
  marks?: Record<string, boolean>;
};

/** The answered and the marked items of a form, to read. */
export function GivenAnswers({ form, answers, marks, ...languages }: GivenAnswersProps): ReactNode {
  const words = WORDS[languages.locale];
  return (
    <ul className="form-answers" data-testid="answers">
      {shownItems(form, answers).map((item) => {
        const answer = answerTo(answers, item.id);
        const mark = marks && Object.hasOwn(marks, item.id) ? marks[item.id] : undefined;
        if (answer === undefined && mark === undefined) return null;
        const { short, long } = answer === undefined ? { long: words.noAnswer } : spell(item, answer, languages);
        return (
          <li key={item.id} data-testid={`answer-${item.id}`}>
            <div lang={languages.language}>
              <p>{textIn(item.text, languages.language)}</p>
              {long && <p className={item.type === "rating" ? "form-hint" : "form-given"}>{long}</p>}
            </div>
            {short && <span className="form-badge">{short}</span>}
            {mark !== undefined && (
              <span className={`form-badge ${mark ? "form-right" : "form-missed"}`}>
                {mark ? words.right : words.wrong}
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** `short` stands beside the item and `long` beneath it. */
function spell(item: Item, answer: Answer, { language, locale }: Languages): { short?: string; long?: string } {
  switch (item.type) {
    case "rating": {
      if (typeof answer !== "number") return { short: WORDS[locale].notApplicable };
      const [label, descriptor] = [item.scale.labels, item.descriptors].map((texts) =>
        textIn(texts?.[answer - item.scale.min] ?? {}, language),
      );
      return { short: label ? `${answer} · ${label}` : String(answer), long: descriptor };
    }
    case "single":
    case "multiple": {
      const chosen = item.options.filter((option) => [answer].flat().includes(option.id));
      return { long: chosen.map((option) => textIn(option.text, language)).join("\n") };
    }
    case "number":
      return { short: String(answer) };
    case "text":
      return { long: String(answer) };
  }
}
