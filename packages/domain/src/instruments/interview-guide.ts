import type { Instrument } from "../instrument";

export const INTERVIEW_GUIDE: Instrument = {
  id: "interview-guide",
  version: 1,
  kind: "interview",
  languages: ["en", "zh"],
  title: { en: "Interview on digital teaching", zh: "数字化教学访谈提纲" },
  introduction: {
    en:
      "Allow about half an hour, and take the questions in any order. " +
      "Ask for things that really happened, and note the teacher's own words, including the names of tools.",
    zh: "访谈约需半小时，问题顺序可以调整。请引导教师讲述真实发生的事例，并尽量记录原话，包括所用工具的名称。",
  },
  sections: [
    {
      id: "tools",
      title: { en: "Tools", zh: "工具使用" },
      items: [
        {
          id: "recent-lesson",
          type: "text",
          text: {
            en: "Take me through a recent lesson in which you used technology.",
            zh: "请讲一讲您最近一节用到数字技术的课。",
          },
          hint: {
            en: "Which tools, and why those? What did the students do?",
            zh: "用了哪些工具？为什么选它们？学生做了什么？",
          },
        },
        {
          id: "went-wrong",
          type: "text",
          text: {
            en: "Tell me about a time when the technology let you down.",
            zh: "请讲一次设备或软件出问题的经历。",
          },
          hint: {
            en: "What did you do on the spot? What do you do differently now?",
            zh: "当时是怎么处理的？之后的做法有什么改变？",
          },
        },
      ],
    },
    {
      id: "materials",
      title: { en: "Materials", zh: "资源开发" },
      items: [
        {
          id: "made",
          type: "text",
          text: {
            en: "Which material that you made or adapted are you most pleased with?",
            zh: "您制作或改编的资源中，最满意的是哪一个？",
          },
          hint: {
            en: "How was it made? Where did its parts come from, and were you free to use them?",
            zh: "是怎样制作的？素材来自哪里？是否确认过可以使用？",
          },
        },
        {
          id: "trade",
          type: "text",
          text: { en: "How do you keep your courses in step with the trade?", zh: "您如何让课程内容跟上行业的变化？" },
          hint: {
            en: "What changed most recently? Did employers or colleagues help?",
            zh: "最近更新了什么？有没有企业或同事参与？",
          },
        },
      ],
    },
    {
      id: "teaching",
      title: { en: "Teaching", zh: "教学设计" },
      items: [
        {
          id: "outside-class",
          type: "text",
          text: {
            en: "What do your students do online before and after class?",
            zh: "课前和课后，您的学生在线上做些什么？",
          },
          hint: {
            en: "How does it connect to the lesson? What about those who do not or cannot do it?",
            zh: "如何与课堂衔接？没有完成或没有条件完成的学生怎么办？",
          },
        },
        {
          id: "knowing",
          type: "text",
          text: { en: "How do you find out who is falling behind?", zh: "您怎样发现哪些学生跟不上？" },
          hint: {
            en: "What did you last change because of it? How do students get feedback?",
            zh: "最近一次据此做了什么调整？学生如何得到反馈？",
          },
        },
      ],
    },
    {
      id: "growing",
      title: { en: "Responsibility and growth", zh: "责任与成长" },
      items: [
        {
          id: "responsible",
          type: "text",
          text: {
            en: "What rules do you keep about AI and about students' data?",
            zh: "在使用人工智能和处理学生数据方面，您有哪些原则？",
          },
          hint: {
            en: "How do students learn of them? Has there been a hard case?",
            zh: "怎样向学生说明？遇到过难以处理的情况吗？",
          },
        },
        {
          id: "next",
          type: "text",
          text: { en: "What would you like to be able to do a year from now?", zh: "一年之后，您希望自己能做到什么？" },
          hint: {
            en: "What is in the way? What could the college do to help?",
            zh: "目前有什么困难？希望学校提供什么支持？",
          },
        },
      ],
    },
  ],
};
