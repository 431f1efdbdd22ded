import { NOT_APPLICABLE, type RatingItem, textIn } from "@teachline/domain/form/form";
import type { ReactNode } from "react";
import { Choice } from "./choice";
import type { ControlProps } from "./control";
import { lengthClass } from "./scale-legend";
import { WORDS } from "./words";

/** A rubric lists its descriptors. A plain scale is one row of numbers on a phone, with its words beneath. */
export function RatingControl({ item, id, answer, onChange, language, locale }: ControlProps<RatingItem>): ReactNode {
  const { min, max, labels } = item.scale;
  const words = labels.map((label) => textIn(label, language));
  const chosen = typeof answer === "number" ? words[answer - min] : undefined;
  const width = lengthClass(item.scale);
  return (
    <>
      <div className={`${item.descriptors ? "form-rubric" : "form-scale"} ${width}`} lang={language}>
        {words.map((word, index) => {
          const point = min + index;
          const descriptor = item.descriptors?.[index];
          return (
            <Choice
              key={point}
              name={id}
              value={point}
              point={point}
              checked={point === answer}
              onChange={() => onChange(point)}
            >
              {descriptor && <span className="form-level">{word} </span>}
              {descriptor ? textIn(descriptor, language) : word}
            </Choice>
          );
        })}
      </div>
      {!item.descriptors && (
        <p className={`form-ends ${width}`} lang={language} aria-hidden="true">
          {chosen ? (
            <strong>
              {answer} · {chosen}
            </strong>
          ) : (
            <>
              <span>
                {min} · {words[0]}
              </span>
              <span>
                {max} · {words[words.length - 1]}
              </span>
            </>
          )}
        </p>
      )}
      {item.notApplicable && (
        <Choice
          look="pill"
          name={id}
          value={NOT_APPLICABLE}
          checked={answer === NOT_APPLICABLE}
          onChange={() => onChange(NOT_APPLICABLE)}
        >
          {WORDS[locale].notApplicable}
        </Choice>
      )}
    </>
  );
}
