import { isBlank } from "../../values/clean-text";
import { ownHeadings, questionHeading } from "../headings";
import { type Heading, LEFT_OUT, type Tool } from "../tool";

const own = ownHeadings({
  response: "id, Response ID, 回复ID, 答卷编号",
  time: "submitdate, Date submitted, 提交日期",
  email: "email",
  private: "token, Access code, ipaddr, IP address, refurl, Referrer URL, firstname, lastname, 访问码, 操作代码",
  other:
    "lastpage, Last page, startlanguage, Start language, seed, startdate, Date started, datestamp, Date last action, Date last actio, interviewtime, Total time, 最后一页, 开始语言, 种子, 开始日期, 最后操作日期",
});

const CODE = String.raw`[a-z][a-z\d_]*(?:\[[\w#-]+\]){0,2}`;
const CODE_ALONE = new RegExp(`^${CODE}$`, "i");
const CODE_AND_TEXT = new RegExp(`^(${CODE})\\.(?: (.*))?$`, "i");
const TIMING = /^(?:(?:Question|Group) time: |groupTime\d+$)/i;

/** `hasCodes` is false in the modes of full and abbreviated text, where `Yes. Or no?` starts with no code. */
function readHeading(written: string, hasCodes: boolean): Heading {
  const [, code, text] =
    (hasCodes && (CODE_AND_TEXT.exec(written) ?? (CODE_ALONE.test(written) && ["", written]))) || [];
  const wording = text || code || written;
  if (TIMING.test(wording)) return { role: "other", text: wording };
  return own(code ?? written) ?? questionHeading(wording, code ? { code } : {});
}

export const limesurvey: Tool = {
  id: "limesurvey",
  name: { en: "LimeSurvey", zh: "LimeSurvey" },
  separator: /;/,
  noAnswer: /^-oth-$/,
  hasCodes: true,
  readHeader([first = []]) {
    const hasCodes = first.some((heading) => /^submitdate(?:\.|$)/i.test(heading));
    const marks = first.slice(0, 12).map((heading) => own(hasCodes ? (heading.split(".")[0] ?? "") : heading)?.role);
    if (!marks.includes("time") || !(hasCodes || (marks.includes("response") && marks.includes("other")))) return null;
    const submitted = marks.indexOf("time");
    return {
      headings: first.map((heading) => readHeading(heading, hasCodes)),
      leftOut: (cells) => (isBlank(cells[submitted] ?? "") ? LEFT_OUT.unfinished : undefined),
    };
  },
};
