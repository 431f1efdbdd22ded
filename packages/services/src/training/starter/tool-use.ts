import type { TrainingEntry } from "@teachline/domain/training";
import { entry } from "./write-entry";

export const TOOL_USE_TRAINING: TrainingEntry[] = [
  entry(
    "platform-basics",
    ["course", "basic", 8],
    "learning-platform online-quizzes online-marking class-communication online-discussion learning-analytics",
    [
      "Running a class on the learning platform",
      "Set up one of your own classes, with a notice and a weekly structure.",
      "Publish a quiz, an assignment and a discussion, then try them as a student.",
      "Mark five submissions, and see from the activity report who is falling behind.",
    ],
    [
      "用教学平台管理一个班级",
      "为自己的一个班级建课，发布通知并按周组织内容。",
      "发布测验、作业和讨论，再以学生身份试做。",
      "批改五份作业，并从学习数据中找出掉队的学生。",
    ],
  ),
  entry(
    "classroom-tools",
    ["course", "basic", 6],
    "smart-classroom interactive-polling live-online-teaching troubleshooting",
    [
      "Confident with classroom technology",
      "Connect, cast and annotate in the room where you teach.",
      "Run a three-question poll in the room and in a live online session.",
      "Practise recovering from no sound, no picture and no network.",
    ],
    [
      "从容使用课堂设备",
      "在自己上课的教室里练习连接、投屏和批注。",
      "分别在教室和直播课中发起三道题的投票。",
      "演练无声音、无画面、断网时的处理办法。",
    ],
  ),
  entry(
    "everyday-software",
    ["resource", "basic", 3],
    "office-software collaborative-documents choosing-tools",
    [
      "Everyday files, with less effort",
      "Turn a class list into a mark book that totals itself.",
      "Share a document for comments, and restore an earlier version.",
      "Compare two tools for one task by cost, access and effort.",
    ],
    [
      "轻松处理日常文档",
      "把班级名单做成自动汇总的成绩册。",
      "共享一份文档征求批注，并恢复到较早的版本。",
      "从费用、易用性和耗时三方面比较两种工具。",
    ],
  ),
  entry(
    "safe-accounts",
    ["resource", "basic", 2],
    "account-security data-privacy",
    [
      "Keeping accounts and student data safe",
      "Give each work account its own password and a second sign-in step.",
      "List where you keep student data, and delete the copies that you do not need.",
      "Find out whom to tell when data goes astray.",
    ],
    [
      "保护账号与学生数据",
      "为每个工作账号设置独立密码并开启两步验证。",
      "列出存放学生数据的位置，删除不再需要的副本。",
      "了解数据泄露时应向谁报告。",
    ],
  ),
  entry(
    "trade-tools",
    ["resource", "basic", 4],
    "workshop-simulation industry-software technology-awareness online-professional-learning",
    [
      "The digital tools of your trade",
      "Ask two employers which software a new colleague must know.",
      "Complete one student exercise in that software or in a simulator.",
      "Join an online community of your trade, and note one change to teach.",
    ],
    [
      "认识本行业的数字工具",
      "向两家企业了解新员工必须掌握哪些软件。",
      "用该软件或仿真系统完成一项学生练习。",
      "加入一个行业在线社群，记下一项值得讲授的新变化。",
    ],
  ),
  entry(
    "ai-first-steps",
    ["resource", "basic", 3],
    "ai-assistants ai-content-creation digital-ethics",
    [
      "First steps with AI assistants",
      "Draft an exercise with an assistant, giving it no personal data.",
      "Check every fact and answer, and count what you had to correct.",
      "Write three rules for your students on declaring AI help.",
    ],
    [
      "AI 助手入门",
      "在不提供个人数据的前提下，用 AI 助手起草一份练习。",
      "逐一核对事实与答案，统计需要更正之处。",
      "为学生拟定三条声明 AI 使用情况的规则。",
    ],
  ),
  entry(
    "simulation-workshop",
    ["course", "intermediate", 12],
    "workshop-simulation industry-software skills-assessment smart-classroom",
    [
      "Simulation before the workshop",
      "Choose a task that is costly or dangerous to get wrong.",
      "Build a simulated rehearsal with planted faults and a checklist.",
      "Teach it, and compare first attempts on the real equipment.",
    ],
    [
      "先仿真，后实训",
      "选择一项出错代价高或有危险的任务。",
      "设计含预设故障和检查表的仿真演练。",
      "实施教学，并比较学生首次实操的表现。",
    ],
  ),
  entry(
    "reading-platform-data",
    ["course", "intermediate", 6],
    "learning-analytics learning-platform online-quizzes data-informed-teaching",
    [
      "Reading your platform’s data",
      "Export one class’s activity and quiz results.",
      "Find the three hardest questions, and the students who have gone quiet.",
      "Change next week’s lesson, then look again.",
    ],
    [
      "读懂平台数据",
      "导出一个班级的学习活动与测验结果。",
      "找出最难的三道题和近期不活跃的学生。",
      "据此调整下周的课，再查看数据变化。",
    ],
  ),
  entry(
    "lively-online",
    ["resource", "intermediate", 4],
    "live-online-teaching online-discussion interactive-polling collaborative-documents class-communication",
    [
      "Online sessions in which everyone works",
      "Plan a session with a task every ten minutes.",
      "Give each small group a shared page and a role for each member.",
      "Follow up in the forum, and contact whoever was silent.",
    ],
    [
      "让人人参与的在线课",
      "设计一节每十分钟就有一项任务的在线课。",
      "为每个小组准备共享文档并明确分工。",
      "课后在讨论区跟进，联系未发言的学生。",
    ],
  ),
  entry(
    "leading-tool-trials",
    ["course", "advanced", 12],
    "choosing-tools technology-awareness ai-assistants data-privacy account-security learning-analytics troubleshooting online-professional-learning",
    [
      "Leading the trial of a new tool",
      "State the teaching problem, and what would count as success.",
      "Review the tool’s handling of data, then pilot it in two classes.",
      "Report what happened, and coach a colleague through their first week.",
    ],
    [
      "主持新工具试用",
      "明确要解决的教学问题和成功标准。",
      "审查工具的数据处理方式，再在两个班级试点。",
      "汇报结果，并指导一位同事完成第一周的使用。",
    ],
  ),
  entry(
    "automating-routines",
    ["resource", "advanced", 6],
    "office-software online-marking online-quizzes learning-platform industry-software workshop-simulation interactive-polling",
    [
      "Automating a teaching routine",
      "Time a job that you repeat each week, such as collecting results.",
      "Replace its steps with a template, a formula or a platform rule.",
      "Have a colleague run it from your one-page guide.",
    ],
    [
      "让重复的教学事务自动化",
      "记录一项每周重复的工作（如汇总成绩）的耗时。",
      "用模板、公式或平台规则替代手工步骤。",
      "写一页说明，请同事照着独立完成。",
    ],
  ),
];
