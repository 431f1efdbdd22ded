import type { Locale } from "@teachline/domain/locale";
import type { Count } from "./answers";

const en = {
  sections: "Sections",
  sectionNumber: (number: number, total: number) => `Section ${number} of ${total}`,
  progress: ({ answered, total }: Count) => `${answered} of ${total} answered`,
  toFinish: "Go to the end",
  required: "Required",
  clear: "Clear",
  notApplicable: "Not applicable",
  chooseAny: "Choose all that apply.",
  range: (min: number, max: number) => `From ${min} to ${max}.`,
  charactersLeft: (count: number) => `Characters left: ${count}`,
  language: "Language of the questions",
  right: "Right",
  wrong: "Not right",
  noAnswer: "No answer",
};

const zh: typeof en = {
  sections: "各部分",
  sectionNumber: (number, total) => `第 ${number} 部分，共 ${total} 部分`,
  progress: ({ answered, total }) => `已填 ${answered} 项，共 ${total} 项`,
  toFinish: "跳到末尾",
  required: "必填",
  clear: "清除",
  notApplicable: "不适用",
  chooseAny: "可多选。",
  range: (min, max) => `范围：${min} 到 ${max}。`,
  charactersLeft: (count) => `还可输入 ${count} 个字符`,
  language: "题目语言",
  right: "正确",
  wrong: "错误",
  noAnswer: "未作答",
};

export const WORDS: Record<Locale, typeof en> = { en, zh };

/** `locale` is the language of the page around a form, and `language` that of the form's own wording. */
export type Languages = { locale: Locale; language: string };
