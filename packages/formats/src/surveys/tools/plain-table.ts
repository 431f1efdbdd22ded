import { ownHeadings, questionHeading } from "../headings";
import type { Tool } from "../tool";

const own = ownHeadings({ other: "id, no, 序号, 编号, 开始答题时间, 答题时长" });

/** Any table with one row for each response. Whoever reads it must find its header. */
export const plainTable: Tool = {
  id: "table",
  name: { en: "Table with a column for each question or rubric item", zh: "每题（每个评分项）一列的表格" },
  separator: /[;；┋、,，]/,
  readHeader: ([first = []]) => ({ headings: first.map((text) => own(text) ?? questionHeading(text)) }),
};
