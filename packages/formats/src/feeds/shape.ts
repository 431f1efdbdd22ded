import type { Localized } from "@teachline/domain/locale";
import { shown } from "../faults";
import { badRequest } from "./feed-refusal";
import { MAX_NESTING } from "./limits";

// Checks of parsed JSON that copy nothing and stop at the first fault, where zod would list a million of them.

export type Check = (value: unknown) => Fault | undefined;
export type Fault = Localized & { path: string };
export type Fields = Record<string, unknown>;

export const fault = (en: string, zh: string): Fault => ({ en, zh, path: "" });
const within = (step: string, found: Fault): Fault => ({ ...found, path: `.${shown(step)}${found.path}` });

export const isObject = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function kind(passes: (value: unknown) => boolean, en: string, zh: string): Check {
  const failure = fault(`must be ${en}`, `必须是${zh}`);
  return (value) => (passes(value) ? undefined : failure);
}

export const textLike = (pattern: RegExp, en: string, zh: string): Check =>
  kind((value) => typeof value === "string" && pattern.test(value), en, zh);

export const oneOf = (...choices: string[]): Check =>
  kind((value) => choices.includes(value as string), choices.join(" or "), ` ${choices.join(" 或 ")}`);

export const text = kind((value) => typeof value === "string", "text", "文本");
export const number = kind(Number.isFinite, "a number", "数字");
export const boolean = kind((value) => typeof value === "boolean", "true or false", " true 或 false");
const anObject = kind(isObject, "an object", "对象");

export function listOf(item: Check): Check {
  return (value) => {
    if (!Array.isArray(value)) return fault("must be a list", "必须是数组");
    for (let index = 0; index < value.length; index++) {
      const found = item(value[index]);
      if (found) return within(String(index), found);
    }
  };
}

export function mapOf(key: Check, item: Check): Check {
  return (value) => {
    if (!isObject(value)) return anObject(value);
    for (const name in value) {
      const found = key(name) ?? item(value[name]);
      if (found) return within(name, found);
    }
  };
}

type ObjectRules<Value> = {
  required?: string[];
  /** Whether other properties may come too. */
  open?: boolean;
  /** A rule across the properties, once each has passed. */
  rule?: (value: Value) => Fault | undefined;
};

export function object<Value>(properties: Record<string, Check>, rules: ObjectRules<Value> = {}): Check {
  const { required = [], open = false, rule } = rules;
  const checks = new Map(Object.entries(properties));
  const other: Check = () => (open ? undefined : fault("is not a property that belongs here", "不是此处允许的属性"));
  return (value) => {
    if (!isObject(value)) return anObject(value);
    for (const name of required) if (value[name] === undefined) return within(name, fault("is missing", "缺失"));
    for (const name in value) {
      const found = (checks.get(name) ?? other)(value[name]);
      if (found) return within(name, found);
    }
    return rule?.(value as Value);
  };
}

function fits(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return levels > 0 && Object.values(value).every((inner) => fits(inner, levels - 1));
}

export const anyJson = kind(
  (value) => fits(value, MAX_NESTING),
  `nested no more than ${MAX_NESTING} levels deep`,
  `嵌套不超过 ${MAX_NESTING} 层的值`,
);

/** Refuses the request unless the value passes. `subject` names the value, as in "Statement 3". */
export function demand<Value>(check: Check, value: unknown, subject: () => Localized): Value {
  const found = check(value);
  if (!found) return value as Value;
  const [{ en, zh }, path] = [subject(), found.path.slice(1)];
  throw badRequest(`${en}${path && `: ${path}`} ${found.en}.`, `${zh}${path && `：${path} `}${found.zh}。`);
}
