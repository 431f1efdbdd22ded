import type { Keyword } from "../keyword";

export const RESOURCE_DEVELOPMENT_KEYWORDS: Omit<Keyword, "dimension">[] = [
  {
    id: "finding-resources",
    name: { en: "Finding resources", zh: "数字资源检索" },
    description: {
      en: "Searching the web and open resource libraries efficiently for teaching materials that suit the course and its students.",
      zh: "在网络和开放资源库中高效检索适合本课程和学生的教学资源。",
    },
    synonyms: {
      en: ["resource search", "search strategies", "open educational resources"],
      zh: ["资源检索", "资源搜索", "开放教育资源"],
    },
    tools: ["Google Scholar", "OER Commons", "中国知网", "国家智慧教育平台", "智慧职教"],
    importance: 0.8,
  },
  {
    id: "evaluating-resources",
    name: { en: "Evaluating resources", zh: "资源质量甄别" },
    description: {
      en: "Checking the source, accuracy and date of teaching materials, and whether they match current workplace standards, before using them.",
      zh: "使用教学资源前核查其来源、准确性和时效性，判断是否符合现行行业标准。",
    },
    synonyms: {
      en: ["resource quality", "source checking", "resource review"],
      zh: ["资源评价", "资源筛选", "来源核查"],
    },
    tools: ["Google Scholar", "MERLOT", "中国知网", "全国标准信息公共服务平台"],
    importance: 0.7,
  },
  {
    id: "adapting-resources",
    name: { en: "Adapting resources", zh: "资源改编与更新" },
    description: {
      en: "Editing, combining and updating existing teaching materials to suit the students' level, within what the licence allows.",
      zh: "在许可范围内修改、整合和更新现有教学资源，使其适合学生的水平。",
    },
    synonyms: {
      en: ["remixing", "updating materials", "repurposing content"],
      zh: ["资源改编", "二次开发", "资源更新"],
    },
    tools: ["PowerPoint", "H5P", "Canva", "WPS"],
    importance: 0.7,
  },
  {
    id: "slide-design",
    name: { en: "Slide design", zh: "课件设计制作" },
    description: {
      en: "Making clear, readable slides in which text, diagrams and video each help to explain one idea at a time.",
      zh: "制作清晰易读的课件，用文字、图示和视频有条理地讲清每个要点。",
    },
    synonyms: { en: ["slides", "presentation design", "courseware"], zh: ["课件", "演示文稿", "幻灯片", "PPT"] },
    tools: ["PowerPoint", "Google Slides", "Canva", "WPS", "希沃白板"],
    importance: 0.8,
  },
  {
    id: "screencasting",
    name: { en: "Screencasting", zh: "录屏微课" },
    description: {
      en: "Recording the screen with narration to make short video lessons that students can watch before class or replay at their own pace.",
      zh: "录制屏幕并配上讲解，制作简短的微课视频，供学生课前观看或按自己的节奏回看。",
    },
    synonyms: { en: ["screencast", "screen recording", "micro-lecture"], zh: ["录屏", "微课", "屏幕录制"] },
    tools: ["OBS Studio", "Camtasia", "Loom", "EV录屏", "剪映"],
    importance: 0.8,
  },
  {
    id: "demonstration-videos",
    name: { en: "Demonstration videos", zh: "实操示范视频" },
    description: {
      en: "Filming workshop skills step by step, with close-ups and safety points, so that students can replay the video as they practise.",
      zh: "分步骤拍摄实训操作，突出细节和安全要点，便于学生练习时反复观看视频。",
    },
    synonyms: {
      en: ["skills video", "how-to video", "filming demonstrations"],
      zh: ["示范视频", "实操视频", "操作演示"],
    },
    tools: ["GoPro", "Panopto", "CapCut", "剪映"],
    importance: 0.8,
  },
  {
    id: "video-editing",
    name: { en: "Video and audio editing", zh: "音视频编辑" },
    description: {
      en: "Editing teaching video and audio: trimming, cleaning up the narration, adding captions and exporting files that play on a phone.",
      zh: "剪辑教学视频和音频，处理讲解声音、添加字幕，并导出适合手机播放的文件。",
    },
    synonyms: { en: ["video editing", "audio editing", "podcast"], zh: ["视频剪辑", "音频编辑", "后期制作"] },
    tools: ["Premiere Pro", "Camtasia", "Audacity", "CapCut", "剪映"],
    importance: 0.6,
  },
  {
    id: "graphics-and-animation",
    name: { en: "Diagrams and animation", zh: "图示与动画制作" },
    description: {
      en: "Drawing diagrams, mind maps and animations that explain structures and processes which students cannot easily see.",
      zh: "绘制图示、思维导图和动画，讲清学生难以直接观察的结构与过程。",
    },
    synonyms: {
      en: ["infographic", "mind map", "animation", "diagram"],
      zh: ["思维导图", "信息图", "动画制作", "流程图"],
    },
    tools: ["Canva", "draw.io", "XMind", "万彩动画大师", "ProcessOn"],
    importance: 0.5,
  },
  {
    id: "interactive-content",
    name: { en: "Interactive content", zh: "交互式资源制作" },
    description: {
      en: "Building interactive exercises, videos with questions and branching scenarios that give students instant feedback.",
      zh: "制作交互式练习、嵌入问题的视频和分支情境，让学生即时得到反馈。",
    },
    synonyms: {
      en: ["interactive video", "interactive exercise", "branching scenario"],
      zh: ["交互式课件", "互动视频", "交互练习"],
    },
    tools: ["H5P", "Articulate Storyline", "Genially", "SCORM", "希沃白板"],
    importance: 0.7,
  },
  {
    id: "question-banks",
    name: { en: "Question banks", zh: "题库建设" },
    description: {
      en: "Writing and organising a bank of questions by skill and difficulty for quizzes and tests, and improving weak questions from the results.",
      zh: "按技能点和难度编写、整理测验题库，并根据作答结果改进题目。",
    },
    synonyms: { en: ["item bank", "question writing", "item analysis"], zh: ["题库", "试题编写", "组卷"] },
    tools: ["Moodle", "Quizlet", "学习通", "问卷星"],
    importance: 0.7,
  },
  {
    id: "digital-textbooks",
    name: { en: "Digital handbooks", zh: "数字教材开发" },
    description: {
      en: "Writing digital textbooks and workshop task sheets that combine text, video and exercises and are easy to update.",
      zh: "编写融合文字、视频和练习的数字教材与实训任务单，便于随时更新。",
    },
    synonyms: {
      en: ["digital textbook", "e-book", "digital worksheet"],
      zh: ["数字教材", "活页式教材", "电子教材", "工作手册"],
    },
    tools: ["Pressbooks", "Book Creator", "OneNote", "云教材"],
    importance: 0.6,
  },
  {
    id: "online-course-building",
    name: { en: "Building online courses", zh: "在线课程建设" },
    description: {
      en: "Arranging materials, activities and assessments on the learning platform into an online course with clear units and goals.",
      zh: "在教学平台上把资源、活动和考核组织成单元清晰、目标明确的在线课程。",
    },
    synonyms: {
      en: ["course design", "course authoring", "course structure"],
      zh: ["课程建设", "在线精品课程", "建课"],
    },
    tools: ["Moodle", "Canvas", "学习通", "智慧职教", "中国大学MOOC"],
    importance: 0.9,
  },
  {
    id: "immersive-resources",
    name: { en: "3D and VR resources", zh: "三维与VR资源" },
    description: {
      en: "Making or adapting 3D models and virtual reality scenes of equipment and workplaces for workshop simulation and practice.",
      zh: "制作或改编设备与工作场景的三维模型和虚拟现实资源，用于仿真实训。",
    },
    synonyms: {
      en: ["virtual reality", "augmented reality", "3D model"],
      zh: ["虚拟现实", "增强现实", "三维模型", "全景视频"],
    },
    tools: ["Blender", "Unity", "Sketchfab", "SolidWorks", "720云"],
    importance: 0.5,
  },
  {
    id: "workplace-cases",
    name: { en: "Digital workplace cases", zh: "企业案例开发" },
    description: {
      en: "Working with employers to turn real workplace tasks, data and standards into digital cases and projects for students.",
      zh: "与企业合作，把真实岗位的任务、数据和标准转化为数字化教学案例与项目。",
    },
    synonyms: {
      en: ["case study", "industry case", "authentic task"],
      zh: ["企业案例", "教学案例", "典型工作任务", "校企合作"],
    },
    tools: ["ThingLink", "PowerPoint", "智慧职教", "腾讯文档"],
    importance: 0.8,
  },
  {
    id: "ai-content-creation",
    name: { en: "Creating materials with AI", zh: "智能生成资源" },
    description: {
      en: "Drafting slides, questions, images and video with generative AI, then checking their accuracy and labelling what the AI made.",
      zh: "借助生成式人工智能起草课件、题目、图片和视频，核查其准确性并标明生成内容。",
    },
    synonyms: {
      en: ["AI-generated content", "AI authoring", "AIGC"],
      zh: ["智能生成", "AI生成", "智能备课", "数字人"],
    },
    tools: ["ChatGPT", "Copilot", "Adobe Firefly", "DeepSeek", "即梦"],
    importance: 0.7,
  },
  {
    id: "accessible-materials",
    name: { en: "Accessible materials", zh: "无障碍资源设计" },
    description: {
      en: "Making materials that every student can use, with captions, image descriptions and readable layouts that work on a phone or a screen reader.",
      zh: "制作人人可用的教学资源：配有字幕和图片说明，版面易读，适配手机和读屏软件。",
    },
    synonyms: { en: ["accessibility", "captions", "subtitles", "alt text"], zh: ["无障碍", "字幕", "替代文本"] },
    tools: ["Immersive Reader", "NVDA", "Blackboard Ally", "讯飞听见", "剪映"],
    importance: 0.7,
  },
  {
    id: "copyright-and-licensing",
    name: { en: "Copyright and licences", zh: "版权与许可" },
    description: {
      en: "Using other people's materials lawfully, crediting each source and choosing a licence when sharing one's own resources.",
      zh: "依法使用他人的资源并注明来源，分享自己的资源时选择合适的许可方式。",
    },
    synonyms: {
      en: ["copyright", "open licence", "attribution", "intellectual property"],
      zh: ["版权", "著作权", "知识产权", "开放许可"],
    },
    tools: ["Creative Commons", "Openverse", "Wikimedia Commons", "Zotero"],
    importance: 0.7,
  },
  {
    id: "organising-resources",
    name: { en: "Organising resources", zh: "资源整理与发布" },
    description: {
      en: "Naming, storing and uploading teaching materials on the platform or in cloud storage so that students easily find the current version.",
      zh: "在教学平台或云盘上规范命名、存放和上传教学资源，让学生方便地找到最新版本。",
    },
    synonyms: {
      en: ["file management", "resource management", "publishing materials"],
      zh: ["资源管理", "资料整理", "资源发布"],
    },
    tools: ["Google Drive", "OneDrive", "Moodle", "百度网盘", "学习通"],
    importance: 0.7,
  },
  {
    id: "sharing-resources",
    name: { en: "Sharing resources", zh: "资源开放共享" },
    description: {
      en: "Sharing one's own teaching materials with colleagues and open resource libraries, with a licence and notes that let others reuse them.",
      zh: "向同事和开放资源库分享自己的教学资源，附上许可和使用说明，方便他人复用。",
    },
    synonyms: {
      en: ["resource sharing", "open publishing", "resource repository"],
      zh: ["资源共享", "教学资源库", "资源分享"],
    },
    tools: ["OER Commons", "MERLOT", "SharePoint", "智慧职教", "国家智慧教育平台"],
    importance: 0.5,
  },
  {
    id: "team-development",
    name: { en: "Developing as a team", zh: "团队共建资源" },
    description: {
      en: "Planning lessons and developing course materials with colleagues in shared documents, reviewing one another's work.",
      zh: "与同事借助协作文档集体备课、共建课程资源，并相互审阅。",
    },
    synonyms: {
      en: ["co-design", "joint lesson planning", "collaborative authoring"],
      zh: ["集体备课", "资源共建", "虚拟教研室"],
    },
    tools: ["Microsoft Teams", "Google Docs", "SharePoint", "腾讯文档", "飞书"],
    importance: 0.6,
  },
];
