import { type Item, textIn } from "@teachline/domain/form/form";
import { type MouseEvent, type ReactNode, useId } from "react";
import { Choice } from "./choice";
import type { ControlProps } from "./control";
import { OptionsControl } from "./options-control";
import { RatingControl } from "./rating-control";
import { ScaleLegend } from "./scale-legend";
import { NumberControl, TextControl } from "./typed-controls";
import { WORDS } from "./words";

type ItemFieldProps = Omit<ControlProps<Item>, "id"> & { before?: Item; problem?: string; blankLabel?: string };

/** One item: its wording, its hint, the control for its type and what is wrong with its answer. */
export function ItemField({ item, before, problem, blankLabel, ...rest }: ItemFieldProps): ReactNode {
  const { answer, onChange, language, locale } = rest;
  const words = WORDS[locale];
  const id = useId();
  const control = { id, ...rest };
  const typed = item.type === "number" || item.type === "text";
  const described = { "aria-describedby": `${id}-help` };
  const aria = { ...described, "aria-invalid": Boolean(problem), "aria-required": item.required };
  const named = { "aria-labelledby": `${id}-text` };
  const group =
    item.type === "multiple" ? { role: "group", ...named, ...described } : { role: "radiogroup", ...named, ...aria };
  const offersBlank = blankLabel && item.type === "rating" && !item.required && !item.notApplicable;
  const clearable = !typed && item.type !== "multiple" && !offersBlank;
  const Wording = typed ? "label" : "p";

  function clear(event: MouseEvent): void {
    // The button is about to vanish, and would take the keyboard's place on the page with it.
    event.currentTarget.closest(".form-item")?.querySelector("input")?.focus({ preventScroll: true });
    onChange(undefined);
  }

  return (
    <div
      className={problem ? "form-item form-wrong" : "form-item"}
      data-testid={`item-${item.id}`}
      {...(!typed && group)}
    >
      <ScaleLegend item={item} before={before} language={language} />
      <Wording id={`${id}-text`} className="form-question" htmlFor={typed ? id : undefined}>
        <span lang={language}>{textIn(item.text, language)}</span>
        {item.required && <span className="form-required"> {words.required}</span>}
      </Wording>
      <div id={`${id}-help`}>
        {item.hint && (
          <p className="form-hint" lang={language}>
            {textIn(item.hint, language)}
          </p>
        )}
        {item.type === "multiple" && <p className="form-hint">{words.chooseAny}</p>}
        {item.type === "number" && item.min !== undefined && item.max !== undefined && (
          <p className="form-hint">{words.range(item.min, item.max)}</p>
        )}
        {problem && (
          <p className="form-problem" data-testid="problem">
            {problem}
          </p>
        )}
      </div>
      {item.type === "rating" && <RatingControl item={item} {...control} />}
      {(item.type === "single" || item.type === "multiple") && <OptionsControl item={item} {...control} />}
      {item.type === "number" && <NumberControl item={item} aria={aria} {...control} />}
      {item.type === "text" && <TextControl item={item} aria={aria} {...control} />}
      {offersBlank && (
        <Choice look="pill" name={id} value="" checked={answer === undefined} onChange={() => onChange(undefined)}>
          {blankLabel}
        </Choice>
      )}
      {clearable && (
        <button
          type="button"
          className="form-clear"
          data-testid="clear"
          disabled={answer === undefined}
          onClick={clear}
        >
          {words.clear}
        </button>
      )}
    </div>
  );
}
