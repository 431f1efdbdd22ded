import type { Instrument } from "../instrument";
import { ratedOn } from "./rated-on";
import { scaleFrom } from "./scales";
import { ABOUT_YOU, NO_NAMES } from "./student-questions";

export const COURSE_FEEDBACK: Instrument = {
  id: "course-feedback",
  version: 1,
  kind: "feedback",
  languages: ["en", "zh"],
  title: { en: "Course feedback", zh: "课程评教" },
  introduction: {
    en: "This takes about two minutes. Think of this course with this teacher, and choose how often each thing was true.",
    zh: "大约需要两分钟。请回想这位老师的这门课，选择下列情况出现的频率。",
  },
  sections: [
    ...ratedOn(scaleFrom(0, "frequency"), [
      {
        id: "before-class",
        stage: "before-class",
        title: { en: "Before class", zh: "课前" },
        items: [
          {
            id: "easy-to-find",
            keyword: "learning-platform",
            notApplicable: true,
            text: {
              en: "I could easily find tasks and deadlines online.",
              zh: "我能在线上方便地找到学习任务和截止时间。",
            },
          },
          {
            id: "preparation",
            keyword: "flipped-classroom",
            notApplicable: true,
            text: { en: "What we studied beforehand was put to use in class.", zh: "课前预习的内容在课上用得上。" },
          },
          {
            id: "on-my-device",
            keyword: "accessible-materials",
            text: {
              en: "The materials were easy to open and read on my device.",
              zh: "学习资料在我的设备上打得开、看得清。",
            },
          },
        ],
      },
      {
        id: "in-class",
        stage: "in-class",
        title: { en: "In class", zh: "课中" },
        items: [
          {
            id: "clear-slides",
            keyword: "slide-design",
            weight: 2,
            notApplicable: true,
            text: { en: "Slides and pictures helped me understand the hard parts.", zh: "课件和图示能帮我理解难点。" },
          },
          {
            id: "taking-part",
            keyword: "active-engagement",
            weight: 2,
            text: {
              en: "Activities on screen had me think and take part, as well as watch.",
              zh: "课上的数字化活动让我动脑、动手，而不只是看。",
            },
          },
          {
            id: "equipment",
            keyword: "smart-classroom",
            text: { en: "The teacher used the room's equipment smoothly.", zh: "老师使用教室设备很顺畅。" },
          },
          {
            id: "real-work",
            keyword: "workplace-cases",
            notApplicable: true,
            text: {
              en: "We saw examples, videos or data from real jobs.",
              zh: "课上有来自真实岗位的案例、视频或数据。",
            },
          },
        ],
      },
      {
        id: "after-class",
        stage: "after-class",
        title: { en: "After class", zh: "课后" },
        items: [
          {
            id: "replay",
            keyword: "demonstration-videos",
            notApplicable: true,
            text: {
              en: "The videos were clear enough to practise from on my own.",
              zh: "示范视频很清楚，我能照着自己练习。",
            },
          },
          {
            id: "help-online",
            keyword: "class-communication",
            notApplicable: true,
            text: { en: "When I asked online, I got help in good time.", zh: "我在线上提问时，能及时得到帮助。" },
          },
        ],
      },
      {
        id: "assessment",
        stage: "assessment",
        title: { en: "Assessment", zh: "考核" },
        items: [
          {
            id: "quick-checks",
            keyword: "formative-assessment",
            weight: 2,
            notApplicable: true,
            text: {
              en: "Short online quizzes showed me what I still had to learn.",
              zh: "线上小测验让我知道自己哪里还没学会。",
            },
          },
          {
            id: "criteria",
            keyword: "skills-assessment",
            notApplicable: true,
            text: {
              en: "I could look up beforehand how my practical work would be marked.",
              zh: "我能提前查到实操任务的评分标准。",
            },
          },
        ],
      },
      {
        id: "feedback",
        stage: "feedback",
        title: { en: "Feedback", zh: "反馈" },
        items: [
          {
            id: "how-to-improve",
            keyword: "digital-feedback",
            weight: 2,
            notApplicable: true,
            text: { en: "Online comments on my work told me how to improve.", zh: "老师的线上点评让我知道怎样改进。" },
          },
          {
            id: "went-back",
            keyword: "data-informed-teaching",
            text: {
              en: "When results showed that many of us were stuck, the teacher went over it again.",
              zh: "发现很多同学没学会时，老师会再讲解。",
            },
          },
        ],
      },
    ]),
    {
      id: "comments",
      title: { en: "In your own words (optional)", zh: "你想说的话（选填）" },
      items: [
        {
          id: "helped",
          type: "text",
          hint: NO_NAMES,
          text: { en: "What helped you learn most?", zh: "这门课哪些地方对你帮助最大？" },
        },
        {
          id: "change",
          type: "text",
          hint: NO_NAMES,
          text: { en: "What one thing would you change?", zh: "你最希望改进哪一点？" },
        },
      ],
    },
    ABOUT_YOU,
  ],
};
