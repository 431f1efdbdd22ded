import type { z } from "zod";
import type { Localized } from "../locale";
import { Refusal } from "../refusal";
import { describeProblem, type Place } from "./form-problem";
import { kindAndFormSchema } from "./form-schema";

const EXPECTED: Record<string, Localized> = {
  string: { en: "text in quotes", zh: "带引号的文本" },
  number: { en: "a number without quotes", zh: "不带引号的数字" },
  int: { en: "a whole number", zh: "整数" },
  boolean: { en: "true or false", zh: "布尔值 true 或 false" },
  array: { en: "a list", zh: "列表" },
  object: { en: "an object", zh: "对象" },
  record: { en: 'wording by language, such as {"en": "…"}', zh: '按语言给出的文本，如 {"zh": "…"}' },
};

function fault(issue: z.core.$ZodIssue): Localized {
  if (issue.code === "unrecognized_keys") {
    return { en: `has an unknown field “${issue.keys[0]}”`, zh: `含有未知字段“${issue.keys[0]}”` };
  }
  const choices = issue.code === "invalid_value" ? issue.values : "options" in issue && issue.options;
  if (Array.isArray(choices))
    return { en: `must be one of ${choices.join(", ")}`, zh: `须为 ${choices.join("、")} 之一` };
  if (issue.input === undefined) return { en: "is missing", zh: "缺失" };
  const expected = issue.code === "invalid_type" && EXPECTED[issue.expected];
  if (expected) return { en: `must be ${expected.en}`, zh: `须为${expected.zh}` };
  return issue.code === "too_big"
    ? { en: "is too long or too large", zh: "过长或过大" }
    : { en: "is not valid", zh: "无效" };
}

/** Refuses anything of another shape, naming the item and the field. */
export function readKindAndForm(value: unknown): z.infer<typeof kindAndFormSchema> {
  const { data, error } = kindAndFormSchema.safeParse(value, { reportInput: true });
  if (data) return data;
  // A misspelt field is also a missing one, and the spelling is the better clue.
  const issue = (error.issues.find(({ code }) => code === "unrecognized_keys") ?? error.issues[0]) as z.core.$ZodIssue;
  const [, , section, , item] = issue.path;
  const place: Place =
    typeof section === "number" ? { section, item: typeof item === "number" ? item : undefined } : {};
  const path = issue.path
    .map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`))
    .join("")
    .slice(1);
  const { en, zh } = fault(issue);
  const text = { en: `${path || "The file"} ${en}.`, zh: `${path ? `${path} ` : "文件"}${zh}。` };
  throw new Refusal("invalid", describeProblem({ place, text }));
}
