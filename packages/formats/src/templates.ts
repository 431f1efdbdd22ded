import type { Localized } from "@teachline/domain/locale";
import { targetName } from "@teachline/domain/targets";
import { columnLabel, LAYOUTS, type Layout } from "./layouts";
import { CATALOGUE_LAYOUT, TRAINING_LAYOUT } from "./training/layouts";
import { writeCsv } from "./write-csv";

type Kind = keyof typeof LAYOUTS | "catalogue" | "training";

/** The examples' words. Where one is a value that the reader knows, this is a spelling of it. */
const IN_CHINESE: Record<string, string> = {
  contract: "聘用类型",
  "Example Teacher A": "示例教师甲",
  "Example Teacher B": "示例教师乙",
  "Example Head C": "示例负责人丙",
  "Engineering > Mechanics": "工程学院 > 机械系",
  Engineering: "工程学院",
  Business: "商学院",
  teacher: "教师",
  "teacher, observer, head": "教师、听课人、负责人",
  "full-time": "专任",
  "part-time": "兼职",
  "2026 spring": "2026春",
  "Engine diagnostics": "发动机故障诊断",
  Bookkeeping: "会计基础",
  "Mechanics 25-1": "机械25-1班",
  "Business 25-2": "商务25-2班",
  self: "自评",
  observation: "课堂观察",
  assessment: "测评",
  ...Object.fromEntries(["tool-use", "teaching-design", "resource-development"].map((id) => [id, targetName(id).zh])),
  course: "课程",
  resource: "自学资源",
  basic: "基础",
  advanced: "高级",
  "Example course": "示例课程",
  "Example guide": "示例指南",
  "Example programme": "示例培训项目",
  "Example outside workshop": "示例校外研修",
  "First step | Second step": "第一步 | 第二步",
  "quiz created": "创建测验",
  "assignment graded": "批改作业",
  "video uploaded": "上传视频",
};

function template(layout: Layout, columns: string[], rows: (string | number | null)[][]): Localized {
  return {
    en: writeCsv(columns, rows),
    zh: writeCsv(
      columns.map((name) => IN_CHINESE[name] ?? columnLabel(layout, name).zh),
      rows.map((cells) => cells.map((cell) => IN_CHINESE[String(cell)] ?? cell)),
    ),
  };
}

/** Examples of the product's own layouts. The others are about the people on the roster. */
export const TEMPLATES: Record<Kind, Localized> = {
  roster: template(
    LAYOUTS.roster,
    ["staff_id", "name", "email", "department", "role", "platform_id", "contract"],
    [
      ["T001", "Example Teacher A", "a@example.edu", "Engineering > Mechanics", "teacher", "101", "full-time"],
      ["T002", "Example Teacher B", "b@example.edu", "Business", "teacher", "102", "part-time"],
      ["T003", "Example Head C", "c@example.edu", "Engineering", "teacher, observer, head", "103", "full-time"],
    ],
  ),
  teaching: template(
    LAYOUTS.teaching,
    ["term", "course", "class", "staff_id", "class_size"],
    [
      ["2026 spring", "Engine diagnostics", "Mechanics 25-1", "T001", 32],
      ["2026 spring", "Engine diagnostics", "Mechanics 25-1", "T003", 32],
      ["2026 spring", "Bookkeeping", "Business 25-2", "T002", 41],
    ],
  ),
  feedback: template(
    LAYOUTS.feedback,
    ["staff_id", "date", "course", "response", "keyword", "score", "min", "max"],
    [3, 4, 2, 4, 3].flatMap((score, index) => [
      ["T001", "2026-06-15", "Engine diagnostics", index + 1, "tool-use", score, 0, 4],
      ["T001", "2026-06-15", "Engine diagnostics", index + 1, "teaching-design", 6 - score, 0, 4],
    ]),
  ),
  scores: template(
    LAYOUTS.scores,
    ["staff_id", "date", "source", "keyword", "score", "min", "max", "rater"],
    [
      ["T001", "2026-03-02", "self", "tool-use", 4, 1, 5, null],
      ["T001", "2026-03-16", "observation", "teaching-design", 3, 1, 5, "T003"],
      ["T002", "2026-03-20", "assessment", "resource-development", 72.5, 0, 100, null],
    ],
  ),
  logs: template(
    LAYOUTS.logs,
    ["staff_id", "time", "action", "id"],
    [
      ["T001", "2026-03-02 09:15:00", "quiz created", "example-1"],
      ["T001", "2026-03-03 14:30:00", "assignment graded", "example-2"],
      ["T002", "2026-03-16T10:05:00+08:00", "video uploaded", "example-3"],
    ],
  ),
  catalogue: template(
    CATALOGUE_LAYOUT,
    ["code", "title", "kind", "level", "keywords", "hours", "outline", "link", "programme"],
    [
      [
        "ex-1",
        "Example course",
        "course",
        "basic",
        "screencasting; video-editing",
        8,
        "First step | Second step",
        null,
        "Example programme",
      ],
      ["ex-2", "Example guide", "resource", "advanced", "data-privacy", 2, null, "https://example.edu/guide", null],
    ],
  ),
  training: template(
    TRAINING_LAYOUT,
    ["staff_id", "training", "start_date", "end_date", "hours", "enrolled_on", "keywords"],
    [
      ["T001", "first-videos", "2026-03-02", "2026-03-20", null, "2026-02-20", null],
      ["T002", "safe-accounts", null, "2026-04-10", null, null, null],
      ["T002", "Example outside workshop", "2026-05-11", "2026-05-12", 12, null, "industry-software"],
    ],
  ),
};
