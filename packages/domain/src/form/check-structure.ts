import { type Form, NOT_APPLICABLE } from "./form";
import { FORM_LIMITS } from "./form-limits";
import { type FormProblem, type Place, placedItems, problem, repeated } from "./form-problem";
import { textsOf } from "./form-texts";

/** The usual spelling of a language tag such as `zh-Hant`, or null if it is none. */
export function languageTag(text: string): string | null {
  try {
    const [tag = ""] = Intl.getCanonicalLocales(text);
    return /^[a-z]{2,3}(-|$)/.test(tag) && tag.length <= 35 ? tag : null;
  } catch {
    return null;
  }
}

function* languageProblems(form: Form): Generator<FormProblem> {
  if (form.languages.length === 0) yield problem({}, "Name at least one language.", "请至少指定一种语言。");
  for (const tag of form.languages) {
    const usual = languageTag(tag);
    if (!usual)
      yield problem({}, `“${tag}” is not a language tag such as “en” or “zh”.`, `“${tag}”不是“en”“zh”这样的语言代码。`);
    else if (usual !== tag)
      yield problem({}, `Write the language “${tag}” as “${usual}”.`, `请将语言代码“${tag}”写作“${usual}”。`);
  }
  for (const tag of repeated(form.languages))
    yield problem({}, `The language “${tag}” is listed twice.`, `语言“${tag}”重复。`);
  for (const { text, place, name } of textsOf(form)) {
    for (const tag of Object.keys(text).filter((key) => !form.languages.includes(key))) {
      yield problem(
        place,
        `${name.en} is written in “${tag}”, which is not one of the form's languages.`,
        `${name.zh}含有“${tag}”文本，但量表没有这种语言。`,
      );
    }
  }
}

/** Answers are kept in plain objects by id, so an id is nothing that every object already has. */
function* idProblems(found: { id: string; place: Place }[]): Generator<FormProblem> {
  const seen = new Set<string>();
  for (const { id, place } of found) {
    if (id === NOT_APPLICABLE || id in Object.prototype) {
      yield problem(place, `The id “${id}” is reserved.`, `标识“${id}”是保留字，不能使用。`);
    } else if (!/^[a-z\d][\w-]{0,63}$/i.test(id)) {
      yield problem(
        place,
        `The id “${id}” must be up to 64 of A-Z, a-z, 0-9, - and _, starting with a letter or a digit.`,
        `标识“${id}”只能由英文字母、数字、- 和 _ 组成，须以字母或数字开头，最长 64 个字符。`,
      );
    } else if (seen.has(id)) yield problem(place, `The id “${id}” is used twice.`, `标识“${id}”重复。`);
    seen.add(id);
  }
}

function* itemProblems(form: Form): Generator<FormProblem> {
  for (const { item, place } of placedItems(form)) {
    if ("options" in item) yield* idProblems(item.options.map(({ id }) => ({ id, place })));
    if (item.type !== "rating") continue;
    const { min, max, labels } = item.scale;
    const points = max - min + 1;
    const most = FORM_LIMITS.scalePoints;
    if (points < 2 || points > most || Math.abs(min) > 10) {
      yield problem(
        place,
        `A scale has 2 to ${most} points, and starts between -10 and 10.`,
        `等级须为 2 到 ${most} 个，起点在 -10 到 10 之间。`,
      );
      continue;
    }
    if (labels.length !== points) {
      yield problem(
        place,
        `A scale from ${min} to ${max} needs ${points} labels, not ${labels.length}.`,
        `${min} 到 ${max} 分需要 ${points} 个等级名称，现有 ${labels.length} 个。`,
      );
    }
    if (item.descriptors && item.descriptors.length !== points) {
      const { length } = item.descriptors;
      yield problem(
        place,
        `A scale from ${min} to ${max} needs ${points} descriptors, not ${length}.`,
        `${min} 到 ${max} 分需要 ${points} 条等级描述，现有 ${length} 条。`,
      );
    }
  }
}

/** What the editor could neither show nor mend, so that not even a draft may have it. */
export function checkStructure(form: Form): FormProblem[] {
  if (new TextEncoder().encode(JSON.stringify(form)).length > FORM_LIMITS.bytes) {
    const kilobytes = FORM_LIMITS.bytes / 1000;
    return [
      problem(
        {},
        `The form is larger than ${kilobytes} KB. Shorten or split it.`,
        `量表超过了 ${kilobytes} KB，请精简或拆分。`,
      ),
    ];
  }
  return [
    ...languageProblems(form),
    ...idProblems(form.sections.map(({ id }, section) => ({ id, place: { section } }))),
    ...idProblems(placedItems(form).map(({ item, place }) => ({ id: item.id, place }))),
    ...itemProblems(form),
  ];
}
