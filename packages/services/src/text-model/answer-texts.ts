import { invalid } from "@teachline/domain/refusal";
import { sumBy } from "@teachline/domain/sum-by";
import {
  CHARS_PER_CALL,
  MODEL_SIZES,
  type ModelLabel,
  TEXT_LIMITS,
  type TextAnswers,
  type TextInput,
  type TextTask,
} from "@teachline/domain/text-models";
import { z } from "zod";
import type { Context } from "../context";
import { chooseTextModel } from "./choose-text-model";
import { intoCalls } from "./into-calls";
import { type TextCaller, takeTurns } from "./take-turns";
import { labelOf, type TextInference } from "./text-inference";

const ratings = z.array(z.number().min(0).max(1)).max(TEXT_LIMITS.ratings).optional();

/** Texts are not trimmed, because offsets point into them. */
export const textsInput = z.strictObject({
  text: z.string().optional(),
  ratings,
  texts: z.array(z.union([z.string(), z.strictObject({ text: z.string(), ratings })])).optional(),
  model: z.enum(MODEL_SIZES).optional(),
});

type Texts = z.infer<typeof textsInput>;

export type Answering<Task extends TextTask, Answer> = {
  task: Task;
  caller: TextCaller;
  present(text: string, found: TextAnswers[Task]): Answer;
  /** Aborted when the caller has gone. */
  signal?: AbortSignal;
};

/** One result for each text, in order. A request too long for one call takes the bulk lane, a call at a time. */
export async function answerTexts<Task extends TextTask, Answer>(
  context: Context,
  inference: TextInference,
  input: Texts,
  { task, caller, present, signal }: Answering<Task, Answer>,
): Promise<{ model: ModelLabel; results: Answer[] }> {
  const texts = listTexts(input);
  checkLimits(texts);
  const model = await chooseTextModel(context, inference, task, input.model);
  const callChars = CHARS_PER_CALL[model.size];
  const lane = sumBy(texts, ({ text }) => text.length) > callChars ? "bulk" : "live";
  const results: Answer[] = [];
  await takeTurns(context, caller, async (inTurn) => {
    for (const call of intoCalls(texts, callChars)) {
      const found = await inTurn(() => {
        if (signal?.aborted) throw invalid("The request was given up.", "请求已取消。");
        return inference.readTexts(model, call, lane);
      });
      results.push(...call.map(({ text }, at) => present(text, found[at] as TextAnswers[Task])));
    }
  });
  return { model: labelOf(model), results };
}

function listTexts({ text, ratings, texts }: Texts): TextInput[] {
  if (text !== undefined && !texts) return [{ text, scores: ratings }];
  if (texts && text === undefined && !ratings) {
    return texts.map((one) => (typeof one === "string" ? { text: one } : { text: one.text, scores: one.ratings }));
  }
  throw invalid(
    "Give either “text” or “texts”. In “texts”, a text with ratings is {text, ratings}.",
    "请提供“text”或“texts”二者之一。在“texts”中，带评分的文本应写作 {text, ratings}。",
  );
}

function checkLimits(texts: TextInput[]): void {
  const { texts: maxTexts, textChars, totalChars } = TEXT_LIMITS;
  const shown = (count: number): string => count.toLocaleString("en");
  if (texts.length > maxTexts) {
    throw invalid(
      `A request takes ${shown(maxTexts)} texts at most, and this has ${shown(texts.length)}. Send them in parts.`,
      `每次请求最多 ${shown(maxTexts)} 条文本，本次有 ${shown(texts.length)} 条，请分批发送。`,
    );
  }
  const long = texts.findIndex(({ text }) => text.length > textChars);
  if (long >= 0) {
    throw invalid(
      `Text ${long + 1} is over the limit of ${shown(textChars)} characters. Send its paragraphs as texts of their own, or use the Documents page.`,
      `第 ${long + 1} 条文本超过了 ${shown(textChars)} 个字符的上限。请按段落分开发送，或使用“文档”页面。`,
    );
  }
  if (sumBy(texts, ({ text }) => text.length) > totalChars) {
    throw invalid(
      `The texts of a request may have ${shown(totalChars)} characters in all. Send them in parts.`,
      `每次请求的文本合计不能超过 ${shown(totalChars)} 个字符，请分批发送。`,
    );
  }
}
