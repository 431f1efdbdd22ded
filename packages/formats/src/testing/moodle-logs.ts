import Papa from "papaparse";

const HEADINGS = {
  en: "Time,User full name,Affected user,Event context,Component,Event name,Description,Origin,IP address",
  zh: "时间,用户全名,受影响的用户,事件情境,组件,事件名称,描述,Origin,IP地址",
};
const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

/** Each way in which Moodle has written `2026-03-25 14:30:05`. */
export const TIME_FORMATS = {
  seconds: ([year, month, day, hour, minute, second]) =>
    `${+day}/${month}/${year.slice(2)}, ${hour}:${minute}:${second}`,
  minutes: ([year, month, day, hour, minute]) => `${day}/${month}/${year.slice(2)}, ${hour}:${minute}`,
  yearless: ([, month, day, hour, minute]) => `${+day} ${MONTHS[month - 1]}, ${hour}:${minute}`,
  chinese: ([year, month, day, hour, minute]) => `${year}年${month}月${day}日 ${hour}:${minute}`,
  chineseYearless: ([, month, day, hour, minute]) => `${month}月${day}日 ${hour}:${minute}`,
};

/** Context, component and name in English and in Chinese, and the end of the description. */
const EVENTS = {
  quiz: [
    "Quiz: Week 3|System|Course module created",
    "测验：第三周|系统|课程模块已建立",
    "created the 'quiz' activity with id",
  ],
  graded: [
    "Assignment: Essay|Assignment|The submission has been graded.",
    "作业：作文|作业|提交的作业已评分",
    "has graded the submission",
  ],
  gradebook: [
    "Course: Welding|System|User graded",
    "课程：焊接|系统|给用户评分",
    "updated the grade for the user with id",
  ],
  post: ["Forum: Help|Forum|Post created", "讨论区：答疑|讨论区|帖文已建立", "has created the post with id"],
  view: ["Course: Welding|System|Course viewed", "课程：焊接|系统|查看课程", "viewed the course with id"],
  submitted: [
    "Quiz: Week 3|Quiz|Quiz attempt submitted",
    "测验：第三周|测验|试答已交",
    "has submitted the attempt with id",
  ],
  plugin: ["Board: Ideas|Board|Column added", "看板：点子|看板|添加栏目", "added the column with id"],
};

export function moodleRows(events, { language = "en", times = "seconds", course = false } = {}) {
  const rows = events.map(
    ({ at = "2026-03-25 14:30:05", id = 58, name = "Teacher Two", does = "quiz", on = 1, ...more }) => {
      const [context, component, event] = EVENTS[does][language === "en" ? 0 : 1].split("|");
      return [
        more.time ?? TIME_FORMATS[times](at.split(/\D/)),
        name,
        more.affected ?? "-",
        more.context ?? context,
        component,
        event,
        more.description ?? `The user with id '${id}' ${EVENTS[does][2]} '${on}'.`,
        more.origin ?? "web",
        "192.0.2.77",
      ];
    },
  );
  const table = [HEADINGS[language].split(","), ...rows];
  const courseHeading = language === "en" ? "Course" : "课程";
  return course ? table.map((cells, row) => [row === 0 ? courseHeading : "Welding", ...cells]) : table;
}

export const moodleLog = (events, style = {}) => Buffer.from(`\ufeff${Papa.unparse(moodleRows(events, style))}\r\n`);
