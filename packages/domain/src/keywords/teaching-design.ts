import type { Keyword } from "../keyword";

export const TEACHING_DESIGN_KEYWORDS: Omit<Keyword, "dimension">[] = [
  {
    id: "digital-lesson-planning",
    name: { en: "Digital lesson planning", zh: "数字化教学设计" },
    description: {
      en: "Planning lessons in which each digital tool, resource and activity serves a clear learning goal.",
      zh: "围绕明确的教学目标设计课堂，让每种数字工具、资源和活动各有其用。",
    },
    synonyms: {
      en: ["lesson plan", "instructional design", "technology integration"],
      zh: ["教案", "教学目标设计", "技术融合"],
    },
    tools: ["Learning Designer", "OneNote", "XMind", "WPS", "希沃白板"],
    importance: 1,
  },
  {
    id: "learner-analysis",
    name: { en: "Knowing your learners", zh: "学情分析" },
    description: {
      en: "Using surveys, short tests and learning data before teaching to find out what students already know and what support they need.",
      zh: "课前借助问卷、小测验和学习数据，了解学生的已有基础和学习需要。",
    },
    synonyms: { en: ["needs analysis", "diagnostic assessment", "pre-test"], zh: ["学情诊断", "课前测", "学情调查"] },
    tools: ["Microsoft Forms", "Google Forms", "问卷星", "雨课堂"],
    importance: 0.8,
  },
  {
    id: "blended-learning",
    name: { en: "Blended learning", zh: "混合式教学" },
    description: {
      en: "Designing a course so that online study, classroom lessons and workshop practice build on one another.",
      zh: "统筹设计课程，使线上学习、课堂教学和实训练习相互衔接。",
    },
    synonyms: {
      en: ["hybrid learning", "blended teaching", "online and offline"],
      zh: ["线上线下混合", "混合学习", "混合教学"],
    },
    tools: ["Moodle", "Canvas", "学习通", "智慧职教", "雨课堂"],
    importance: 0.9,
  },
  {
    id: "flipped-classroom",
    name: { en: "Flipped classroom", zh: "翻转课堂" },
    description: {
      en: "Having students study short videos and questions online before class, and using the lesson for practice and discussion.",
      zh: "让学生课前在线学习微课视频并完成问题，把课堂时间用于练习和讨论。",
    },
    synonyms: {
      en: ["flipped learning", "pre-class task", "pre-class study"],
      zh: ["课前预习", "课前任务", "先学后教"],
    },
    tools: ["Edpuzzle", "Panopto", "雨课堂", "学习通"],
    importance: 0.6,
  },
  {
    id: "project-based-learning",
    name: { en: "Digital project work", zh: "数字化项目教学" },
    description: {
      en: "Designing projects around real workplace tasks, in which student groups use digital tools to plan, solve problems and present results.",
      zh: "围绕真实岗位任务设计项目，让学生小组运用数字工具制订计划、解决问题并展示成果。",
    },
    synonyms: {
      en: ["project-based learning", "problem-based learning", "task-based learning"],
      zh: ["项目教学", "项目式学习", "任务驱动"],
    },
    tools: ["Trello", "Microsoft Planner", "Miro", "飞书", "钉钉"],
    importance: 0.8,
  },
  {
    id: "collaborative-learning",
    name: { en: "Collaborative learning", zh: "小组协作学习" },
    description: {
      en: "Organising group work in shared documents and online discussion, so that every student has a role, contributes and communicates well.",
      zh: "借助协作文档和在线讨论组织小组学习，使每名学生都有分工、有贡献、会沟通。",
    },
    synonyms: { en: ["group work", "cooperative learning", "peer learning"], zh: ["小组合作", "合作学习", "分组任务"] },
    tools: ["Padlet", "Google Docs", "Miro", "腾讯文档", "学习通"],
    importance: 0.7,
  },
  {
    id: "active-engagement",
    name: { en: "Engaging every student", zh: "激发课堂参与" },
    description: {
      en: "Designing digital activities, games and challenges that keep the whole class thinking, answering and taking part in the lesson.",
      zh: "设计数字化活动、游戏和挑战任务，让全班学生在课堂上积极思考、作答和参与。",
    },
    synonyms: {
      en: ["active learning", "gamification", "student engagement"],
      zh: ["游戏化教学", "课堂参与", "闯关活动"],
    },
    tools: ["Kahoot", "Quizizz", "Nearpod", "雨课堂", "云班课"],
    importance: 0.8,
  },
  {
    id: "differentiation",
    name: { en: "Personalised learning", zh: "分层与个性化教学" },
    description: {
      en: "Using learning data to give students different tasks, paths and support to suit their level and pace.",
      zh: "依据学习数据，为不同水平和进度的学生提供不同的任务、路径与支持。",
    },
    synonyms: {
      en: ["differentiated instruction", "adaptive learning", "learning path"],
      zh: ["分层教学", "个性化学习", "因材施教", "学习路径"],
    },
    tools: ["Moodle", "Canvas", "Khan Academy", "学习通"],
    importance: 0.7,
  },
  {
    id: "self-directed-learning",
    name: { en: "Self-directed learning", zh: "自主学习指导" },
    description: {
      en: "Helping students use digital tools to set goals, follow their own progress and reflect on their learning.",
      zh: "指导学生运用数字工具设定目标、跟踪自己的进度并反思学习过程。",
    },
    synonyms: {
      en: ["self-regulated learning", "independent study", "learning journal"],
      zh: ["自主学习", "学习计划", "学习日志"],
    },
    tools: ["OneNote", "Mahara", "Quizlet", "学习通"],
    importance: 0.6,
  },
  {
    id: "formative-assessment",
    name: { en: "Formative assessment", zh: "过程性评价" },
    description: {
      en: "Checking understanding throughout a course with online quizzes, polls and peer assessment, and using the results to guide the next step.",
      zh: "在教学过程中借助在线测验、投票和同伴互评检查理解情况，并据此安排下一步学习。",
    },
    synonyms: {
      en: ["assessment for learning", "exit ticket", "peer assessment"],
      zh: ["形成性评价", "同伴互评", "过程考核"],
    },
    tools: ["Socrative", "Microsoft Forms", "Mentimeter", "雨课堂", "云班课"],
    importance: 0.9,
  },
  {
    id: "digital-feedback",
    name: { en: "Digital feedback", zh: "数字化反馈" },
    description: {
      en: "Giving timely, specific feedback on assignments through online comments, audio or video, so that students know how to improve.",
      zh: "通过在线批注、语音或视频对作业给出及时、具体的反馈，让学生知道如何改进。",
    },
    synonyms: { en: ["audio feedback", "video feedback", "feedback comments"], zh: ["作业点评", "评语", "语音点评"] },
    tools: ["SpeedGrader", "Turnitin", "Loom", "学习通", "云班课"],
    importance: 0.8,
  },
  {
    id: "skills-assessment",
    name: { en: "Assessing practical skills", zh: "技能数字化评价" },
    description: {
      en: "Assessing workshop skills against workplace standards with digital rubrics, video evidence and portfolios of students' work.",
      zh: "对照岗位标准，运用数字化量规、视频记录和电子档案袋评价学生的实训技能。",
    },
    synonyms: {
      en: ["e-portfolio", "digital rubric", "competency assessment"],
      zh: ["电子档案袋", "技能考核", "评价量规", "实训评价"],
    },
    tools: ["Mahara", "PebblePad", "OneFile", "智慧职教"],
    importance: 0.8,
  },
  {
    id: "data-informed-teaching",
    name: { en: "Teaching from data", zh: "依据数据改进教学" },
    description: {
      en: "Changing the pace, content or support in a lesson in response to quiz results and other learning data.",
      zh: "根据测验结果等学习数据，调整教学的节奏、内容和对学生的支持。",
    },
    synonyms: {
      en: ["data-driven teaching", "early intervention", "responsive teaching"],
      zh: ["精准教学", "学业预警", "教学诊改"],
    },
    tools: ["Excel", "Power BI", "雨课堂", "学习通"],
    importance: 0.8,
  },
  {
    id: "digital-inclusion",
    name: { en: "Digital inclusion", zh: "数字包容" },
    description: {
      en: "Planning digital activities that every student can join, whatever their device, connection, language or disability.",
      zh: "设计数字化活动时顾及设备、网络、语言和身体条件的差异，让每名学生都能参与。",
    },
    synonyms: {
      en: ["inclusive teaching", "assistive technology", "digital divide"],
      zh: ["教育公平", "辅助技术", "数字鸿沟"],
    },
    tools: ["Immersive Reader", "Microsoft Translator", "NVDA", "讯飞听见"],
    importance: 0.6,
  },
  {
    id: "work-placement-support",
    name: { en: "Supporting work placements", zh: "实习在线指导" },
    description: {
      en: "Guiding students on workplace placements through online journals, messages and feedback, together with their employers.",
      zh: "与企业导师协同，通过在线日志、消息和反馈指导学生的岗位实习。",
    },
    synonyms: {
      en: ["work placement", "internship supervision", "apprenticeship support"],
      zh: ["岗位实习", "顶岗实习", "实习指导", "实习周记"],
    },
    tools: ["OneFile", "Microsoft Teams", "习讯云", "工学云", "钉钉"],
    importance: 0.6,
  },
  {
    id: "learner-information-literacy",
    name: { en: "Students' information skills", zh: "学生信息素养培养" },
    description: {
      en: "Teaching students to search for information, check its source and accuracy, and question what the web or an AI tells them.",
      zh: "教学生检索信息、核查来源与准确性，审慎对待网络和人工智能给出的内容。",
    },
    synonyms: {
      en: ["information literacy", "media literacy", "fact-checking"],
      zh: ["信息素养", "媒介素养", "信息辨别"],
    },
    tools: ["Google Scholar", "Wikipedia", "Zotero", "中国知网"],
    importance: 0.7,
  },
  {
    id: "learner-digital-creation",
    name: { en: "Students as digital makers", zh: "学生数字创作" },
    description: {
      en: "Setting tasks in which students make digital work of their own and solve the problems of their trade with software, data or code.",
      zh: "布置任务，让学生运用软件、数据或程序创作数字作品，解决本专业的实际问题。",
    },
    synonyms: {
      en: ["student-created content", "computational thinking", "digital making"],
      zh: ["数字作品", "计算思维", "创客教育"],
    },
    tools: ["Canva", "Tinkercad", "Arduino", "Python", "剪映"],
    importance: 0.7,
  },
  {
    id: "digital-wellbeing",
    name: { en: "Online safety and wellbeing", zh: "网络安全健康教育" },
    description: {
      en: "Teaching students to protect their accounts and personal data, deal with online fraud and bullying, and keep healthy digital habits.",
      zh: "教学生保护账号和个人信息，应对网络诈骗与欺凌，养成健康的用网习惯。",
    },
    synonyms: {
      en: ["online safety", "digital wellbeing", "cyberbullying", "digital citizenship"],
      zh: ["网络安全教育", "健康用网", "网络欺凌", "数字公民"],
    },
    tools: ["Common Sense Education", "Be Internet Awesome", "国家反诈中心"],
    importance: 0.7,
  },
  {
    id: "digital-ethics",
    name: { en: "Digital and AI ethics", zh: "数字与智能伦理" },
    description: {
      en: "Modelling and teaching honest, fair and respectful use of technology, with clear rules on generative AI and crediting sources.",
      zh: "以身作则，引导学生诚信、公平、文明地使用技术，明确生成式人工智能的使用与来源标注规则。",
    },
    synonyms: {
      en: ["academic integrity", "responsible AI", "netiquette", "plagiarism"],
      zh: ["学术诚信", "人工智能伦理", "网络文明", "查重"],
    },
    tools: ["Turnitin", "ChatGPT", "DeepSeek", "中国知网"],
    importance: 0.7,
  },
  {
    id: "reflective-practice",
    name: { en: "Reflection and inquiry", zh: "教学反思与研究" },
    description: {
      en: "Using lesson recordings, student feedback and learning data to reflect on one's teaching, try new approaches and study the results with colleagues.",
      zh: "借助课堂录像、学生反馈和学习数据反思教学，尝试新的做法，并与同事共同研究其效果。",
    },
    synonyms: {
      en: ["reflective practice", "action research", "lesson study"],
      zh: ["教学反思", "行动研究", "教研活动", "课例研究"],
    },
    tools: ["IRIS Connect", "Panopto", "Microsoft Forms", "问卷星", "中国知网"],
    importance: 0.7,
  },
];
