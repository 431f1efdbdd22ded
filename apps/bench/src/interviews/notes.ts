/**
 * Invented interview notes, written and labelled by a language model after the method was fixed. `keywords` are those
 * that an interviewer would have grounds to rate. Tuning the method or the catalogue on these would spoil the measure.
 */
export const LABELLED_NOTES: { language: "en" | "zh"; text: string; keywords: string[] }[] = [
  {
    language: "en",
    text:
      "Plumbing lecturer, nine years. Starts most theory sessions with a Kahoot to see what stuck from last " +
      "week. Films himself soldering joints on his phone and trims the clips in CapCut; apprentices rewatch " +
      "them on site. Everything goes on Moodle, though he admits the page is a mess. Apprentices upload photos " +
      "of finished jobs to OneFile and he signs them off against the standard. Never touched ChatGPT.",
    keywords: [
      "interactive-polling",
      "demonstration-videos",
      "video-editing",
      "learning-platform",
      "skills-assessment",
      "work-placement-support",
    ],
  },
  {
    language: "en",
    text:
      "Teaches accounts. Students watch a ten-minute recording of her screen before class, so that lesson time " +
      "goes on problems. Built about 300 questions over two summers, which feed a weekly self-marking quiz. " +
      "Checks the activity report on Fridays and emails anyone who has gone quiet. Marks in SpeedGrader and " +
      "leaves audio feedback, which students say they prefer. Lives in Excel.",
    keywords: [
      "flipped-classroom",
      "screencasting",
      "question-banks",
      "online-quizzes",
      "learning-analytics",
      "data-informed-teaching",
      "online-marking",
      "digital-feedback",
      "office-software",
    ],
  },
  {
    language: "en",
    text:
      "Health and social care. Has two deaf students this year, so all her videos now have subtitles and her " +
      "slides have alt text. Uses Copilot to draft case studies, then has a ward manager check them. Very " +
      `careful never to paste in anything about a real student: "that's GDPR". Ran a session on plagiarism and ` +
      "what counts as honest use of AI. Finds the new interactive whiteboard baffling and calls the technician.",
    keywords: [
      "accessible-materials",
      "digital-inclusion",
      "ai-content-creation",
      "workplace-cases",
      "data-privacy",
      "digital-ethics",
      "smart-classroom",
    ],
  },
  {
    language: "en",
    text:
      "Networking. Students build each topology in Packet Tracer before touching the racks. Term ends with a " +
      "six-week team project for a local charity, tracked in Trello, with the documentation written together in " +
      "Google Docs. Evening class joins over Teams. Did a Coursera course on cloud routing last spring. Puts " +
      "his lab sheets on a public site for other colleges, under Creative Commons.",
    keywords: [
      "workshop-simulation",
      "project-based-learning",
      "collaborative-learning",
      "collaborative-documents",
      "live-online-teaching",
      "online-professional-learning",
      "sharing-resources",
      "copyright-and-licensing",
    ],
  },
  {
    language: "zh",
    text: `数控专业，教龄十二年。上机床之前，学生必须先在宇龙数控仿真里把程序跑通。对刀这类难点，他用手机拍了示范视频，再用剪映配上字幕。签到、作业都放在学习通上。绘图课用SolidWorks。他说自己不太会看后台数据，也没用过大模型。`,
    keywords: [
      "workshop-simulation",
      "demonstration-videos",
      "video-editing",
      "learning-platform",
      "industry-software",
    ],
  },
  {
    language: "zh",
    text: `学前教育专业。开学先用问卷星摸一下学生的底，再按基础把任务分成三档。课前在雨课堂推送预习材料，课上用弹幕和抢答调动气氛。学生分组做绘本动画，做完互相打分。课件都是自己做的，图片会注意版权。每学期和教研室的同事一起备两次课，资料放在腾讯文档里。`,
    keywords: [
      "learner-analysis",
      "differentiation",
      "flipped-classroom",
      "interactive-polling",
      "active-engagement",
      "collaborative-learning",
      "learner-digital-creation",
      "formative-assessment",
      "slide-design",
      "copyright-and-licensing",
      "team-development",
    ],
  },
  {
    language: "zh",
    text: `电子商务专业，主持一门省级在线精品课程，录了四十多个微课，题库有六百道题。线上线下混合式教学已经做了三轮。每周导出平台数据，对落后的学生发学业预警。去年和合作企业编了一本活页式教材，里面的案例都来自真实店铺。课上教学生做直播带货。`,
    keywords: [
      "online-course-building",
      "screencasting",
      "question-banks",
      "blended-learning",
      "learning-analytics",
      "data-informed-teaching",
      "digital-textbooks",
      "workplace-cases",
    ],
  },
  {
    language: "zh",
    text: `护理专业，今年带顶岗实习。学生在习讯云上交周记，她逐篇写评语，平时有事在钉钉群里通知。反复提醒学生不能把病人的信息发到网上。最近常用DeepSeek出练习题、改教案，但会逐条核对。暑假参加了国家智慧教育平台的研修。有一次投影坏了，她临时改用手机投屏。`,
    keywords: [
      "work-placement-support",
      "digital-feedback",
      "class-communication",
      "digital-ethics",
      "ai-assistants",
      "ai-content-creation",
      "online-professional-learning",
      "troubleshooting",
    ],
  },
];
