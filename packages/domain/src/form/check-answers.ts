import type { Localized } from "../locale";
import { Refusal } from "../refusal";
import {
  type Answer,
  type Answers,
  type Form,
  type Item,
  itemsOf,
  MAX_TEXT_LENGTH,
  NOT_APPLICABLE,
  textIn,
} from "./form";
import { storable } from "./storable";

export function answerTo(answers: Answers, itemId: string): Answer | undefined {
  const answer = Object.hasOwn(answers, itemId) ? answers[itemId] : undefined;
  const empty = typeof answer === "string" ? answer.trim() === "" : Array.isArray(answer) && answer.length === 0;
  return empty ? undefined : answer;
}

/** The items that skip logic shows. A hidden item's answer opens no other. */
export function shownItems(form: Pick<Form, "sections">, answers: Answers): Item[] {
  const shown = new Map<string, Item>();
  for (const item of itemsOf(form)) {
    const condition = item.showIf;
    const given = condition && shown.has(condition.item) ? [answerTo(answers, condition.item) ?? []].flat() : [];
    if (!condition || given.some((answer) => condition.anyOf.includes(answer))) shown.set(item.id, item);
  }
  return [...shown.values()];
}

/** What is wrong with an answer, worded to stand beside its item; null if nothing is. */
export function answerProblem(item: Item, answer: Answer | undefined): Localized | null {
  if (answer === undefined) return item.required ? { en: "This needs an answer.", zh: "此项必须填写。" } : null;
  switch (item.type) {
    case "rating": {
      const { min, max } = item.scale;
      if (answer === NOT_APPLICABLE && item.notApplicable) return null;
      if (typeof answer === "number" && Number.isInteger(answer) && answer >= min && answer <= max) return null;
      return {
        en: `The answer must be a whole number from ${min} to ${max}.`,
        zh: `分数须为 ${min} 到 ${max} 的整数。`,
      };
    }
    case "single":
    case "multiple": {
      const chosen = [answer].flat();
      const offered = item.options.filter((option) => chosen.includes(option.id));
      if (Array.isArray(answer) === (item.type === "multiple") && offered.length === chosen.length) return null;
      return { en: "Choose from the options.", zh: "请从选项中选择。" };
    }
    case "number": {
      const { min = -Number.MAX_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER } = item;
      if (typeof answer !== "number" || !Number.isFinite(answer)) return { en: "Enter a number.", zh: "请输入数字。" };
      if (item.whole && !Number.isInteger(answer)) return { en: "Enter a whole number.", zh: "请输入整数。" };
      if (answer < min) return { en: `Enter at least ${min}.`, zh: `不能小于 ${min}。` };
      return answer > max ? { en: `Enter at most ${max}.`, zh: `不能大于 ${max}。` } : null;
    }
    case "text":
      if (typeof answer === "string" && answer.length <= MAX_TEXT_LENGTH) return null;
      return { en: `Write at most ${MAX_TEXT_LENGTH} characters.`, zh: `请不要超过 ${MAX_TEXT_LENGTH} 个字符。` };
  }
}

/** One spelling for each answer, so that equal answers compare equal and none shows the order of someone's clicks. */
function tidy(answer: Answer): Answer {
  if (Array.isArray(answer)) return [...answer].sort();
  // Adding zero turns -0 into 0.
  return typeof answer === "string" ? storable(answer).trim() : answer + 0;
}

/** The answers to store: those of shown items, tidied. Refuses any that the form would not have let through. */
export function checkAnswers(form: Pick<Form, "sections">, answers: Answers): Answers {
  const known = new Set(itemsOf(form).map((item) => item.id));
  const unknown = Object.keys(answers).find((id) => !known.has(id));
  if (unknown !== undefined) {
    throw new Refusal("invalid", { en: `This form has no item “${unknown}”.`, zh: `此表没有“${unknown}”这一项。` });
  }
  const checked: Answers = {};
  for (const item of shownItems(form, answers)) {
    const answer = answerTo(answers, item.id);
    const problem = answerProblem(item, answer);
    if (problem) {
      throw new Refusal("invalid", {
        en: `“${textIn(item.text, "en")}”: ${problem.en}`,
        zh: `“${textIn(item.text, "zh")}”：${problem.zh}`,
      });
    }
    if (answer !== undefined) checked[item.id] = tidy(answer);
  }
  if (Object.keys(checked).length > 0) return checked;
  throw new Refusal("invalid", { en: "Answer at least one item.", zh: "请至少填写一项。" });
}
