import { endsSentence } from "./lines";

export type Heading = {
  title: string;
  /** Headings of one kind, such as 章 or "unit", are siblings. */
  kind: string;
  /** A heading never lies under one of a higher tier. Within a tier, the kind that comes first is the outer. */
  tier: number;
  /** The number of Markdown's marks. */
  marks?: number;
  /** Set when the line holds only a number, such as "Chapter 3". */
  isBare?: boolean;
};

const TIERS = [
  "编 篇 部分 卷 part",
  "章 单元 模块 项目 专题 学习情境 情境 学习单元 chapter unit module project",
  "课 讲 周 lesson lecture week",
  "节 课时 任务 学习任务 工作任务 section task",
].map((kinds) => kinds.split(" "));
const MINOR_TIER = 3;
const APART = "apart";

const NUMBER = "[一二三四五六七八九十百零〇两\\d０-９]{1,5}";
const ENGLISH_NUMBER =
  "\\d{1,3}|[ivx]{1,6}|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|twenty";
const NAMED = [
  new RegExp(`^第 ?${NUMBER} ?(单元|部分|课时|[编篇卷章讲周]|课(?!堂)|节(?!课))(.*)$`),
  /^(模块|项目|专题|(?:学习)?(?:情境|单元)|(?:学习|工作)?任务) ?(?:[一二三四五六七八九十]{1,3}(?![般定旦直些个共])|\d{1,2}(?:[.-]\d{1,2})?(?!\d))(.*)$/,
  new RegExp(
    `^(part|chapter|unit|module|project|lesson|lecture|week|section|task) (?:${ENGLISH_NUMBER})(?:\\.\\d{1,2})?\\b(.*)$`,
    "i",
  ),
];
const DECIMAL = /^(\d{1,2}(?:\.\d{1,2}){1,3})\.?(?: \p{Lu}| ?\p{Script=Han})/u;
const STANDS_APART =
  /^(?:前 ?言|序 ?言|绪 ?论|导 ?言|后 ?记|参考文献|附 ?录(?: ?[A-Z\d一二三四五六](?: .*)?)?|preface|foreword|references|bibliography|appendix(?: [a-z\d]\b.*)?)$/i;
const MAX_TITLE_CHARS = { chinese: 45, other: 100, marked: 200 };

/** The heading that this line would be, by its own look. */
export function readHeading(text: string): Heading | null {
  const marks = /^#{1,6}(?= )/.exec(text)?.[0].length;
  if (marks) {
    if (text.length > marks + 1 + MAX_TITLE_CHARS.marked) return null;
    const title = text.slice(marks + 1).replace(/ #+$| ?\{#[\w-]+\}$/, "");
    return { title, kind: readPlain(title)?.kind ?? "#", tier: -1, marks };
  }
  return readPlain(text);
}

function readPlain(title: string): Heading | null {
  if (title.length > MAX_TITLE_CHARS.other) return null;
  if (title.length > MAX_TITLE_CHARS.chinese && /\p{Script=Han}/u.test(title)) return null;
  if (/[。；;]|[，,]$/.test(title) || (endsSentence(title) && !/[?？!！]$/.test(title))) return null;
  if (STANDS_APART.test(title)) return { title, kind: APART, tier: 0 };
  for (const pattern of NAMED) {
    const [, name, rest = ""] = pattern.exec(title) ?? [];
    if (!name) continue;
    // "Chapter 3 shows that" and "第三章介绍了电路，并" begin sentences.
    if (/^,? \p{Ll}/u.test(rest) || /^(?:[的中里是和与及，]|[^ ：:、].*，)/.test(rest)) return null;
    const kind = name.toLowerCase();
    return { title, kind, tier: TIERS.findIndex((kinds) => kinds.includes(kind)), isBare: rest === "" };
  }
  const depth = DECIMAL.exec(title)?.[1]?.split(".").length;
  if (depth) return { title, kind: `decimal ${depth}`, tier: MINOR_TIER + depth - 2 };
  return /^[一二三四五六七八九十]{1,3}、[^，]{2,20}$/.test(title) ? { title, kind: "、", tier: MINOR_TIER } : null;
}

/** Without the likes of "2.5 倍的载荷": a section's number has one next to it, or lies under one. */
export function withoutStrayDecimals(headings: (Heading | null)[]): (Heading | null)[] {
  const numbers = headings.map((heading) => (heading?.marks ? undefined : DECIMAL.exec(heading?.title ?? "")?.[1]));
  const known = new Set(numbers);
  return headings.map((heading, index) => {
    const parts = numbers[index]?.split(".");
    if (!parts) return heading;
    const last = Number(parts.pop());
    const parent = parts.join(".");
    const kin = [`${parent}.${last - 1}`, `${parent}.${last + 1}`, parent];
    if (last === 1) kin.push(`${Number(parent) - 1}.1`, `${Number(parent) + 1}.1`);
    return kin.some((number) => known.has(number)) ? heading : null;
  });
}

/** Gives each heading's level, from 1, when called with them in order. Null for a running head: a section that is open already. */
export function createNesting(): (heading: Heading) => number | null {
  const open: Heading[] = [];
  return (heading) => {
    const { marks, kind, tier, title } = heading;
    if (!marks && open.some((outer) => outer.title === title)) return null;
    const closed = open.findIndex((outer) => {
      if (marks) return !outer.marks || outer.marks >= marks;
      return (
        !outer.marks &&
        (outer.kind === kind || outer.tier > tier || (outer.kind === APART && kind !== "、") || kind === APART)
      );
    });
    if (closed >= 0) open.length = closed;
    open.push(heading);
    return open.length;
  };
}
