import type { Instrument } from "../instrument";
import { ratedOn } from "./rated-on";
import { scaleFrom } from "./scales";

export const SELF_ASSESSMENT: Instrument = {
  id: "self-assessment",
  version: 1,
  kind: "self",
  languages: ["en", "zh"],
  title: { en: "Digital competence self-assessment", zh: "教师数字能力自评" },
  introduction: {
    en:
      "This takes about ten minutes. " +
      "Think of what you have really done in the past six months, and choose how well you can do each thing. " +
      "Nobody is expected to be strong at everything. Skip anything that does not apply to your teaching: " +
      "a skipped statement is not counted as a low score.",
    zh: "完成自评大约需要十分钟。请回想近半年的实际教学，选择每一项您能做到的程度。没有人需要样样精通。与您的教学无关的题目可以跳过，跳过不会记为低分。",
  },
  sections: ratedOn(scaleFrom(1, "confidence"), [
    {
      id: "tools",
      title: { en: "Everyday tools", zh: "常用工具" },
      items: [
        {
          id: "learning-platform",
          keyword: "learning-platform",
          text: {
            en: "I run my courses on the learning platform, including assignments, attendance and deadlines.",
            zh: "我能在教学平台上管理课程，包括布置作业、组织签到和设置截止时间。",
          },
        },
        {
          id: "industry-software",
          keyword: "industry-software",
          text: {
            en: "I demonstrate real tasks in the software or digital equipment that employers in my field use.",
            zh: "我能用本行业企业实际使用的软件或数字化设备示范真实的工作任务。",
          },
        },
        {
          id: "workshop-simulation",
          keyword: "workshop-simulation",
          text: {
            en: "I have students practise in a simulator or virtual lab before they do the real task.",
            zh: "我能安排学生先在仿真软件或虚拟实验室中练习，再进行实际操作。",
          },
        },
        {
          id: "ai-assistants",
          keyword: "ai-assistants",
          text: {
            en: "I get useful help with teaching tasks from an AI assistant, and spot where its answers are wrong.",
            zh: "我能借助人工智能助手完成教学工作，并发现其回答中的错误。",
          },
        },
        {
          id: "troubleshooting",
          keyword: "troubleshooting",
          text: {
            en: "When the projector, software or network fails, I fix it or switch to a fallback and keep the lesson going.",
            zh: "投影、软件或网络出现故障时，我能排除故障或改用备用方案，让课堂继续进行。",
          },
        },
      ],
    },
    {
      id: "materials",
      title: { en: "Making materials", zh: "制作教学资源" },
      items: [
        {
          id: "finding-resources",
          keyword: "finding-resources",
          text: {
            en: "I find good materials for a new topic quickly, using resource libraries and search filters.",
            zh: "准备新内容时，我能利用资源库和检索条件快速找到合适的资源。",
          },
        },
        {
          id: "adapting-resources",
          keyword: "adapting-resources",
          text: {
            en: "I rework existing digital materials to fit my students' level and current practice in the trade.",
            zh: "我能改编现有的数字资源，使其符合学生水平和行业现状。",
          },
        },
        {
          id: "slide-design",
          keyword: "slide-design",
          text: {
            en: "I make slides that explain one idea at a time and can be read from the back of the room.",
            zh: "我能制作每页讲清一个要点、后排学生也能看清的课件。",
          },
        },
        {
          id: "screencasting",
          keyword: "screencasting",
          text: {
            en: "I record short screen videos with clear narration for students to replay.",
            zh: "我能录制简短、讲解清晰的录屏微课，供学生反复观看。",
          },
        },
        {
          id: "interactive-content",
          keyword: "interactive-content",
          text: {
            en: "I build interactive exercises or videos that tell students at once how they did.",
            zh: "我能制作交互式练习或视频，让学生作答后立即得到反馈。",
          },
        },
        {
          id: "workplace-cases",
          keyword: "workplace-cases",
          text: {
            en: "I turn real tasks or data from employers into digital cases for my classes.",
            zh: "我能把企业的真实任务或数据转化为数字化教学案例。",
          },
        },
      ],
    },
    {
      id: "teaching",
      title: { en: "Planning and teaching", zh: "设计与实施教学" },
      items: [
        {
          id: "digital-lesson-planning",
          keyword: "digital-lesson-planning",
          text: {
            en: "I start from the learning goal when I decide whether and how to use technology in a lesson.",
            zh: "我能从教学目标出发，决定一节课是否使用技术以及如何使用。",
          },
        },
        {
          id: "online-course-building",
          keyword: "online-course-building",
          text: {
            en: "I arrange an online course into units in which students can see what to do next.",
            zh: "我能把在线课程组织成清晰的单元，让学生知道下一步该做什么。",
          },
        },
        {
          id: "blended-learning",
          keyword: "blended-learning",
          text: {
            en: "I plan online study and face-to-face lessons so that each builds on the other.",
            zh: "我能统筹安排线上学习和线下教学，使两者相互衔接。",
          },
        },
        {
          id: "interactive-polling",
          keyword: "interactive-polling",
          text: {
            en: "I use live polls or quick questions to hear from the whole class.",
            zh: "我能通过投票或随堂提问了解全班学生的想法。",
          },
        },
        {
          id: "differentiation",
          keyword: "differentiation",
          text: {
            en: "I use digital tools to give students different tasks or support according to their progress.",
            zh: "我能借助数字工具，根据学生的进度提供不同的任务或支持。",
          },
        },
      ],
    },
    {
      id: "assessing",
      title: { en: "Assessment and feedback", zh: "评价与反馈" },
      items: [
        {
          id: "formative-assessment",
          keyword: "formative-assessment",
          text: {
            en: "I check understanding with short digital tasks during a unit, and act on the results.",
            zh: "我能在单元教学中用简短的数字化任务检查理解情况，并据此采取措施。",
          },
        },
        {
          id: "digital-feedback",
          keyword: "digital-feedback",
          text: {
            en: "I give online comments, in writing or recorded, that tell each student how to improve.",
            zh: "我能通过在线文字或语音点评，让每名学生知道如何改进。",
          },
        },
        {
          id: "skills-assessment",
          keyword: "skills-assessment",
          text: {
            en: "I assess practical skills with digital rubrics, video or portfolios.",
            zh: "我能运用数字化量规、视频或电子档案袋评价学生的实践技能。",
          },
        },
        {
          id: "learning-analytics",
          keyword: "learning-analytics",
          text: {
            en: "I read the platform's reports to notice early who is falling behind.",
            zh: "我能通过平台报表及早发现学习有困难的学生。",
          },
        },
      ],
    },
    {
      id: "responsibility",
      title: { en: "Safe, fair and responsible use", zh: "安全、公平与责任" },
      items: [
        {
          id: "data-privacy",
          keyword: "data-privacy",
          text: {
            en: "I keep students' marks, photos and contact details from people and apps that should not have them.",
            zh: "我能保护学生的成绩、照片和联系方式，不让无关人员或应用获取。",
          },
        },
        {
          id: "copyright-and-licensing",
          keyword: "copyright-and-licensing",
          text: {
            en: "I check that I may use other people's images, video and text, and credit the source.",
            zh: "使用他人的图片、视频和文字前，我能确认是否获得许可，并注明来源。",
          },
        },
        {
          id: "accessible-materials",
          keyword: "accessible-materials",
          text: {
            en: "I add captions and image descriptions, and check that my materials work on a phone.",
            zh: "我能为资源添加字幕和图片说明，并确认其在手机上可以正常使用。",
          },
        },
        {
          id: "learner-information-literacy",
          keyword: "learner-information-literacy",
          text: {
            en: "I teach students to check whether what they find online is reliable.",
            zh: "我能教学生判断网上的信息是否可靠。",
          },
        },
        {
          id: "digital-wellbeing",
          keyword: "digital-wellbeing",
          text: {
            en: "I help students to deal with online fraud, bullying and unhealthy screen habits.",
            zh: "我能指导学生应对网络诈骗、网络欺凌和不良用网习惯。",
          },
        },
        {
          id: "digital-ethics",
          keyword: "digital-ethics",
          text: {
            en: "I set and explain clear rules for the honest use of AI and online sources in students' work.",
            zh: "我能制定并讲清规则，引导学生在作业中诚信使用人工智能和网络资料。",
          },
        },
      ],
    },
    {
      id: "growing",
      title: { en: "Growing as a teacher", zh: "专业成长" },
      items: [
        {
          id: "technology-awareness",
          keyword: "technology-awareness",
          text: {
            en: "I follow how technology is changing the jobs I teach for, and work out what that means for my courses.",
            zh: "我能跟进技术给相关岗位带来的变化，并判断它对我的课程意味着什么。",
          },
        },
        {
          id: "online-professional-learning",
          keyword: "online-professional-learning",
          text: {
            en: "I choose online courses or communities that meet my own needs, and use what I learn.",
            zh: "我能根据自身需要选择在线课程或研修社群，并学以致用。",
          },
        },
        {
          id: "team-development",
          keyword: "team-development",
          text: {
            en: "I develop and review course materials with colleagues in shared online spaces.",
            zh: "我能与同事在线协作，共同开发和审阅课程资源。",
          },
        },
        {
          id: "reflective-practice",
          keyword: "reflective-practice",
          text: {
            en: "I use recordings, student feedback or data to find out whether a change in my teaching worked.",
            zh: "我能借助课堂录像、学生反馈或数据，检验教学改进是否有效。",
          },
        },
      ],
    },
  ]),
};
