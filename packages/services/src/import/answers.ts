import type { Mapping, Question } from "@teachline/domain/import-plan";
import { shown, Unsettled } from "@teachline/formats/faults";
import { cleanText } from "@teachline/formats/values/clean-text";
import { z } from "zod";
import type { Ask } from "./format";

/** `unfit` is an answer of the user's that the question cannot take. */
export type Answer = { question: Question; remembered: boolean; unfit?: string };

type Settings = Mapping["settings"];

/** The user's answer, else a remembered one that still fits, else the default. */
export function answerTo(ask: Ask, required: boolean, given: Settings = {}, earlier: Settings = {}): Answer {
  const fits = (answer: string): boolean => {
    if (ask.input === "choice") return ask.choices?.some((choice) => choice.value === answer) ?? false;
    if (ask.input === "date") return z.iso.date().safeParse(answer).success;
    return ask.input === "text" || /^-?\d+(?:\.\d+)?$/.test(answer);
  };
  const answerIn = (settings: Record<string, string>): string | undefined => {
    const answer = Object.hasOwn(settings, ask.name) ? settings[ask.name] : undefined;
    if (answer === undefined || (ask.input === "choice" && fits(answer))) return answer;
    return cleanText(answer) || undefined;
  };
  const own = answerIn(given);
  if (own !== undefined && !fits(own)) {
    return { question: { ...ask, value: null, needed: true }, remembered: false, unfit: own };
  }
  const old = Object.hasOwn(given, ask.name) || ask.remember === false ? undefined : answerIn(earlier);
  const remembered = old !== undefined && fits(old);
  const value = own ?? (remembered ? old : ask.value) ?? null;
  return { question: { ...ask, value, needed: required && value === null }, remembered };
}

const MAX_NAMED = 5;

export function unanswered(answers: Answer[]): Unsettled {
  const lines = answers.slice(0, MAX_NAMED).map(({ question: { label, hint }, unfit }) => ({
    en: `${label.en.replace(/(?<![.?])$/, ".")}${unfit ? ` The answer cannot be "${shown(unfit)}".` : ""}${hint ? ` ${hint.en}` : ""}`,
    zh: `${label.zh.replace(/(?<![。？])$/, "。")}${unfit ? `不能填“${shown(unfit)}”。` : ""}${hint?.zh ?? ""}`,
  }));
  const count = answers.length;
  return new Unsettled(
    { choice: "settings", names: answers.map(({ question }) => question.name) },
    `The file needs ${count > 1 ? `${count} answers` : "an answer"}: ${lines.map((line) => line.en).join(" ")}`,
    `导入前还需确定 ${count} 项：${lines.map((line) => line.zh).join("")}`,
  );
}
