// A model wrote these statements, after the five elements and the conditions of Li (2025). They have not been validated.

import type { Answers, Form } from "./form/form";
import { ratedOn } from "./instruments/rated-on";
import { scaleFrom } from "./instruments/scales";
import type { Localized } from "./locale";

export const UNIT_REVIEW_VERSION = 1;

type Topic = {
  id: string;
  group: "elements" | "conditions";
  title: Localized;
  /** What the paper calls it. */
  hint: Localized;
  statements: [en: string, zh: string][];
};

export const REVIEW_TOPICS: Topic[] = [
  {
    id: "concept",
    group: "elements",
    title: { en: "Shared vision", zh: "治理理念" },
    hint: { en: "Concept", zh: "理念要素" },
    statements: [
      [
        "Our teachers could say what digital teaching is meant to do for our students.",
        "本单位教师能说清数字化教学要为学生带来什么。",
      ],
      ["We judge a change by what students learn from it.", "我们以学生的学习成效来评判一项改革。"],
      ["Teachers can try something new here, and say so when it fails.", "教师可以放心尝试新做法，也能坦言失败。"],
    ],
  },
  {
    id: "system",
    group: "elements",
    title: { en: "Rules and roles", zh: "治理制度" },
    hint: { en: "System", zh: "制度要素" },
    statements: [
      ["It is written down who is responsible for digital teaching.", "数字化教学由谁负责，有明确的书面规定。"],
      [
        "Our rules on workload and appraisal count the work that it takes.",
        "工作量和考核办法认可教师在数字化教学上的投入。",
      ],
      ["The rules that we have are followed in daily practice.", "现有制度在日常工作中得到了执行。"],
    ],
  },
  {
    id: "resources",
    group: "elements",
    title: { en: "Resources at hand", zh: "治理资源" },
    hint: { en: "Resources", zh: "资源要素" },
    statements: [
      ["Our rooms and workshops have working equipment and a reliable network.", "教室和实训场所设备完好、网络稳定。"],
      ["Teachers get technical help when they need it.", "教师需要时能及时得到技术支持。"],
      ["Teaching materials are shared, and easy to find.", "教学资源共建共享，便于查找。"],
    ],
  },
  {
    id: "tools",
    group: "elements",
    title: { en: "Management tools", zh: "治理工具" },
    hint: { en: "Tools", zh: "工具要素" },
    statements: [
      ["We look at data on teaching before we decide.", "我们在决策前会查看教学数据。"],
      ["Our information systems save teachers more time than they cost.", "信息系统为教师节省的时间多于占用的时间。"],
      ["We steer by support and incentives as well as by instruction.", "除行政指令外，我们也运用支持和激励手段。"],
    ],
  },
  {
    id: "mechanisms",
    group: "elements",
    title: { en: "Working routines", zh: "治理机制" },
    hint: { en: "Mechanisms", zh: "机制要素" },
    statements: [
      ["We review our progress at set times in the term.", "我们每学期定期检查工作进展。"],
      [
        "Observations and feedback lead to actions that someone follows up.",
        "听课和评教的结果会形成改进措施，并有人跟进。",
      ],
      ["A problem that involves other units has a known way to be settled.", "涉及其他单位的问题有明确的协调渠道。"],
    ],
  },
  {
    id: "task-properties",
    group: "conditions",
    title: { en: "Task suitability", zh: "任务适切性" },
    hint: { en: "Task properties", zh: "任务属性" },
    statements: [
      [
        "The changes that we are making answer a need that our teachers recognise.",
        "正在推进的改革回应了教师认可的实际需要。",
      ],
      ["They are broken into steps that can be done within a term.", "改革任务已分解为一学期内可以完成的步骤。"],
      ["They fit into everyday teaching.", "改革任务能够融入日常教学。"],
    ],
  },
  {
    id: "goal-type",
    group: "conditions",
    title: { en: "Goal clarity", zh: "目标清晰度" },
    hint: { en: "Goal type", zh: "目标类型" },
    statements: [
      ["We have a few specific goals for this term.", "本学期我们有少数几项具体目标。"],
      ["Each goal has a measure and a date.", "每项目标都有衡量标准和完成期限。"],
      ["Teachers know what the goals ask of them.", "教师清楚这些目标对自己的要求。"],
    ],
  },
  {
    id: "multiple-governance",
    group: "conditions",
    title: { en: "Shared decision-making", zh: "多元共治" },
    hint: { en: "Multiple governance", zh: "多元治理" },
    statements: [
      ["Teachers take part in decisions about teaching.", "教师参与有关教学的决策。"],
      ["Students' views have changed something this term.", "本学期学生的意见促成了实际改变。"],
      ["Employers or other partners help to shape our courses.", "企业或其他合作方参与课程建设。"],
    ],
  },
  {
    id: "leadership-support",
    group: "conditions",
    title: { en: "Leadership support", zh: "领导支持" },
    hint: { en: "Organisational leadership support", zh: "组织领导支持" },
    statements: [
      ["The leaders above this unit make digital teaching a priority.", "上级领导把数字化教学列为工作重点。"],
      ["They remove obstacles when we raise them.", "我们反映的困难，上级领导能推动解决。"],
      [
        "They follow how the work is going, and recognise those who do it.",
        "上级领导持续关注进展，并肯定付出努力的人。",
      ],
    ],
  },
  {
    id: "resource-input",
    group: "conditions",
    title: { en: "Resource input", zh: "资源投入" },
    hint: { en: "Innovation resource input", zh: "创新资源投入" },
    statements: [
      ["Money has been set aside for this term's changes.", "本学期的改革有专门的经费。"],
      ["Teachers are given working time to learn and to prepare.", "教师有专门的工作时间用于学习和备课。"],
      ["We can count on this funding next year too.", "这些投入明年仍有保障。"],
    ],
  },
];

const itemIds = ({ id, statements }: Topic): string[] => statements.map((_, index) => `${id}-${index + 1}`);

export const UNIT_REVIEW: Form = {
  languages: ["en", "zh"],
  title: { en: "Unit self-review", zh: "单位自评" },
  sections: ratedOn(
    scaleFrom(1, "agreement"),
    REVIEW_TOPICS.map((topic) => ({
      id: topic.id,
      title: topic.title,
      items: topic.statements.map(([en, zh], index) => ({
        id: itemIds(topic)[index] as string,
        text: { en, zh },
        required: true,
      })),
    })),
  ),
};

/** Every rating that these reviews gave to a topic's statements, from 1 to 5. */
export function ratingsOf(topic: Topic, reviews: Answers[]): number[] {
  return reviews.flatMap((answers) => itemIds(topic).map((id) => answers[id])).filter((one) => typeof one === "number");
}
