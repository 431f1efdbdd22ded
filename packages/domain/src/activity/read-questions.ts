import type { Localized } from "../locale";
import { languageOf, OPTION_LETTERS, type Question, RATING_POINTS } from "./question";
import { splitOptions } from "./split-options";

export type PastedQuestion = { line: number; topic: string; question: Question };
export type PasteProblem = { line: number; text: Localized };

const NUMBERED = /^(?:第\s*|Q)?([0-9０-９]{1,3})\s*(题\s*[.．、:：]?|[.．、)）])(.*)$/i;
const TOPIC = /^(?:#+\s|(?:topic|主题|知识点|章节)\s*[:：])(.*)$/i;
/** Such as “一、单选题（每题 2 分）”. */
const HEADING = /^[一二三四五六七八九十]+\s*[、.．](.*)$/;
const ANSWER =
  /(?:【(?:正确|参考|标准)?答案】\s*[:：]?|(?:(?:正确|参考|标准)?答案|\b(?:(?:correct|right) answers?|answers?|ans))\s*[:：])/gi;
const EXPLANATION = /(?:【(?:答案)?解析】|(?:(?:答案)?解析|\bexplanation)\s*[:：])[\s\S]*/i;
/** Such as “……的是（ B ）。”, but not “P(B)”. */
const BRACKETED_ANSWER = /(?<![A-Za-z])[(（]\s*([A-JＡ-Ｊ]+|[√✓×✗对错])\s*[)）](?=[\s。.？?]*$)/;
const TYPE_TAG = /[[【(（]\s*(单选|多选|判断|简答|数字|评分)题?\s*[\]】)）]|\[(single|multiple|number|text|rating)\]/i;
const TRUE = /^(?:true|t|对|正确|是|√|✓)$/i;
const FALSE = /^(?:false|f|错|错误|否|×|✗|x)$/i;
const TRUE_FALSE = { en: ["True", "False"], zh: ["对", "错"] };

const TYPE_NAMES: [RegExp, Question["type"]][] = [
  [/多选|多项|multiple/i, "multiple"],
  [/单选|判断|single/i, "single"],
  [/数字|number/i, "number"],
  [/评分|rating/i, "rating"],
  [/简答|text/i, "text"],
];
const typeNamed = (name = ""): Question["type"] | undefined => TYPE_NAMES.find(([words]) => words.test(name))?.[1];

type Block = { line: number; topic: string; multiple: boolean; text: string };

/** Reads numbered questions as teachers type them. docs/class-activities.md states the format. */
export function readQuestions(pasted: string): { questions: PastedQuestion[]; problems: PasteProblem[] } {
  const { blocks, problems } = splitQuestions(pasted);
  const questions: PastedQuestion[] = [];
  for (const block of blocks) {
    const read = readQuestion(block);
    if ("type" in read) questions.push({ line: block.line, topic: block.topic, question: read });
    else problems.push({ line: block.line, text: read });
  }
  return { questions, problems: problems.sort((a, b) => a.line - b.line) };
}

function splitQuestions(pasted: string): { blocks: Block[]; problems: PasteProblem[] } {
  const blocks: Block[] = [];
  const problems: PasteProblem[] = [];
  let [topic, multiple, lastNumber] = ["", false, 0];
  let block: Block | undefined;
  for (const [index, untrimmed] of pasted.split(/\r\n?|\n/).entries()) {
    const [line, text] = [index + 1, untrimmed.trim()];
    const [newTopic, heading] = [TOPIC.exec(text)?.[1], HEADING.exec(text)?.[1]];
    const [, digits = "", mark, rest = ""] = NUMBERED.exec(text) ?? [];
    const number = Number(digits.normalize("NFKC"));
    // A line that begins "2.5 mm" is not question 2, unless question 2 is due.
    const decimal = mark === "." && /^\d/.test(rest) && number !== lastNumber + 1;
    if (newTopic !== undefined || heading !== undefined) {
      topic = newTopic?.trim() ?? topic;
      if (heading !== undefined) multiple = typeNamed(heading) === "multiple";
      block = undefined;
    } else if (mark && !decimal) {
      lastNumber = number;
      block = { line, topic, multiple, text: rest };
      blocks.push(block);
    } else if (block) block.text += `\n${text}`;
    else if (text) {
      block = { line, topic, multiple, text };
      problems.push({
        line,
        text: { en: "Begin each question with a number, such as “1.”", zh: "每道题请以题号开头，如“1.”。" },
      });
    }
  }
  return { blocks, problems };
}

function readQuestion(block: Block): Question | Localized {
  const whole = block.text.replace(EXPLANATION, "");
  const marks = [...whole.matchAll(ANSWER)];
  if (marks.length > 1) {
    return { en: "This has two answers. Is a question's number missing?", zh: "此题有两处答案，是否漏写了题号？" };
  }
  const [mark] = marks;
  const { stem, options, stray } = splitOptions(whole.slice(0, mark?.index));
  if (stray) {
    return {
      en: `Option ${stray} is out of order. Letter the options from A, up to J.`,
      zh: `选项 ${stray} 的顺序不对。选项须从 A 起依次排列，最多到 J。`,
    };
  }
  const tagged = typeNamed(TYPE_TAG.exec(stem)?.[0]);
  let text = stem.replace(TYPE_TAG, "").trim();
  let answer = mark ? whole.slice(mark.index + mark[0].length) : undefined;
  const bracketed = BRACKETED_ANSWER.exec(text)?.[1];
  if (answer === undefined && bracketed && (options.length > 0 || !/[A-JＡ-Ｊ]/.test(bracketed))) {
    answer = bracketed;
    text = text.replace(BRACKETED_ANSWER, languageOf(text) === "zh" ? "（ ）" : "( )");
  }
  if (!text) return { en: "The question has no text.", zh: "此题没有题干。" };
  if (options.length === 1) return { en: "Give at least two options.", zh: "请至少给出两个选项。" };
  if (options.includes("")) return { en: "One of the options is empty.", zh: "有一个选项是空的。" };
  const type = tagged ?? (block.multiple && options.length > 0 ? "multiple" : undefined);
  return withAnswer(type, text, options, answer?.normalize("NFKC").replace(/^[\s(]+|[\s).。]+$/g, ""));
}

function withAnswer(
  type: Question["type"] | undefined,
  text: string,
  options: string[],
  answer?: string,
): Question | Localized {
  const language = languageOf(text);
  const choice = type === undefined || type === "single" || type === "multiple";
  if (options.length === 0 && answer && choice && (TRUE.test(answer) || FALSE.test(answer))) {
    return { type: "single", text, options: TRUE_FALSE[language], correct: [TRUE.test(answer) ? 0 : 1] };
  }
  if (answer !== undefined && (!choice || options.length === 0)) {
    return {
      en: "Only a question with options (A. … B. …), or a true-or-false one, can have a right answer.",
      zh: "只有带选项（A. … B. …）的题和判断题可以设置答案。",
    };
  }
  if (type === "rating")
    return { type, text, options: options.length > 0 ? options : RATING_POINTS[language], correct: [] };
  if (options.length === 0) {
    if (type && choice) return { en: "Give the options as “A. … B. …”.", zh: "请按“A. … B. …”的格式给出选项。" };
    return { type: type ?? "text", text, options, correct: [] };
  }
  if (!choice) return { en: "A number or text question has no options.", zh: "数字题和简答题不能有选项。" };
  const letters = answer?.replace(/\band\b|[\s,、;/&和]/gi, "").toUpperCase();
  const correct = [...new Set(letters)].map((letter) => OPTION_LETTERS.slice(0, options.length).indexOf(letter)).sort();
  if (letters === "" || correct.includes(-1)) {
    const last = OPTION_LETTERS[options.length - 1];
    return {
      en: `The answer “${answer}” must be letters from A to ${last}.`,
      zh: `答案“${answer}”须为 A 到 ${last} 之间的字母。`,
    };
  }
  if (type === "single" && correct.length > 1) {
    return { en: "A single choice has only one right answer.", zh: "单选题只能有一个正确答案。" };
  }
  return { type: type ?? (correct.length > 1 ? "multiple" : "single"), text, options, correct };
}
