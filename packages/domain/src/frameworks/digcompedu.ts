import { type Framework, weigh } from "./framework";

export const DIGCOMPEDU: Framework = {
  id: "digcompedu",
  name: { en: "DigCompEdu", zh: "欧盟 DigCompEdu" },
  note: {
    en: "The six areas are DigCompEdu's. The mapping of keywords to them and the level names are Teachline's own, and award no official DigCompEdu level.",
    zh: "六个领域来自欧盟 DigCompEdu 框架；关键词与各领域的对应关系及水平名称由 Teachline 自行拟定，不构成 DigCompEdu 官方等级认定。",
  },
  dimensions: [
    {
      id: "professional-engagement",
      name: { en: "Professional engagement", zh: "专业参与" },
      description: {
        en: "Communicating, working with colleagues and growing as a teacher with the help of technology.",
        zh: "借助技术开展沟通、与同事协作，并实现自身成长。",
      },
      weights: weigh(
        [
          "class-communication",
          "collaborative-documents",
          "online-professional-learning",
          "team-development",
          "reflective-practice",
          "technology-awareness",
        ],
        ["office-software", "account-security", "sharing-resources", "work-placement-support", "choosing-tools"],
      ),
    },
    {
      id: "digital-resources",
      name: { en: "Digital resources", zh: "数字资源" },
      description: {
        en: "Picking, making and looking after teaching materials, with care for copyright and personal data.",
        zh: "选用、制作和管理教学资源，同时尊重版权、保护个人信息。",
      },
      weights: weigh(
        [
          "finding-resources",
          "evaluating-resources",
          "adapting-resources",
          "slide-design",
          "screencasting",
          "demonstration-videos",
          "interactive-content",
          "digital-textbooks",
          "ai-content-creation",
          "copyright-and-licensing",
          "organising-resources",
          "sharing-resources",
          "data-privacy",
        ],
        [
          "video-editing",
          "graphics-and-animation",
          "immersive-resources",
          "workplace-cases",
          "online-course-building",
          "question-banks",
          "accessible-materials",
          "ai-assistants",
        ],
      ),
    },
    {
      id: "teaching-and-learning",
      name: { en: "Teaching and learning", zh: "教与学" },
      description: {
        en: "Planning and running lessons with technology, and guiding students as they work together or alone.",
        zh: "运用技术设计和实施教学，指导学生开展协作学习与自主学习。",
      },
      weights: weigh(
        [
          "digital-lesson-planning",
          "blended-learning",
          "flipped-classroom",
          "collaborative-learning",
          "self-directed-learning",
          "learning-platform",
          "live-online-teaching",
          "online-discussion",
          "smart-classroom",
          "workshop-simulation",
        ],
        [
          "project-based-learning",
          "work-placement-support",
          "online-course-building",
          "choosing-tools",
          "troubleshooting",
          "industry-software",
          "interactive-polling",
        ],
      ),
    },
    {
      id: "digital-assessment",
      name: { en: "Assessment", zh: "学习评价" },
      description: {
        en: "Gathering evidence of learning digitally, making sense of it and turning it into useful feedback.",
        zh: "以数字化方式收集和解读学习证据，并转化为有用的反馈。",
      },
      weights: weigh(
        [
          "formative-assessment",
          "digital-feedback",
          "skills-assessment",
          "online-quizzes",
          "online-marking",
          "learning-analytics",
          "data-informed-teaching",
        ],
        ["question-banks", "interactive-polling", "learner-analysis"],
      ),
    },
    {
      id: "empowering-learners",
      name: { en: "Empowering learners", zh: "赋能学习者" },
      description: {
        en: "Using technology so that every student can take part, at a level and pace that suits them.",
        zh: "借助技术，让每名学生都能以适合自己的水平和节奏参与学习。",
      },
      weights: weigh(
        [
          "digital-inclusion",
          "accessible-materials",
          "differentiation",
          "active-engagement",
          "learner-analysis",
          "interactive-polling",
        ],
        ["interactive-content", "workshop-simulation", "self-directed-learning", "project-based-learning"],
      ),
    },
    {
      id: "learners-digital-competence",
      name: { en: "Learners' digital competence", zh: "学生数字能力培养" },
      description: {
        en: "Helping students to find information, create, cooperate and solve problems safely and responsibly.",
        zh: "帮助学生安全、负责任地获取信息、开展创作、相互协作和解决问题。",
      },
      weights: weigh(
        ["learner-information-literacy", "learner-digital-creation", "digital-wellbeing", "digital-ethics"],
        ["collaborative-learning", "project-based-learning", "industry-software"],
      ),
    },
  ],
};
