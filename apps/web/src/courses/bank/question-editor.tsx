import { OPTION_LETTERS, QUESTION_TYPES, type Question, RATING_POINTS } from "@teachline/domain/activity/question";
import clsx from "clsx";
import { Check } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import type { KeyboardEvent, ReactNode } from "react";
import { Button } from "@/ui/button";
import { Field, Input, Textarea } from "@/ui/field";
import { Segmented } from "@/ui/segmented";
import { BLANK_QUESTION } from "./draft-question";

type QuestionEditorProps = { question: Question; onChange: (question: Question) => void };

export function QuestionEditor({ question, onChange }: QuestionEditorProps): ReactNode {
  const t = useTranslations("courses.question");
  const points = RATING_POINTS[useLocale()];
  const { type, text, options, correct } = question;
  const rating = type === "rating";
  // There is always an empty row to type the next option into.
  const rows = options.at(-1) && options.length < OPTION_LETTERS.length ? [...options, ""] : options;
  const names = rows.map((_, index) => (rating ? String(index + 1) : OPTION_LETTERS.charAt(index)));

  function setType(next: Question["type"]): void {
    const untouched = options === points || !options.some(Boolean);
    const fresh = next === "rating" ? points : BLANK_QUESTION.options;
    onChange({
      type: next,
      text,
      options: untouched ? fresh : options,
      correct: next === "single" ? correct.slice(0, 1) : correct,
    });
  }

  function toggleRight(index: number): void {
    const others = type === "single" ? [] : correct.filter((one) => one !== index);
    onChange({ ...question, correct: correct.includes(index) ? others : [...others, index] });
  }

  return (
    <div className="flex flex-col gap-4">
      <Segmented
        label={t("type")}
        testId="question-type"
        options={QUESTION_TYPES.map((value) => ({ value, label: t(`types.${value}`) }))}
        value={type}
        onChange={setType}
      />
      <Field label={t("text")}>
        <Textarea
          required
          rows={2}
          maxLength={1000}
          value={text}
          data-autofocus
          data-testid="question-text"
          onChange={(event) => onChange({ ...question, text: event.target.value })}
        />
      </Field>
      {type !== "number" && type !== "text" && (
        <fieldset className="flex min-w-0 flex-col gap-2">
          <legend className="mb-1.5 font-medium">{t(rating ? "points" : "options")}</legend>
          {names.map((name, index) => (
            <div key={name} className="flex items-center gap-2">
              <span className="w-5 shrink-0 text-center font-medium text-muted">{name}</span>
              <Input
                aria-label={t("option", { name })}
                maxLength={300}
                autoComplete="off"
                value={rows[index]}
                data-testid={`option-${name}`}
                onChange={(event) => onChange({ ...question, options: rows.with(index, event.target.value) })}
                onKeyDown={enterMovesOn}
              />
              {!rating && (
                <Button
                  size="icon"
                  aria-label={t("isRight", { name })}
                  title={t("isRight", { name })}
                  aria-pressed={correct.includes(index)}
                  data-testid={`right-${name}`}
                  className={clsx(correct.includes(index) ? "bg-positive! text-surface!" : "text-line-strong!")}
                  onClick={() => toggleRight(index)}
                >
                  <Check />
                </Button>
              )}
            </div>
          ))}
          {!rating && <p className="text-muted text-xs">{t("optionsHint")}</p>}
        </fieldset>
      )}
    </div>
  );
}

/** In an empty option Enter still sends the form. While an input method is composing, it belongs to that. */
function enterMovesOn(event: KeyboardEvent<HTMLInputElement>): void {
  if (event.key !== "Enter" || event.nativeEvent.isComposing || !event.currentTarget.value) return;
  event.preventDefault();
  event.currentTarget.parentElement?.nextElementSibling?.querySelector("input")?.focus();
}
