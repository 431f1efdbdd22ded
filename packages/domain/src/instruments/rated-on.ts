import type { RatingItem, Scale, Section } from "../form/form";

type Row = Omit<RatingItem, "type" | "scale" | "tags"> & { keyword?: string };

/** Sections whose items are all rated on one scale, each as evidence of at most one keyword. */
export function ratedOn(scale: Scale, sections: (Omit<Section, "items"> & { items: Row[] })[]): Section[] {
  return sections.map((section) => ({
    ...section,
    items: section.items.map(({ keyword, ...row }) => ({
      type: "rating",
      ...row,
      scale,
      ...(keyword && { tags: [{ keyword, weight: 1 }] }),
    })),
  }));
}
