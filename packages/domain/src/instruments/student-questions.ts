import type { ChoiceItem, Section } from "../form/form";

const YEAR: ChoiceItem = {
  id: "year",
  type: "single",
  group: true,
  text: { en: "Your year of study", zh: "你所在的年级" },
  options: [
    { id: "first", text: { en: "First year", zh: "一年级" } },
    { id: "second", text: { en: "Second year", zh: "二年级" } },
    { id: "later", text: { en: "Third year or later", zh: "三年级及以上" } },
  ],
};

const ROUTE: ChoiceItem = {
  id: "route",
  type: "single",
  group: true,
  text: { en: "Where you came from before this college", zh: "你入学前的经历" },
  options: [
    { id: "general", text: { en: "A general school", zh: "普通中学" } },
    { id: "vocational", text: { en: "A vocational school", zh: "职业学校" } },
    { id: "other", text: { en: "Work, or somewhere else", zh: "工作或其他" } },
  ],
};

/** Few and broad options, so that each group is large enough to show. */
export const ABOUT_YOU: Section = {
  id: "about-you",
  title: { en: "About you (optional)", zh: "你的情况（选填）" },
  items: [YEAR, ROUTE],
};

export const NO_NAMES = {
  en: "Leave out names, and anything else that could show who you are.",
  zh: "请不要写姓名，也不要写能让人认出你的内容。",
};
