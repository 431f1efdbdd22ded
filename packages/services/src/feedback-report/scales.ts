import type { Form, RatingItem, Section } from "@teachline/domain/form/form";

export const TOP_GRADE = 4;

export function ratingItems(...sections: Section[]): RatingItem[] {
  return sections.flatMap((section) => section.items.filter((item) => item.type === "rating"));
}

/** The sections that have ratings. */
export function indicatorsOf(form: Form): Section[] {
  return form.sections.filter((section) => ratingItems(section).length > 0);
}

export function weightOf(item: RatingItem): number {
  return item.weight ?? 1;
}
