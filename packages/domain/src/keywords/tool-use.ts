import type { Keyword } from "../keyword";

export const TOOL_USE_KEYWORDS: Omit<Keyword, "dimension">[] = [
  {
    id: "office-software",
    name: { en: "Everyday software", zh: "办公软件应用" },
    description: {
      en: "Using documents, spreadsheets and cloud storage fluently for everyday teaching and class records.",
      zh: "熟练使用文档、电子表格和云盘，处理日常教学事务与班级记录。",
    },
    synonyms: { en: ["office software", "word processing", "spreadsheets"], zh: ["办公软件", "文字处理", "电子表格"] },
    tools: ["Microsoft Word", "Excel", "Google Sheets", "WPS", "LibreOffice"],
    importance: 0.6,
  },
  {
    id: "learning-platform",
    name: { en: "Learning platform", zh: "教学平台使用" },
    description: {
      en: "Running a course on the learning platform: enrolling students, setting assignments, taking attendance and keeping the course up to date.",
      zh: "在教学平台上管理课程：添加学生、布置作业、组织签到，并及时更新课程。",
    },
    synonyms: {
      en: ["learning management system", "LMS", "virtual learning environment", "course management"],
      zh: ["教学平台", "网络教学平台", "课程管理"],
    },
    tools: ["Moodle", "Canvas", "Blackboard", "学习通", "智慧职教"],
    importance: 1,
  },
  {
    id: "interactive-polling",
    name: { en: "Interactive polling", zh: "课堂互动投票" },
    description: {
      en: "Putting live polls and quick questions to the whole class, so that every student answers and understanding can be checked during the lesson.",
      zh: "在课堂上发起投票和随堂提问，让每名学生都参与作答，即时检查理解情况。",
    },
    synonyms: {
      en: ["live poll", "audience response", "clickers", "word cloud"],
      zh: ["投票", "抢答", "随堂互动", "弹幕"],
    },
    tools: ["Mentimeter", "Kahoot", "Slido", "雨课堂", "学习通"],
    importance: 0.8,
  },
  {
    id: "smart-classroom",
    name: { en: "Classroom equipment", zh: "智慧教室设备" },
    description: {
      en: "Using the interactive whiteboard, cameras and screen sharing so that every student in the classroom or workshop can follow a demonstration.",
      zh: "使用交互式白板、摄像设备和投屏功能，让教室或实训室里的每名学生都能看清演示。",
    },
    synonyms: {
      en: ["smart classroom", "interactive whiteboard", "document camera", "screen mirroring"],
      zh: ["智慧教室", "电子白板", "实物展台", "投屏"],
    },
    tools: ["SMART Board", "Promethean", "希沃白板", "鸿合"],
    importance: 0.7,
  },
  {
    id: "live-online-teaching",
    name: { en: "Live online teaching", zh: "在线直播教学" },
    description: {
      en: "Teaching a live lesson online with screen sharing, breakout groups and chat, and keeping remote students taking part.",
      zh: "通过屏幕共享、分组讨论和在线聊天开展直播教学，让远程学生持续参与。",
    },
    synonyms: {
      en: ["video conferencing", "online meeting", "webinar", "live streaming"],
      zh: ["直播", "视频会议", "在线会议", "同步课堂"],
    },
    tools: ["Zoom", "Microsoft Teams", "BigBlueButton", "腾讯会议", "钉钉"],
    importance: 0.6,
  },
  {
    id: "online-quizzes",
    name: { en: "Online quizzes", zh: "在线测验" },
    description: {
      en: "Setting online quizzes and tests with suitable questions, time limits and automatic marking.",
      zh: "组织在线测验和考试，合理设置题目、时限与自动评分。",
    },
    synonyms: {
      en: ["online test", "online exam", "computer-based testing"],
      zh: ["在线考试", "随堂测验", "章节测验"],
    },
    tools: ["Moodle", "Microsoft Forms", "Quizizz", "问卷星", "学习通"],
    importance: 0.8,
  },
  {
    id: "online-marking",
    name: { en: "Online marking", zh: "在线作业批改" },
    description: {
      en: "Collecting assignments online, marking them with rubrics and comments, and keeping grades in the platform's gradebook.",
      zh: "在线收取作业，借助评分量规和批注进行批改，并在平台上管理成绩。",
    },
    synonyms: { en: ["online grading", "e-marking", "assignment marking"], zh: ["作业批改", "在线评分", "成绩管理"] },
    tools: ["Moodle", "SpeedGrader", "Gradescope", "学习通", "云班课"],
    importance: 0.8,
  },
  {
    id: "online-discussion",
    name: { en: "Online discussion", zh: "在线讨论" },
    description: {
      en: "Starting and moderating forum discussions in which students ask questions, answer one another and keep learning between lessons.",
      zh: "发起并引导在线讨论，让学生在课后继续提问、互相解答、深入交流。",
    },
    synonyms: {
      en: ["discussion forum", "discussion board", "forum moderation"],
      zh: ["主题讨论", "论坛", "在线答疑"],
    },
    tools: ["Moodle", "Piazza", "Padlet", "学习通", "智慧职教"],
    importance: 0.6,
  },
  {
    id: "class-communication",
    name: { en: "Digital communication", zh: "数字化沟通" },
    description: {
      en: "Keeping students, families and colleagues informed through messages and announcements that are clear, timely and sent on a suitable channel.",
      zh: "选择合适的渠道发送消息和通知，与学生、家长和同事清晰、及时地沟通。",
    },
    synonyms: {
      en: ["class announcements", "messaging", "home-school communication"],
      zh: ["班级通知", "消息沟通", "家校沟通"],
    },
    tools: ["Outlook", "Microsoft Teams", "企业微信", "钉钉", "QQ"],
    importance: 0.6,
  },
  {
    id: "collaborative-documents",
    name: { en: "Shared documents", zh: "在线协作文档" },
    description: {
      en: "Working with colleagues and student groups in shared documents and online boards, with sensible permissions and version history.",
      zh: "与同事或学生小组共同编辑在线文档和协作白板，合理设置权限并管理版本。",
    },
    synonyms: {
      en: ["collaborative editing", "co-authoring", "shared whiteboard"],
      zh: ["协作文档", "共享文档", "协同编辑"],
    },
    tools: ["Google Docs", "Miro", "Padlet", "腾讯文档", "飞书"],
    importance: 0.6,
  },
  {
    id: "workshop-simulation",
    name: { en: "Simulation for workshop skills", zh: "虚拟仿真实训" },
    description: {
      en: "Using simulators and virtual labs so that students can practise costly or dangerous workshop skills before they use real equipment.",
      zh: "利用仿真软件和虚拟实验室，让学生在操作真实设备前练习高成本或高风险的实训技能。",
    },
    synonyms: {
      en: ["workshop simulation", "virtual lab", "simulator", "digital twin"],
      zh: ["虚拟仿真", "仿真实训", "虚拟实验", "数字孪生"],
    },
    tools: ["Factory I/O", "Packet Tracer", "Multisim", "Labster", "宇龙数控仿真"],
    importance: 0.9,
  },
  {
    id: "industry-software",
    name: { en: "Industry software", zh: "行业软件应用" },
    description: {
      en: "Using and demonstrating the software and digital equipment that students will meet in the workplace of their trade.",
      zh: "熟练使用并示范本专业岗位上实际应用的行业软件和数字化设备。",
    },
    synonyms: { en: ["trade software", "professional software", "CAD"], zh: ["行业软件", "专业软件", "数字化设备"] },
    tools: ["AutoCAD", "SolidWorks", "TIA Portal", "用友", "广联达"],
    importance: 0.9,
  },
  {
    id: "learning-analytics",
    name: { en: "Learning analytics", zh: "学习数据分析" },
    description: {
      en: "Reading the platform's reports and charting learning data to see each student's progress and who needs support.",
      zh: "查看平台报表并将学习数据可视化，了解每名学生的进度，发现需要帮助的学生。",
    },
    synonyms: {
      en: ["learning dashboard", "activity report", "data visualisation"],
      zh: ["学习分析", "数据看板", "学习报表", "数据可视化"],
    },
    tools: ["Excel", "Power BI", "Moodle", "雨课堂", "学习通"],
    importance: 0.8,
  },
  {
    id: "ai-assistants",
    name: { en: "AI assistants", zh: "人工智能助手" },
    description: {
      en: "Knowing what generative AI can and cannot do, writing clear prompts for teaching tasks and checking the answers before using them.",
      zh: "了解生成式人工智能的能力与局限，能为教学任务写出清晰的提示词，并在使用前核查结果。",
    },
    synonyms: {
      en: ["generative AI", "chatbot", "prompt writing", "large language model"],
      zh: ["生成式人工智能", "大模型", "提示词", "智能助教"],
    },
    tools: ["ChatGPT", "Copilot", "DeepSeek", "文心一言", "豆包"],
    importance: 0.8,
  },
  {
    id: "troubleshooting",
    name: { en: "Troubleshooting", zh: "常见故障处理" },
    description: {
      en: "Staying with a problem when equipment, software or the network fails in a lesson, finding the cause and having a fallback ready.",
      zh: "课堂上设备、软件或网络出现故障时，能沉着查找原因、设法解决，并备有替代方案。",
    },
    synonyms: {
      en: ["technical problem solving", "fault finding", "technical support"],
      zh: ["故障排查", "技术问题解决", "应急预案"],
    },
    tools: ["TeamViewer", "Quick Assist", "向日葵远程控制", "ToDesk"],
    importance: 0.5,
  },
  {
    id: "account-security",
    name: { en: "Account and device security", zh: "账号与设备安全" },
    description: {
      en: "Protecting accounts, devices and data with strong passwords, updates and backups, and recognising phishing and online fraud.",
      zh: "通过强密码、及时更新和备份保护账号、设备与数据安全，能识别钓鱼信息和网络诈骗。",
    },
    synonyms: {
      en: ["cybersecurity", "two-factor authentication", "phishing awareness"],
      zh: ["网络安全", "账号安全", "双重验证", "防范诈骗"],
    },
    tools: ["Bitwarden", "Microsoft Authenticator", "Microsoft Defender", "火绒"],
    importance: 0.7,
  },
  {
    id: "data-privacy",
    name: { en: "Student data privacy", zh: "学生隐私保护" },
    description: {
      en: "Collecting only the student data that is needed, asking for consent, and storing and sharing personal data safely and lawfully.",
      zh: "只收集必要的学生数据，事先征得同意，依法、安全地保存和分享个人信息。",
    },
    synonyms: {
      en: ["data protection", "personal data", "GDPR"],
      zh: ["个人信息保护", "隐私保护", "数据安全", "数据脱敏"],
    },
    tools: ["BitLocker", "VeraCrypt", "7-Zip"],
    importance: 0.8,
  },
  {
    id: "choosing-tools",
    name: { en: "Choosing digital tools", zh: "数字工具选用" },
    description: {
      en: "Trying new digital tools and choosing among them by the learning goal, ease of use, cost and care for student data.",
      zh: "主动试用新的数字工具，依据教学目标、易用性、成本和学生数据安全作出选择。",
    },
    synonyms: {
      en: ["tool selection", "tool evaluation", "trying new tools"],
      zh: ["工具选择", "工具评估", "新工具试用"],
    },
    tools: ["Common Sense Education", "AlternativeTo", "国家智慧教育平台"],
    importance: 0.7,
  },
  {
    id: "technology-awareness",
    name: { en: "Awareness of digital change", zh: "数字化发展认知" },
    description: {
      en: "Following how digital technology and AI are changing the workplace and education, and weighing the opportunities and risks for one's own teaching.",
      zh: "关注数字技术和人工智能给行业岗位与教育带来的变化，思考其对自身教学的机遇和风险。",
    },
    synonyms: {
      en: ["digital transformation", "technology trends", "digital mindset"],
      zh: ["数字化转型", "技术趋势", "教育数字化"],
    },
    tools: ["Feedly", "LinkedIn", "国家智慧教育平台", "中国知网"],
    importance: 0.6,
  },
  {
    id: "online-professional-learning",
    name: { en: "Online professional learning", zh: "网络研修" },
    description: {
      en: "Using online courses and teacher communities to plan and keep up one's own professional learning with colleagues.",
      zh: "利用在线课程和教师社群规划并坚持自身的专业学习，与同行共同研修。",
    },
    synonyms: {
      en: ["professional development", "CPD", "teacher community", "online training"],
      zh: ["在线研修", "教师培训", "研修社群", "继续教育"],
    },
    tools: ["Coursera", "FutureLearn", "EPALE", "中国大学MOOC", "国家智慧教育平台"],
    importance: 0.7,
  },
];
