import { ownHeadings, questionHeading } from "../headings";
import type { Tool } from "../tool";

const own = ownHeadings({
  response: "ID",
  time: "Completion time, 完成时间, 完了時刻",
  email: "Email, 电子邮件, メール",
  name: "Name, 名称, 名前",
  other:
    "Start time, 开始时间, 開始時刻, Last modified time, 上次修改时间, Total points, Quiz feedback, 总分, 测验反馈",
});

const QUIZ_COLUMN = /^(?:Points|Feedback|分数|反馈) - /i;

export const microsoftForms: Tool = {
  id: "microsoft-forms",
  name: { en: "Microsoft Forms", zh: "Microsoft Forms" },
  separator: /;/,
  noAnswer: /^(?:anonymous|匿名)$/i,
  readHeader([first = []]) {
    const roles = first.map((heading) => own(heading)?.role);
    if (!(["response", "time", "other"] as const).every((role) => roles.includes(role))) return null;
    const isQuiz = first.some((heading) => /^(?:Total points|总分)$/i.test(heading));
    return {
      headings: first.map((text) =>
        isQuiz && QUIZ_COLUMN.test(text) ? { role: "other", text } : (own(text) ?? questionHeading(text)),
      ),
    };
  },
};
