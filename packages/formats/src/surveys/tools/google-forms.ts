import { ownHeadings, questionHeading } from "../headings";
import type { Tool } from "../tool";

const own = ownHeadings({
  time: "Timestamp, 时间戳, 时间戳记, 時間戳記, タイムスタンプ, Zeitstempel, Horodateur, Marca temporal, Carimbo de data/hora",
  email: "Username, 用户名",
  other: "Total score, 总分",
});

/** A quiz has two more columns for each question. */
const QUIZ_COLUMN = / \[(?:Score|Feedback)\]$/i;

export const googleForms: Tool = {
  id: "google-forms",
  name: { en: "Google Forms", zh: "Google 表单" },
  separator: /;|, /,
  readHeader([first = []]) {
    if (own(first.find(Boolean) ?? "")?.role !== "time" || first.filter(Boolean).length < 2) return null;
    const isQuiz = first.some((heading) => own(heading)?.role === "other");
    return {
      headings: first.map((text) =>
        isQuiz && QUIZ_COLUMN.test(text) ? { role: "other", text } : (own(text) ?? questionHeading(text)),
      ),
    };
  },
};
