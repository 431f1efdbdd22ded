import type { SubmissionKind } from "./assessment";
import type { Item, Section, Text } from "./form/form";
import type { Instrument } from "./instrument";
import { ratedOn } from "./instruments/rated-on";
import { scaleFrom } from "./instruments/scales";
import { targetName } from "./targets";

const OF_WORK: Text[] = [
  { en: "Attempted, with faults that get in students' way", zh: "有所尝试，但存在妨碍学生学习的问题" },
  { en: "Follows a template, and works in part", zh: "套用模板，部分达到效果" },
  { en: "The teacher's own sound work, fit for its purpose", zh: "独立完成，质量可靠，符合教学需要" },
  { en: "Skilfully adapted to these students and this subject", zh: "运用娴熟，贴合学情和专业特点" },
  { en: "A model from which colleagues could learn", zh: "可作为范例供同事学习" },
];

const OF_CERTIFICATE: Text[] = [
  { en: "Assessed on first steps only", zh: "只考核了入门内容" },
  { en: "Assessed on the basics, with guidance", zh: "考核了在指导下完成的基本内容" },
  { en: "Assessed on independent use", zh: "考核了独立运用的能力" },
  { en: "Assessed on advanced use in their own teaching", zh: "考核了在本人教学中的深入运用" },
  { en: "Assessed as able to train or examine others", zh: "经考核，具备培训或考评他人的资格" },
];

/** Stands in where the reviewer uses no rubric. */
export const NO_RUBRIC: Instrument = {
  id: "claimed-keywords",
  version: 1,
  kind: "review",
  languages: ["en", "zh"],
  title: { en: "Skills shown", zh: "所体现的能力" },
  sections: [],
};

/** No published item's id holds a colon. */
export const claimedItemId = (keyword: string): string => `claimed:${keyword}`;

const mayNotApply = (item: Item): Item => (item.type === "rating" ? { ...item, notApplicable: true } : item);

/** What a reviewer fills in: a row for each keyword that the teacher claims, then the rubric. Any row may not apply. */
export function reviewForm(rubric: Instrument, claim: { kind: SubmissionKind; keywords: string[] }): Instrument {
  const descriptors = claim.kind === "certificate" ? OF_CERTIFICATE : OF_WORK;
  const rows = claim.keywords.map((keyword) => ({
    id: claimedItemId(keyword),
    keyword,
    text: targetName(keyword),
    required: true,
    descriptors,
  }));
  const claimed = ratedOn(scaleFrom(1, "quality"), [{ id: claimedItemId(""), title: NO_RUBRIC.title, items: rows }]);
  const sections = [...claimed, ...rubric.sections].map(
    (section): Section => ({ ...section, items: section.items.map(mayNotApply) }),
  );
  return { ...rubric, sections };
}
