import { DIMENSIONS } from "../frameworks";
import type { InstrumentKind } from "../instrument";
import { KEYWORDS } from "../keywords";
import { checkKind } from "./check-kind";
import { checkStructure } from "./check-structure";
import { type Form, type Item, itemsOf, NOT_APPLICABLE, type NumberItem, type Tag } from "./form";
import { FORM_LIMITS as LIMITS } from "./form-limits";
import { type FormProblem, type Place, placedItems, problem, repeated } from "./form-problem";
import { isBlank, textsOf } from "./form-texts";

const TARGETS = new Set([...KEYWORDS, ...DIMENSIONS].map(({ id }) => id));

/** The answers that a later item can depend on. Numbers and text have none. */
export function conditionValues(item: Item): (number | string)[] {
  if (item.type !== "rating") return "options" in item ? item.options.map(({ id }) => id) : [];
  const points = item.scale.labels.map((_, at) => item.scale.min + at);
  return item.notApplicable ? [...points, NOT_APPLICABLE] : points;
}

function* sizeProblems(form: Form): Generator<FormProblem> {
  if (form.sections.length === 0) yield problem({}, "Add a section.", "请添加一个部分。");
  if (form.sections.length > LIMITS.sections) {
    yield problem({}, `A form has at most ${LIMITS.sections} sections.`, `量表最多包含 ${LIMITS.sections} 个部分。`);
  }
  if (itemsOf(form).length > LIMITS.items) {
    yield problem({}, `A form has at most ${LIMITS.items} items.`, `量表最多包含 ${LIMITS.items} 道题。`);
  }
  for (const [section, { items }] of form.sections.entries()) {
    if (items.length === 0)
      yield problem({ section }, "Add an item, or delete the section.", "请添加题目，或删除此部分。");
  }
}

function* textProblems(form: Form): Generator<FormProblem> {
  const [first = ""] = form.languages;
  for (const { text, place, name } of textsOf(form)) {
    if (isBlank(text)) yield problem(place, `${name.en} is empty.`, `${name.zh}尚未填写。`);
    else if (!text[first]?.trim()) {
      yield problem(
        place,
        `${name.en} is missing in the first language (${first}).`,
        `${name.zh}缺少第一语言（${first}）的文本。`,
      );
    }
    if (Object.values(text).some((wording) => wording.length > LIMITS.characters)) {
      yield problem(
        place,
        `${name.en} is longer than ${LIMITS.characters} characters.`,
        `${name.zh}超过了 ${LIMITS.characters} 个字符。`,
      );
    }
  }
}

function* weightProblems(weight: number, place: Place): Generator<FormProblem> {
  const { lowestWeight: low, highestWeight: high } = LIMITS;
  if (weight >= low && weight <= high) return;
  yield problem(
    place,
    `A weight is from ${low} to ${high}, not ${weight}.`,
    `权重须在 ${low} 到 ${high} 之间，不能是 ${weight}。`,
  );
}

function* tagProblems(tags: Tag[], place: Place): Generator<FormProblem> {
  if (tags.length > LIMITS.tags) {
    yield problem(place, `An item has at most ${LIMITS.tags} keywords.`, `每道题最多关联 ${LIMITS.tags} 个关键词。`);
  }
  for (const { keyword, weight } of tags) {
    if (!TARGETS.has(keyword))
      yield problem(place, `“${keyword}” is not a keyword or a dimension.`, `“${keyword}”不是关键词或维度。`);
    yield* weightProblems(weight, place);
  }
  for (const keyword of repeated(tags.map((tag) => tag.keyword))) {
    yield problem(place, `The keyword “${keyword}” is there twice.`, `关键词“${keyword}”重复。`);
  }
}

function* conditionProblems({ showIf }: Item, earlier: Map<string, Item>, place: Place): Generator<FormProblem> {
  if (!showIf) return;
  const source = earlier.get(showIf.item);
  const values = source ? conditionValues(source) : [];
  if (values.length === 0) {
    yield problem(
      place,
      "It can depend only on a rating or a choice that comes before it.",
      "显示条件只能依据排在此题之前的评分题或选择题。",
    );
  } else if (showIf.anyOf.length === 0) {
    yield problem(place, "Choose the answers that show this item.", "请选择在哪些回答下显示此题。");
  } else if (!showIf.anyOf.every((value) => values.includes(value))) {
    yield problem(
      place,
      "It depends on an answer that the earlier item does not offer.",
      "显示条件中的回答在前面那道题中不存在。",
    );
  }
}

function hasNoAnswer({ min = -Number.MAX_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER, whole }: NumberItem): boolean {
  return (whole ? Math.ceil(min) : min) > max;
}

function* itemProblems(form: Form): Generator<FormProblem> {
  const earlier = new Map<string, Item>();
  for (const { item, place } of placedItems(form)) {
    if ("options" in item && (item.options.length < 2 || item.options.length > LIMITS.options)) {
      yield problem(
        place,
        `A choice has 2 to ${LIMITS.options} options.`,
        `选择题须有 2 到 ${LIMITS.options} 个选项。`,
      );
    }
    if (item.type === "number" && hasNoAnswer(item)) {
      yield problem(place, "No answer fits between the lowest and the highest.", "最小值与最大值之间没有可填的数。");
    }
    if (item.type === "rating") yield* weightProblems(item.weight ?? 1, place);
    if ("tags" in item) yield* tagProblems(item.tags ?? [], place);
    yield* conditionProblems(item, earlier, place);
    earlier.set(item.id, item);
  }
}

/** Everything that stands between a form and publishing it, in reading order. A missing translation does not. */
export function checkForm(form: Form, kind: InstrumentKind): FormProblem[] {
  return [
    ...checkStructure(form),
    ...sizeProblems(form),
    ...textProblems(form),
    ...itemProblems(form),
    ...checkKind(form, kind),
  ].sort(({ place: a }, { place: b }) => (a.section ?? -1) - (b.section ?? -1) || (a.item ?? -1) - (b.item ?? -1));
}
