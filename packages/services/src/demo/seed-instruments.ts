import type { Form, Scale } from "@teachline/domain/form/form";
import type { InstrumentKind } from "@teachline/domain/instrument";
import { LESSON_OBSERVATION } from "@teachline/domain/instruments";
import { OPERATOR } from "../access/actor";
import type { Context } from "../context";
import { createInstrument } from "../instrument/create-instrument";
import { openInstrument } from "../instrument/open-instrument";
import { publishInstrument } from "../instrument/publish-instrument";

const AGREEMENT: Scale = {
  min: 0,
  max: 4,
  labels: [
    { en: "Not at all", zh: "完全不符合", fr: "Pas du tout" },
    { en: "A little", zh: "不太符合", fr: "Un peu" },
    { en: "Partly", zh: "部分符合", fr: "En partie" },
    { en: "Mostly", zh: "比较符合", fr: "En grande partie" },
    { en: "Fully", zh: "完全符合", fr: "Tout à fait" },
  ],
};

const USED_SIMULATOR = { item: "simulator", anyOf: ["yes"] };

const WORKSHOP_FEEDBACK: Form = {
  languages: ["en", "zh", "fr"],
  title: { en: "Workshop feedback (simulated)", zh: "实训课评教（模拟）", fr: "Avis sur l'atelier (simulation)" },
  sections: [
    {
      id: "workshop",
      stage: "in-class",
      title: { en: "In the workshop", zh: "实训过程", fr: "À l'atelier" },
      items: [
        {
          id: "demonstration",
          type: "rating",
          scale: AGREEMENT,
          tags: [
            { keyword: "industry-software", weight: 2 },
            { keyword: "demonstration-videos", weight: 1 },
          ],
          text: {
            en: "I could follow each step of the demonstration.",
            zh: "示范的每一步我都能跟上。",
            fr: "J'ai pu suivre chaque étape de la démonstration.",
          },
        },
        {
          id: "simulator",
          type: "single",
          text: {
            en: "Did you practise in a simulator?",
            zh: "你用仿真软件练习过吗？",
            fr: "Avez-vous utilisé un simulateur ?",
          },
          options: [
            { id: "yes", text: { en: "Yes", zh: "用过", fr: "Oui" } },
            { id: "no", text: { en: "No", zh: "没用过", fr: "Non" } },
          ],
        },
        {
          id: "prepared",
          type: "rating",
          scale: AGREEMENT,
          showIf: USED_SIMULATOR,
          tags: [{ keyword: "workshop-simulation", weight: 1 }],
          text: {
            en: "The simulator prepared me for the real task.",
            zh: "仿真练习让我为实际操作做好了准备。",
            fr: "Le simulateur m'a aidé à préparer la tâche réelle.",
          },
        },
        {
          id: "stuck",
          type: "rating",
          scale: AGREEMENT,
          showIf: USED_SIMULATOR,
          reverse: true,
          notApplicable: true,
          tags: [{ keyword: "troubleshooting", weight: 1 }],
          text: {
            en: "We lost a lot of time when it went wrong.",
            zh: "软件出问题时耽误了很多时间。",
            fr: "Les pannes nous ont fait perdre beaucoup de temps.",
          },
        },
        {
          id: "change",
          type: "text",
          text: {
            en: "What would make the workshop better?",
            zh: "实训课还可以怎样改进？",
            fr: "Comment améliorer l'atelier ?",
          },
        },
      ],
    },
  ],
};

const SHORT_VISIT: Form = {
  languages: LESSON_OBSERVATION.languages,
  title: { en: "Short lesson visit (simulated)", zh: "随堂听课简表（模拟）" },
  sections: [
    ...LESSON_OBSERVATION.sections.map((section) => ({ ...section, items: section.items.slice(0, 1) })),
    {
      id: "class",
      title: { en: "The class", zh: "课堂情况" },
      items: [{ id: "present", type: "number", min: 0, whole: true, text: { en: "Students present" } }],
    },
  ],
};

/** One published instrument with skip logic and a third language, and a draft with a translation left to write. */
export async function seedInstruments(context: Context): Promise<void> {
  const create = (id: string, kind: InstrumentKind, form: Form) =>
    createInstrument(context, OPERATOR, { id, kind, form });
  const ref = await create("00000000-0000-4000-8000-000000000001", "feedback", WORKSHOP_FEEDBACK);
  const { stamp } = await openInstrument(context, OPERATOR, ref);
  await publishInstrument(context, OPERATOR, { ...ref, stamp });
  await create("00000000-0000-4000-8000-000000000002", "observation", SHORT_VISIT);
}
