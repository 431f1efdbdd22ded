import type { InstrumentKind } from "../instrument";
import { type ChoiceItem, type Form, type Item, itemsOf } from "./form";
import { FEEDBACK_SCALE } from "./form-limits";
import { type FormProblem, type Place, placedItems, problem, repeated } from "./form-problem";

const EVERY_TYPE: Item["type"][] = ["rating", "single", "multiple", "number", "text"];

/** A quiz is marked by its key alone, and an interview's ratings are given to keywords and not to its questions. */
export function itemTypesOf(kind: InstrumentKind): Item["type"][] {
  if (kind === "quiz") return ["single", "multiple"];
  return kind === "interview" ? ["text"] : EVERY_TYPE;
}

function* quizProblems({ type, options, correct = [], tags }: ChoiceItem, place: Place): Generator<FormProblem> {
  if (correct.length === 0) yield problem(place, "Mark the right answer.", "请标出正确答案。");
  else if (repeated(correct).length > 0 || !correct.every((id) => options.some((option) => option.id === id))) {
    yield problem(
      place,
      "The right answers must be among the options, each once.",
      "正确答案须是现有的选项，且不能重复。",
    );
  } else if (type === "single" && correct.length > 1) {
    yield problem(place, "A single choice has one right answer.", "单选题只能有一个正确答案。");
  }
  if (!tags?.length) yield problem(place, "Add the keyword that this question tests.", "请添加此题考查的关键词。");
}

function* choiceProblems(item: ChoiceItem, place: Place, kind: InstrumentKind): Generator<FormProblem> {
  if (kind === "quiz") yield* quizProblems(item, place);
  else {
    if (item.correct) yield problem(place, "Only a quiz has right answers.", "只有测验才能设置正确答案。");
    if (item.tags?.length) {
      yield problem(place, "Outside a quiz, only ratings take keywords.", "除测验外，只有评分题可以关联关键词。");
    }
  }
  if (!item.group) return;
  if (kind !== "feedback" || item.type !== "single") {
    yield problem(
      place,
      "Only a single choice in student feedback can group students.",
      "只有评教问卷中的单选题可用于学生分组。",
    );
  } else if (item.required) {
    yield problem(place, "Students must be free not to say which group they are in.", "分组题须允许学生不作答。");
  }
}

function* itemProblems(form: Form, kind: InstrumentKind): Generator<FormProblem> {
  const groups = new Set(itemsOf(form).flatMap((item) => ("group" in item && item.group ? item.id : [])));
  for (const { item, place } of placedItems(form)) {
    if (!itemTypesOf(kind).includes(item.type)) {
      yield kind === "quiz"
        ? problem(place, "A quiz holds only single and multiple choices.", "测验只能包含单选题和多选题。")
        : problem(place, "An interview guide holds only text questions.", "访谈提纲只能包含文字题。");
    }
    if ("options" in item) yield* choiceProblems(item, place, kind);
    if (item.showIf && !hasSkipLogic(kind)) {
      yield problem(place, "This kind of instrument always shows every question.", "此类量表不支持跳题。");
    }
    if (kind !== "feedback") continue;
    const { min, max } = FEEDBACK_SCALE;
    if (item.type === "rating" && (item.scale.min !== min || item.scale.max !== max)) {
      yield problem(
        place,
        `Student feedback is rated from ${min} to ${max}.`,
        `评教问卷的评分须为 ${min} 到 ${max} 分。`,
      );
    }
    if (item.showIf && groups.has(item.showIf.item)) {
      yield problem(
        place,
        "An item cannot depend on a student's group: its results would give a small group away.",
        "不能根据学生分组跳题，否则该题的结果会暴露人数较少的分组。",
      );
    }
  }
}

/** Everyone who takes a quiz is marked on the same questions, and an interview has no choices to depend on. */
export function hasSkipLogic(kind: InstrumentKind): boolean {
  return kind !== "quiz" && kind !== "interview";
}

/** The rules that follow from what an instrument is for. */
export function checkKind(form: Form, kind: InstrumentKind): FormProblem[] {
  const problems = [...itemProblems(form, kind)];
  const ratings = itemsOf(form).filter((item) => item.type === "rating");
  if (kind === "feedback" && ratings.length === 0) {
    problems.push(problem({}, "Student feedback needs at least one rating.", "评教问卷至少需要一道评分题。"));
  }
  if (["self", "observation", "review"].includes(kind) && !ratings.some(({ tags }) => tags?.length)) {
    problems.push(
      problem(
        {},
        "At least one rating needs a keyword, or the answers give no evidence.",
        "至少要有一道评分题关联关键词，否则作答不会形成证据。",
      ),
    );
  }
  return problems;
}
