import type { Localized } from "@teachline/domain/locale";

/** Each column lists its other headings, best first, separated by commas. */
export type Layout<Name extends string = string> = {
  title: Localized;
  required: Partial<Record<Name, string>>;
  optional: Partial<Record<Name, string>>;
  /** What the preview calls a column. By default, its name and its first Chinese heading. */
  labels?: Partial<Record<Name, Localized>>;
};

export function columnLabel<Name extends string>(layout: Layout<Name>, name: Name): Localized {
  const headings = (layout.required[name] ?? layout.optional[name] ?? "").split(", ");
  return layout.labels?.[name] ?? { en: name, zh: headings.find((heading) => /\p{Script=Han}/u.test(heading)) ?? name };
}

export function layout<Required extends string, Optional extends string>(
  title: Localized,
  required: Record<Required, string>,
  optional: Record<Optional, string>,
): Layout<Required | Optional> {
  return { title, required, optional } as Layout<Required | Optional>;
}

export const staff_id =
  "staff number, staff no, employee id, employee number, employee no, teacher id, 工号, 教工号, 职工号, 教职工号, 教师工号, 教师编号, 员工编号";

const date = "day, time, 日期, 评分日期, 时间";
const course = "course name, subject, 课程, 课程名称, 课程名, 科目";
const rating = {
  keyword: "dimension, 关键词, 关键字, 维度",
  score: "rating, 得分, 分数, 评分, 分值",
  min: "minimum, min score, 最低分, 最小值, 下限",
  max: "maximum, max score, 最高分, 满分, 最大值, 上限",
};

/** The product's own layouts. */
export const LAYOUTS = {
  roster: layout(
    { en: "roster", zh: "教师名册" },
    { staff_id, name: "full name, teacher name, staff name, 姓名, 教师姓名, 名字" },
    {
      email: "email address, mail, 邮箱, 电子邮箱, 电子邮件, 邮箱地址",
      department: "dept, unit, 部门, 所在部门, 所属部门, 院系, 系部, 单位",
      role: "roles, 角色",
      platform_id: "lms id, 平台账号, 平台ID, 平台编号",
      status: "employment status, staff status, 在职状态, 状态, 人员状态, 当前状态",
      left_on: "leaving date, date left, termination date, 离职日期, 离职时间, 离校日期",
    },
  ),
  teaching: layout(
    { en: "teaching", zh: "任课表" },
    {
      term: "semester, 学期, 学年学期, 开课学期",
      course,
      class: "class name, group, section, 班级, 班级名称, 教学班, 授课班级, 上课班级, 行政班级",
      staff_id,
      class_size:
        "size, students, enrolment, enrollment, number of students, 人数, 班级人数, 学生人数, 选课人数, 学生数",
    },
    {},
  ),
  feedback: layout(
    { en: "feedback", zh: "学生评教" },
    { staff_id, date, course, response: "response id, respondent, 答卷, 答卷编号, 答卷序号, 问卷编号", ...rating },
    {},
  ),
  scores: layout(
    { en: "scores", zh: "评分" },
    { staff_id, date, source: "来源, 评分来源, 数据来源", ...rating },
    { rater: "rater id, observer, 评分人, 评分者, 评价人, 听课人" },
  ),
  logs: layout(
    { en: "logs", zh: "日志" },
    {
      staff_id,
      time: "timestamp, date time, date, 时间, 操作时间, 日期时间, 日期",
      action: "event, event name, 操作, 行为, 动作, 事件, 事件名称",
    },
    { id: "event id, log id, 事件ID, 事件编号, 日志ID, 日志编号" },
  ),
};
