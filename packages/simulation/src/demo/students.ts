import { type Answers, type Form, itemsOf, NOT_APPLICABLE, type RatingItem } from "@teachline/domain/form/form";
import type { Random } from "@teachline/stats/random";

const COURSE_COMMENTS = [
  "The short videos before class made the workshop much easier to follow.",
  "The Kahoot polls in class showed me what I had not understood.",
  "Being able to replay the demonstration helped me revise.",
  "The simulation let me practise before touching real equipment.",
  "More quizzes with explanations, please, as we had in Engineering Maths.",
  "The slides have too much text to read on a phone.",
  "Feedback on assignments comes too late to use.",
  "It is hard to find the materials on Moodle.",
  "课前的微课视频很短，预习起来很方便。",
  "雨课堂的投票能让我马上知道哪里没听懂。",
  "希望实训前多安排一些仿真练习。",
  "作业反馈很具体，知道该怎么改。",
  "PPT字太小，手机上看不清。",
  "希望像机械制图课那样把演示录下来，放到学习通上方便复习。",
];
const CAMPUS_COMMENTS = [
  "Keep the library open later before exams.",
  "More clubs that meet at weekends.",
  "The wifi in the housing blocks drops every evening.",
  "希望食堂延长晚餐时间。",
  "社团活动很丰富，但报名信息不好找。",
];
/** The kind that a moderator should see first. */
const CARELESS_COMMENTS = [
  "Write to me at student@example.org about my mark.",
  "我是班长，有问题可以打 13800000000 找我。",
];

const COMMENT_SHARE = 0.07;
const CARELESS_SHARE = 0.01;
const ONE_ANSWER_SHARE = 0.1;
/** Students rate above observers. */
const LEAN = 14;

/** One simulated student's answers, given the true level of what each item asks about. */
export function answerAsStudent(random: Random, form: Form, levelOf: (item: RatingItem) => number): Answers {
  const leniency = random.normal(LEAN, 13);
  const hurried = random.uniform() < ONE_ANSWER_SHARE;
  const aboutTeacher = itemsOf(form).some((item) => item.type === "rating" && item.tags);
  const answers: Answers = {};
  let first: number | undefined;
  for (const item of itemsOf(form)) {
    if (item.type === "rating") {
      const { min, max } = item.scale;
      const share = Math.min(1, Math.max(0, (levelOf(item) + leniency + random.normal(0, 15)) / 100));
      const grade = min + Math.round((item.reverse ? 1 - share : share) * (max - min));
      first ??= grade;
      answers[item.id] = hurried ? first : item.notApplicable && random.uniform() < 0.03 ? NOT_APPLICABLE : grade;
    } else if (item.type === "single" && random.uniform() < 0.95) {
      answers[item.id] = random.pick(item.options.slice(0, 2 + random.integer(2))).id;
    } else if (item.type === "text" && random.uniform() < COMMENT_SHARE) {
      const usual = aboutTeacher ? COURSE_COMMENTS : CAMPUS_COMMENTS;
      answers[item.id] = random.pick(random.uniform() < CARELESS_SHARE ? CARELESS_COMMENTS : usual);
    }
  }
  return answers;
}
