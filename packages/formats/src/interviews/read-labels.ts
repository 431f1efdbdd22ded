import { cleanText } from "../values/clean-text";

/** What a document says of itself, the likeliest first. A transcript's `Teacher:` lines are among them. */
export type Labels = Record<"teacher" | "interviewer" | "date", string[]>;

const TOP_LINES = 30;
const MAX_VALUE_CHARS = 100;
const NAMES: Record<keyof Labels, string> = {
  interviewer: "interviewer|interviewed by|observer|访谈人员?|访谈者|采访人|听课人",
  teacher:
    "staff[ _]?(?:id|number)|teacher(?: name)?|interviewee|工号|被访谈?[人者]|受访(?:[人者]|教师)|访谈对象|教师(?:姓名)?|姓名",
  date: "(?:interview )?date(?: of interview)?|(?:访谈)?(?:日期|时间)",
};
const GROUPS = Object.entries(NAMES).map(([field, names]) => `(?<${field}>${names})`);
/** A label ends in a colon, or has a table's cell to itself. */
const LABEL = new RegExp(`(?<![\\p{L}\\d])(?:${GROUPS.join("|")})[* ]*(?:[:：|\\t]|$)`, "gimu");

/** Reads lines such as `Teacher: T001` or `访谈对象：T001　访谈人：T002` at the top of a document. */
export function readLabels(text: string): Labels {
  const top = text.split("\n").filter(Boolean).slice(0, TOP_LINES).join("\n");
  const labels: Labels = { teacher: [], interviewer: [], date: [] };
  const found = [...top.matchAll(LABEL)];
  for (const [at, { 0: label, index, groups = {} }] of found.entries()) {
    const [line = ""] = top
      .slice(index + label.length, found[at + 1]?.index)
      .replace(/^[\s*|]+/, "")
      .split("\n");
    const value = cleanText(line).replace(/[\s*|,;，；。]+$/, "");
    const field = (Object.keys(labels) as (keyof Labels)[]).find((name) => groups[name]);
    if (field && value && value.length <= MAX_VALUE_CHARS) labels[field].push(value);
  }
  return labels;
}

const DATE = /(?<!\d)((?:19|20)\d\d)(?:[-_.年](\d\d?)[-_.月](\d\d?)日?|(\d\d)(\d\d))(?!\d)/;
const MAX_NAME_WORDS = 4;

/** A file name's date, if it starts with the year, and each run of its other words, which may be a name or an id. */
export function readFileName(path: string): { date?: string; phrases: string[] } {
  const name = cleanText(path).replace(/^.*\/|\.\w{1,4}$/g, "");
  const [year, month, day] = DATE.exec(name)?.slice(1).filter(Boolean) ?? [];
  return {
    date: year && `${year}-${month}-${day}`,
    phrases: phrasesOf(name.replace(DATE, "_").replace(/访谈(?:记录)?/g, "_")),
  };
}

/** `Teacher Two (T2)` gives both the name and the id. A short number is more likely a count than an id. */
function phrasesOf(text: string): string[] {
  const parts = text.split(/[_,，、()（）[\]]+/).map((part) => part.trim());
  const runs = parts.flatMap((part) => {
    const words = part.split(/[\s-]+/);
    return words.flatMap((_, from) =>
      Array.from({ length: MAX_NAME_WORDS }, (_, more) => words.slice(from, from + more + 1).join(" ")),
    );
  });
  return [...new Set([...parts, ...runs])].filter((phrase) => !/^\d{0,2}$/.test(phrase));
}
