import { expect, test } from "vitest";
import { KEYWORDS } from "./keywords";
import { createLogMatcher, DEFAULT_LOG_RULES } from "./log-rules";

// Through JSON, as a model version stores them.
const match = createLogMatcher(JSON.parse(JSON.stringify(DEFAULT_LOG_RULES)));

test("the default rules name only keywords in the catalogue", () => {
  const named = new Set(DEFAULT_LOG_RULES.flatMap(({ keywords }) => keywords));
  expect(named).toEqual(new Set(KEYWORDS.map(({ id }) => id)));
});

test("a keyword's id, names and synonyms show that keyword alone", () => {
  const wrong = KEYWORDS.flatMap(({ id, name, synonyms }) =>
    [id, name.en, name.zh, ...synonyms.en, ...synonyms.zh].filter((action) => match(action).join() !== id),
  );
  expect(wrong).toEqual([]);
});

test("a tool's name, in any case, shows a keyword that lists the tool", () => {
  const wrong = KEYWORDS.flatMap(({ tools }) => tools).filter((tool) =>
    [tool, tool.toLowerCase()].some(
      (action) => !KEYWORDS.some(({ id, tools }) => tools.includes(tool) && match(action).includes(id)),
    ),
  );
  expect(wrong).toEqual([]);
});

test.each([
  [
    "online-quizzes",
    ["quiz_created", "create quiz", "QuizCreated", "CREATING-QUIZZES", "ｑｕｉｚ", "Moodle: quiz created"],
  ],
  ["online-quizzes", ["Quiz edit page viewed", "Quiz override created", "测验编辑页面浏览", "重定创建测验"]],
  ["online-marking", ["graded assignment", "The submission has been graded.", "User graded", "Grading table viewed"]],
  ["online-marking", ["Question manually graded", "\\mod_assign\\event\\submission_graded", "graded lab report"]],
  ["online-marking", ["提交的作业已评分", "给用户评分", "试题手动分级", "评分格式已经阅读", "批改作业"]],
  ["online-discussion", ["forum.post", "Post created", "Discussion created", "replied", "话题已建立", "帖文已建立"]],
  ["online-course-building", ["Course module created", "Course section updated", "课程模块已建立", "课程内容已更新"]],
  [
    "learning-analytics",
    ["Log report viewed", "Grader report viewed", "查看测验报告", "成绩报表查看", "查看了活动报表"],
  ],
  ["learning-platform", ["发布作业", "作业发布", "assignment_created", "发起签到", "opened Moodle"]],
  ["organising-resources", ["resource_upload", "A file has been uploaded.", "上传资料", "organizing resources"]],
  ["screencasting", ["uploaded video", "video_upload", "recorded a video", "上传视频"]],
  ["interactive-polling", ["poll", "Polls", "startedKahoot", "发起投票"]],
  ["online-discussion", ["Some content has been posted."]],
  ["online-course-building", ["create lesson", "content_created"]],
  ["formative-assessment", ["peer review", "create assessment"]],
  ["live-online-teaching", ["live_session", "Meeting created"]],
  ["smart-classroom", ["whiteboard", "screenShare"]],
  ["question-banks", ["Question created"]],
  ["digital-textbooks", ["Chapter created", "建立章节"]],
  ["collaborative-learning", ["Group created"]],
  ["differentiation", ["Assignment override created"]],
  ["slide-design", ["usedPowerPoint", "上传PPT"]],
  ["class-communication", ["Message sent", "发布通知"]],
])("%s is shown by %j", (keyword, actions) => {
  expect(actions.filter((action) => !match(action).includes(keyword))).toEqual([]);
});

test.each([
  ...["login", "User has logged in", "\\core\\event\\user_loggedin", "Sign-in", "Moodle logout", "登录学习通"],
  ...["Course viewed", "course_view", "Course module viewed", "Discussion viewed", "Dashboard viewed", "查看课程"],
  ...["Course section deleted", "课程章节删除", "Quiz attempt submitted", "User profile updated"],
  ...["Course backup created", "marked as read"],
  ...["pollution", "contest", "maintain", "", "  ", "constructor"],
])("%j shows no keyword", (action) => {
  expect(match(action)).toEqual([]);
});

test("the first rule that fits decides, and it needs a phrase from each list", () => {
  const own = createLogMatcher([
    { when: [["weld"], ["rig", "test bench"]], keywords: ["workshop-simulation"] },
    { when: [["weld"]], keywords: ["industry-software"] },
  ]);
  expect(own("bench: welding tests")).toEqual(["workshop-simulation"]);
  expect(own("welding bench")).toEqual(["industry-software"]);
  expect(own("rig")).toEqual([]);
});

test("a rule's phrases are words, not patterns, and a rule with no words fits nothing", () => {
  const own = createLogMatcher([
    { when: [[".*", "", "qu.z"]], keywords: ["online-quizzes"] },
    { when: [], keywords: ["online-quizzes"] },
  ]);
  expect(own("quiz")).toEqual([]);
});

test("changing an answer does not change the next one", () => {
  match("poll").pop();
  expect(match("poll")).toEqual(["interactive-polling"]);
});
