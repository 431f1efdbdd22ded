import { layout, staff_id } from "../layouts";

const keywords = "keyword, 关键词";
const hours = "credit hours, 学时, 培训学时";

export const CATALOGUE_LAYOUT = layout(
  { en: "training catalogue", zh: "培训目录" },
  { code: "编号, 课程编号", title: "名称, 培训名称", kind: "type, 类型", level: "难度, 层次", keywords, hours },
  {
    outline: "description, 大纲, 简介",
    title_zh: "中文名称",
    outline_zh: "中文大纲",
    link: "url, 链接, 网址",
    programme: "program, 培训项目, 项目",
  },
);

export const TRAINING_LAYOUT = layout(
  { en: "training records", zh: "培训记录" },
  {
    staff_id,
    training: "training name, 培训, 培训名称, 培训课程",
    end_date: "completed on, 结束日期, 完成日期, 结业日期",
  },
  { start_date: "开始日期", enrolled_on: "enrolment date, 报名日期", hours, keywords },
);
