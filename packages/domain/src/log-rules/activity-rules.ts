import type { LogRule } from "./log-rule";

const VIEW = ["view", "visit", "browse", "watch", "查看", "浏览", "阅读", "访问", "观看"];
const MAKE = [
  ...["create", "creation", "add", "new", "make", "made", "build", "built", "edit", "update", "set", "publish"],
  ...[
    "post",
    "upload",
    "import",
    "创建",
    "建立",
    "新建",
    "添加",
    "制作",
    "编辑",
    "更新",
    "修改",
    "发布",
    "上传",
    "导入",
  ],
];
const REPORT = ["report", "statistics", "analytics", "报表", "报告", "统计", "学情"];
const MARK = ["grade", "mark", "score", "assess", "gradebook", "评分", "批改", "批阅", "打分", "分级", "成绩"];
const QUIZ = ["quiz", "exam", "test", "assessment", "测验", "考试", "测试"];
const HAND_IN = ["submit", "submission", "提交"];
const HOMEWORK = ["assignment", "homework", "作业"];
const MATERIAL = [
  "resource",
  "file",
  "material",
  "document",
  "attachment",
  "folder",
  "url",
  "资源",
  "资料",
  "文件",
  "文档",
];

/** Being present, looking and tidying show no skill, whatever was looked at, bar the few views that are work. */
export const PASSIVE_RULES: LogRule[] = [
  { when: [REPORT, [...VIEW, "open", "download", "export", "下载", "导出"]], keywords: ["learning-analytics"] },
  { when: [VIEW, ["grading table", "grading form", "评分表格", "评分格式"]], keywords: ["online-marking"] },
  { when: [VIEW, ["quiz edit", "测验编辑"]], keywords: ["online-quizzes"] },
  { when: [["login", "logon", "loggedin", "loggedon", "signin", "signedin", "登录", "登入", "登陆"]], keywords: [] },
  { when: [["logout", "logoff", "loggedout", "signout", "signedout", "退出", "登出"]], keywords: [] },
  { when: [VIEW], keywords: [] },
  { when: [["completion criteria"], MAKE], keywords: ["online-course-building"] },
  {
    when: [["delete", "remove", "subscription", "completion", "backup", "mark read", "删除", "订阅", "备份"]],
    keywords: [],
  },
];

/** Handing in, answering and sitting a quiz are what a learner does, unless the action is the marking of it. */
export const LEARNER_RULES: LogRule[] = [
  {
    when: [
      [...HAND_IN, "attempt", "试答"],
      [...MARK, "review", "回顾"],
    ],
    keywords: ["online-marking"],
  },
  { when: [[...HAND_IN, "answer added", "lesson started", "lesson ended", "question answered"]], keywords: [] },
  { when: [QUIZ, ["attempt", "试答"]], keywords: [] },
  { when: [["user profile", "password", "note created", "个人资料", "密码"], MAKE], keywords: [] },
];

/** Actions that a keyword's name would otherwise take, without their stage. */
export const STAGED_RULES: LogRule[] = [
  { when: [["after-class question"]], keywords: ["formative-assessment"], stage: "after-class" },
];

/** What platforms and people call everyday teaching work. The more telling word comes first: "quiz graded" is marking. */
export const ACTIVITY_RULES: LogRule[] = [
  { when: [["peer review", "互评"]], keywords: ["formative-assessment"] },
  { when: [["rubric", "portfolio", "量规"]], keywords: ["skills-assessment"] },
  { when: [["feedback", "comment", "annotate", "反馈", "点评", "批注"]], keywords: ["digital-feedback"] },
  { when: [MARK], keywords: ["online-marking"] },
  { when: [["poll", "vote", "choice activity", "mod choice", "选人"]], keywords: ["interactive-polling"] },
  { when: [["survey", "questionnaire", "问卷"]], keywords: ["learner-analysis"] },
  { when: [["question", "试题", "题目"], MAKE], keywords: ["question-banks"] },
  { when: [QUIZ], keywords: ["online-quizzes", "formative-assessment"] },
  {
    when: [["forum", "discussion", "reply", "content posted", "讨论", "话题", "帖", "答疑"]],
    keywords: ["online-discussion"],
  },
  { when: [["message", "announcement", "email", "消息", "通知", "公告", "邮件"]], keywords: ["class-communication"] },
  { when: [["meeting", "live class", "live lesson", "live session", "会议"]], keywords: ["live-online-teaching"] },
  { when: [["whiteboard", "screen share", "白板"]], keywords: ["smart-classroom"] },
  { when: [["simulation", "simulate", "仿真"]], keywords: ["workshop-simulation"] },
  {
    when: [
      ["video", "视频"],
      ["edit", "trim", "剪辑", "编辑"],
    ],
    keywords: ["video-editing"],
  },
  {
    when: [
      ["video", "recording", "视频", "录像"],
      [...MAKE, "录制"],
    ],
    keywords: ["screencasting"],
  },
  {
    when: [
      ["video", "视频"],
      ["record", "film", "录制", "拍摄"],
    ],
    keywords: ["screencasting"],
  },
  { when: [["presentation", "PowerPoint", "pptx"]], keywords: ["slide-design"] },
  { when: [["H5P", "SCORM"]], keywords: ["interactive-content"] },
  { when: [["wiki"]], keywords: ["collaborative-documents"] },
  { when: [["group", "grouping", "小组", "分组"], MAKE], keywords: ["collaborative-learning"] },
  { when: [["book", "chapter", "图书", "建立章节"], MAKE], keywords: ["digital-textbooks"] },
  { when: [["override", "extension granted"]], keywords: ["differentiation"] },
  { when: [HOMEWORK, [...MAKE, "布置"]], keywords: ["learning-platform"], stage: "after-class" },
  { when: [["attendance", "签到", "考勤", "点名"]], keywords: ["learning-platform"], stage: "in-class" },
  {
    when: [["enrol", "calendar event", "external tool", "日程", "外部工具"]],
    keywords: ["learning-platform"],
    stage: "before-class",
  },
  { when: [["badge", "勋章"]], keywords: ["active-engagement"], stage: "feedback" },
  { when: [["chat", "聊天"], MAKE], keywords: ["online-discussion"] },
  { when: [["workshop created", "workshop updated", "互动评价"]], keywords: ["formative-assessment"] },
  { when: [MATERIAL, ["share", "共享", "分享"]], keywords: ["sharing-resources"] },
  { when: [MATERIAL, ["search", "搜索", "检索"]], keywords: ["finding-resources"] },
  { when: [MATERIAL, MAKE], keywords: ["organising-resources"] },
  {
    when: [
      ["course", "module", "section", "lesson", "activity", "content", "page", "syllabus", "课程", "章节", "任务点"],
      MAKE,
    ],
    keywords: ["online-course-building", "learning-platform"],
  },
  { when: [["label", "glossary", "database", "标签", "词汇表", "数据库"], MAKE], keywords: ["online-course-building"] },
  { when: [["post"]], keywords: ["online-discussion"] },
  { when: [["upload", "上传"]], keywords: ["organising-resources"] },
  { when: [HOMEWORK], keywords: ["learning-platform"], stage: "after-class" },
  { when: [["AI", "人工智能"]], keywords: ["ai-assistants"] },
];
