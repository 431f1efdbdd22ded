import { type ActivityKind, isMarked, STAGE_OF } from "@teachline/domain/activity/activity";
import { languageOf, type Question, toItem, wording } from "@teachline/domain/activity/question";
import type { Form } from "@teachline/domain/form/form";
import { Refusal } from "@teachline/domain/refusal";

/** What a task with nothing to ask asks, so that its participation can be counted. */
const HOW_FAR = {
  en: { text: "How much of this task have you done?", options: ["All of it", "Part of it"] },
  zh: { text: "这项任务你完成了多少？", options: ["全部完成", "完成了一部分"] },
};

const SECTION_TITLE = { en: "Questions", zh: "题目" };

type Wording = { title: string; instructions: string };

/** The activity's own copy of its questions, which later changes to the bank do not reach. */
export function freezeForm(kind: ActivityKind, { title, instructions }: Wording, questions: Question[]): Form {
  const language = languageOf([title, ...questions.map((question) => question.text)].join());
  const asked: Question[] =
    kind === "task" && questions.length === 0 ? [{ type: "single", ...HOW_FAR[language], correct: [] }] : questions;
  if (asked.length === 0) throw new Refusal("invalid", { en: "Add a question.", zh: "请至少添加一道题。" });
  const required = kind === "quiz" || asked.length === 1;
  const items = asked.map((question, index) => ({ ...toItem(question, `q${index + 1}`, language), required }));
  const unmarked = kind === "quiz" && items.find((item) => !isMarked(item));
  if (unmarked) {
    throw new Refusal("invalid", {
      en: `A quiz is marked automatically, and “${wording(unmarked.text)}” has no right answer.`,
      zh: `测验由系统自动判分，但“${wording(unmarked.text)}”没有正确答案。`,
    });
  }
  return {
    languages: [language],
    title: { [language]: title },
    ...(instructions && { introduction: { [language]: instructions } }),
    sections: [{ id: "questions", title: { [language]: SECTION_TITLE[language] }, stage: STAGE_OF[kind], items }],
  };
}
