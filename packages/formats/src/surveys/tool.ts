import type { Localized } from "@teachline/domain/locale";
import type { Cells } from "../table/column";

/**
 * `staff-id`, `email`, `name` and `private` say who answered, or from where, and only the first three are ever used.
 * `other` is the tool's bookkeeping.
 */
export type Role = "question" | "time" | "response" | "staff-id" | "email" | "name" | "private" | "other";

export type Heading = {
  role: Role;
  /** The tool adds the column itself. */
  isOwn?: boolean;
  /** The wording without the question's number, or the code where the file has no wording. */
  text: string;
  /** The name that the survey's author gave the column, such as `Q2_1`. */
  code?: string;
  /** In a matrix or a split multiple choice, the question that several columns share, and this one's row or option. */
  stem?: string;
  part?: string;
};

export type ToolHeader = {
  /** One for each column. */
  headings: Heading[];
  /** How many rows the header takes, if more than one. */
  height?: number;
  timeZone?: string;
  /** Why a row is no response, such as being a test. */
  leftOut?: (cells: Cells) => Localized | undefined;
  /** The numbers are known to be the options' positions, which say nothing of which end is the best. */
  isPositional?: boolean;
};

/** A program that exports one row for each response. */
export type Tool = {
  id: "wenjuanxing" | "google-forms" | "microsoft-forms" | "qualtrics" | "limesurvey" | "table";
  name: Localized;
  /** Null unless the first of these cleaned, non-empty rows starts this tool's header. */
  readHeader(rows: Cells[], fileName: string): ToolHeader | null;
  /** What stands between the choices in one cell. */
  separator: RegExp;
  /** What it writes for a question that was skipped or not shown. */
  noAnswer?: RegExp;
  /** A number may be a code that the survey's author chose, and a negative one is then no answer. */
  hasCodes?: boolean;
};

export const LEFT_OUT = {
  test: { en: "Test responses.", zh: "测试答卷。" },
  preview: { en: "Previews of the survey.", zh: "预览答卷。" },
  spam: { en: "Responses marked as spam.", zh: "被标记为垃圾的答卷。" },
  unfinished: { en: "Unfinished responses.", zh: "未完成的答卷。" },
  nameless: { en: "Responses that name no teacher.", zh: "未注明教师的答卷。" },
  again: { en: "Responses that are in the file twice.", zh: "文件中重复出现的答卷。" },
  unrated: { en: "Responses without a rating.", zh: "没有任何评分的答卷。" },
} satisfies Record<string, Localized>;
