import type { Database } from "@teachline/db/connect";
import type { Form, Item } from "@teachline/domain/form/form";
import { groupBy } from "@teachline/domain/group-by";
import type { Instrument } from "@teachline/domain/instrument";
import { targetName } from "@teachline/domain/targets";
import type { Plan } from "@teachline/formats/surveys/plan-survey";
import { GRADES, storeImportedInstrument } from "../imported-instrument";

export const INSTRUMENT_KIND = { questionnaire: "self", feedback: "feedback", scores: "observation" } as const;

const TITLES = {
  self: { en: "Imported self-assessment", zh: "导入的自评问卷" },
  feedback: { en: "Imported student feedback", zh: "导入的学生评教" },
};
const OTHER = { en: "Other questions", zh: "其他题目" };

/** The chosen instrument or, if the file has questions or scales of its own, a form with those as well. */
export async function surveyInstrument(tx: Database, plan: Plan, kind: "self" | "feedback"): Promise<Instrument> {
  const { instrument, bindings } = plan;
  const onGrades = (item: Item): Item =>
    kind === "feedback" && item.type === "rating" ? { ...item, scale: GRADES } : item;
  const own = new Map(bindings.filter(({ isOwn }) => isOwn).map(({ item }) => [item.id, onGrades(item)]));
  if (instrument && own.size === 0) return instrument;
  const sections = (instrument?.sections ?? []).map((section) => ({
    ...section,
    items: section.items.map((item) => {
      const rescaled = own.get(item.id);
      own.delete(item.id);
      return rescaled ?? item;
    }),
  }));
  for (const [keyword, items] of groupBy(own.values(), (item) =>
    "tags" in item ? item.tags?.[0]?.keyword : undefined,
  )) {
    sections.push({ id: `own-${keyword ?? "other"}`, title: keyword ? targetName(keyword) : OTHER, items });
  }
  const form: Form = { languages: instrument?.languages ?? ["en", "zh"], title: TITLES[kind], sections };
  return storeImportedInstrument(tx, kind, form, [kind, JSON.stringify(form)]);
}
