import { type Item, type Scale, textIn } from "@teachline/domain/form/form";
import type { ReactNode } from "react";

/** The most points that stand side by side with their words in a wide form. */
const MAX_COLUMNS = 7;

export function lengthClass(scale: Scale): string {
  return scale.labels.length > MAX_COLUMNS ? "form-long" : "form-short";
}

function plainScale(item: Item | undefined): Scale | undefined {
  return item?.type === "rating" && !item.descriptors ? item.scale : undefined;
}

/**
 * Names every point where a run of items on one scale begins, since a row of numbers names only its ends.
 * A screen reader hears the names with the points.
 */
export function ScaleLegend({ item, before, language }: { item: Item; before?: Item; language: string }): ReactNode {
  const scale = plainScale(item);
  if (!scale || JSON.stringify(scale) === JSON.stringify(plainScale(before))) return null;
  const named = scale.labels
    .map((label, index) => ({ point: scale.min + index, word: textIn(label, language) }))
    .filter(({ point, word }) => word !== "" && word !== String(point));
  if (named.length <= 2) return null;
  return (
    <p className={`form-legend ${lengthClass(scale)}`} lang={language} aria-hidden="true">
      {named.map(({ point, word }) => (
        <span key={point}>
          {point} · {word}
        </span>
      ))}
    </p>
  );
}
