import { nameKey } from "@teachline/domain/name-key";
import { cleanText } from "../values/clean-text";
import { memoize } from "../values/memoize";

export type MoodleEvent = {
  /** The same in every language, where the event is known. */
  key: string;
  /** Null if it depends on the module that the event is about. */
  action: string | null;
  /** Moodle lets only teachers do it. */
  teachersOnly: boolean;
};

/** Each action, with Moodle's names for it where they differ. The Chinese ones are those of the 2018 language pack. */
const TEACHERS_EVENTS: Record<string, string> = {
  "section created": "Course section created",
  "section updated": "Course section updated, 课程内容已更新",
  "course updated": "",
  "question created": "",
  "question updated": "",
  "questions imported": "",
  "question category created": "",
  "group created": "",
  "group updated": "",
  "grouping created": "",
  "chapter created": "建立章节",
  "chapter updated": "",
  "lesson page created": "Page created",
  "lesson page updated": "Page updated",
  "badge created": "",
  "assignment graded": "The submission has been graded, 提交的作业已评分",
  "user graded": "给用户评分",
  "quiz question graded": "Question manually graded, 试题手动分级",
  "lesson essay graded": "Essay assessed",
  "grading table viewed": "评分表格已经阅读",
  "grading form viewed": "评分格式已经阅读",
  "assignment override created": "",
  "quiz override created": "重定创建测验",
  "extension granted": "An extension has been granted",
  "quiz edit page viewed": "测验编辑页面浏览",
  "quiz report viewed": "查看测验报告",
  "log report viewed": "查看了日志报表",
  "activity report viewed": "查看了活动报表",
  "grader report viewed": "成绩报表查看",
  "participation report viewed": "",
  "completion report viewed": "",
};

/** Students do these too. */
const SHARED_EVENTS: Record<string, string> = {
  "discussion created": "话题已建立",
  "forum post created": "Post created, 帖文已建立",
  "message sent": "",
  "comment created": "",
  "wiki page created": "",
  "wiki page updated": "",
  "glossary entry created": "Entry has been created",
};

const MODULE_EVENTS: Record<string, string> = {
  created: "Course module created, 课程模块已建立",
  updated: "Course module updated, 课程模块已更新",
};

/** Each kind of module, with the prefixes of its context and its name in descriptions. */
const MODULES: Record<string, string> = {
  assignment: "assign, 作业",
  quiz: "测验",
  forum: "讨论区",
  file: "resource, 文件",
  folder: "文件夹",
  url: "网页地址",
  page: "网页",
  book: "图书",
  label: "Text and media area, 标签",
  lesson: "程序教学",
  glossary: "词汇表",
  wiki: "Wiki协作",
  workshop: "互动评价",
  poll: "choice, 投票",
  questionnaire: "feedback, survey, 反馈, 问卷调查",
  database: "data, 数据库",
  chat: "聊天",
  "scorm package": "scorm, SCORM课件",
  "h5p activity": "H5P, hvp, Interactive Content",
  "external tool": "lti, 外部工具",
  meeting: "BigBlueButton, bigbluebuttonbn, zoom, Zoom meeting",
  attendance: "",
};

const spellings = (table: Record<string, string>): [key: string, name: string][] =>
  Object.entries(table).flatMap(([name, others]) =>
    [name, ...others.split(", ").filter(Boolean)].map((one): [string, string] => [nameKey(one), name]),
  );

const EVENTS = new Map<string, MoodleEvent>([
  ...spellings(TEACHERS_EVENTS).map(([name, key]) => [name, { key, action: key, teachersOnly: true }] as const),
  ...spellings(SHARED_EVENTS).map(([name, key]) => [name, { key, action: key, teachersOnly: false }] as const),
  ...spellings(MODULE_EVENTS).map(([name, key]) => [name, { key, action: null, teachersOnly: true }] as const),
]);
const KINDS = new Map(spellings(MODULES));

/** The kind of the module whose plugin has this name. */
export const kindOfPlugin = memoize((plugin: string): string => KINDS.get(nameKey(plugin)) ?? "course module");

/** The context of a module that has since been deleted is `Other`, but the description still names its kind. */
export function moduleKind(context: string, description: string): string {
  const prefix = /^([^:：]{1,40})[:：]/.exec(context)?.[1] ?? "";
  const described = /'(\w+)' activity/.exec(description)?.[1] ?? "";
  return KINDS.get(nameKey(prefix)) ?? KINDS.get(nameKey(described)) ?? "course module";
}

/** Looking, signing in and tidying, what learners do, and what Moodle logs beside an action that it has logged already. */
const NO_WORK = new RegExp(
  [
    "\\bview|\\blog(?:ged|in|out)|\\bdelet|\\bremov|subscri|download|search|\\btour\\b|password|profile",
    "submi[st]|\\battempt|complet|\\bstarted|\\bresumed|\\blaunched|\\banswer|\\bearned",
    "grade item|\\bevent '|calendar event|notification|\\brole\\b|capabilit|enrolment|backup|restor|\\btag|\\btoken|web service",
    "content has been posted|posted content",
  ].join("|"),
  "i",
);

const NO_WORK_ZH = /查看|浏览|阅读|登录|退出|删除/;

/** `mayBeWork` is asked of an event that is not known, such as a plugin's, with the row's description. */
export type EventName = { name: string; event: MoodleEvent | null; mayBeWork(description: string): boolean };

export function readEventName(cell: string): EventName {
  const name = cleanText(cell);
  const isNoWork = NO_WORK.test(name) || NO_WORK_ZH.test(name);
  const isEnglish = /^[ -~]*$/.test(name);
  return {
    name,
    event: EVENTS.get(nameKey(name)) ?? null,
    // Descriptions are English whatever the site's language, so they speak for translated names.
    mayBeWork: (description) => !isNoWork && (isEnglish || !NO_WORK.test(description)),
  };
}
