import { ownHeadings, questionHeading, withoutNumber } from "../headings";
import type { Heading, Tool } from "../tool";

const own = ownHeadings({
  response: "序号",
  time: "提交答卷时间",
  other: "所用时间, 来源, 总分",
  private: "来自IP, 来源详情",
  "staff-id": "用户名",
});

/** In number mode, one option of a multiple choice: `第12题(option)`, or `12、question(option)` for the first. */
const OPTION = /^(第\d+题|\d+[、.．].+?)[(（](.+)[)）]$/;
const MATRIX_ROW = /^(.+?)—+(.+)$/;

function readHeading(written: string): Heading {
  const [, stem, part] = MATRIX_ROW.exec(written) ?? OPTION.exec(written) ?? [];
  const number = /^第?(\d+)[题、.．]/.exec(written)?.[1];
  return questionHeading(written, {
    ...(number && { code: `Q${number}` }),
    ...(stem && { stem: withoutNumber(stem), part }),
  });
}

export const wenjuanxing: Tool = {
  id: "wenjuanxing",
  name: { en: "问卷星 (Wenjuanxing)", zh: "问卷星" },
  separator: /┋/,
  noAnswer: /^[(（](?:空|跳过)[)）]$/,
  hasCodes: true,
  readHeader([first = [], ...below], fileName) {
    if (!first.some((heading) => own(heading)?.role === "time")) return null;
    const isPositional =
      fileName.includes("按序号") ||
      (!/按(?:选项)?(?:文本|分数)/.test(fileName) &&
        (first.some((heading) => /^第\d+题[(（]/.test(heading)) ||
          below.some((cells) => cells.includes("-2") || cells.includes("-3"))));
    return { headings: first.map((heading) => own(heading) ?? readHeading(heading)), isPositional };
  },
};
