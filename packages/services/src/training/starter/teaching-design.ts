import type { TrainingEntry } from "@teachline/domain/training";
import { entry } from "./write-entry";

export const TEACHING_DESIGN_TRAINING: TrainingEntry[] = [
  entry(
    "planning-blended",
    ["course", "basic", 8],
    "digital-lesson-planning learner-analysis blended-learning flipped-classroom",
    [
      "Planning a blended lesson",
      "Ask a class what they know already and what devices they have.",
      "Decide what belongs before, during and after the lesson.",
      "Teach the plan, and revise it with a partner.",
    ],
    [
      "设计一节混合式课",
      "了解学生的已有基础和可用设备。",
      "确定课前、课中、课后各安排什么。",
      "按设计授课，再与同伴一起修改。",
    ],
  ),
  entry(
    "checking-learning",
    ["course", "basic", 6],
    "formative-assessment digital-feedback active-engagement data-informed-teaching",
    [
      "Checking learning as you teach",
      "Write three questions whose wrong answers tell you something.",
      "Plan what you will do if half the class misses each.",
      "Give feedback that names one next step, and time to take it.",
    ],
    [
      "边教边检查学习效果",
      "编写三道能从错误答案看出问题的题目。",
      "预设半数学生答错时的应对办法。",
      "反馈时指出下一步怎么做，并留出改进时间。",
    ],
  ),
  entry(
    "every-learner",
    ["resource", "basic", 3],
    "differentiation digital-inclusion self-directed-learning digital-wellbeing",
    [
      "Digital tasks that every student can do",
      "Try your next task on an old phone with a poor connection.",
      "Offer a supported route and a harder one, with a progress checklist.",
      "Agree with the class when messages are sent and screens are put away.",
    ],
    [
      "让每个学生都能完成的数字任务",
      "用旧手机在弱网下试做你的下一项任务。",
      "提供基础与进阶两条路径，并附进度清单。",
      "与学生约定发消息和放下屏幕的时间。",
    ],
  ),
  entry(
    "small-project",
    ["resource", "basic", 4],
    "project-based-learning collaborative-learning learner-digital-creation learner-information-literacy",
    [
      "A two-lesson group project",
      "Set a real question, whose answer is a poster or a short video.",
      "Have groups check three sources and record who did what.",
      "Let groups review each other’s work against three criteria.",
    ],
    [
      "两课时的小组项目",
      "提出一个真实问题，成果为海报或短视频。",
      "要求各组核查三个信息来源并记录分工。",
      "按三条标准组织小组互评。",
    ],
  ),
  entry(
    "evidence-of-skill",
    ["resource", "basic", 3],
    "skills-assessment work-placement-support reflective-practice",
    [
      "Collecting evidence of practical skill",
      "Write a five-line rubric for one practical task.",
      "Have students on placement send a photograph and a note each week.",
      "Review a month of them, and write down what you will teach differently.",
    ],
    [
      "收集实践技能的证据",
      "为一项实操任务编写五条评分标准。",
      "请实习学生每周提交一张照片和一段记录。",
      "回顾一个月的记录，写下教学上要作的调整。",
    ],
  ),
  entry(
    "projects-with-employers",
    ["course", "intermediate", 12],
    "project-based-learning collaborative-learning work-placement-support skills-assessment learner-digital-creation",
    [
      "Projects with an employer",
      "Turn an employer’s problem into a brief with milestones.",
      "Set up a shared workspace that shows each student’s part.",
      "Assess the product and the process together with the employer.",
    ],
    [
      "校企合作的项目教学",
      "把企业的实际问题转化为分阶段的任务书。",
      "搭建能体现每名学生贡献的协作空间。",
      "与企业共同评价成果和过程。",
    ],
  ),
  entry(
    "flipping-a-unit",
    ["resource", "intermediate", 6],
    "flipped-classroom blended-learning differentiation self-directed-learning formative-assessment digital-feedback active-engagement digital-lesson-planning",
    [
      "Flipping a whole unit",
      "Move the explanations online, each with a short check.",
      "Group students in class by what the checks show.",
      "Plan for those who come unprepared, and compare results with last year’s.",
    ],
    [
      "翻转一个完整单元",
      "把讲解移到线上，每段配一个小测。",
      "依据小测结果在课上分组。",
      "为未预习的学生准备方案，并与上一年的成绩比较。",
    ],
  ),
  entry(
    "studying-your-teaching",
    ["course", "advanced", 16],
    "reflective-practice data-informed-teaching learner-analysis blended-learning formative-assessment digital-lesson-planning active-engagement",
    [
      "Studying your own teaching",
      "Choose one change, and decide beforehand how you will judge it.",
      "Gather work and observations from a class with it and one without.",
      "Present the result to colleagues, with what else could explain it.",
    ],
    [
      "研究自己的教学",
      "选定一项改变，并事先确定评判标准。",
      "分别收集实施班与对照班的作业和课堂观察。",
      "向同事汇报结果，并说明其他可能的解释。",
    ],
  ),
  entry(
    "digital-citizenship",
    ["resource", "advanced", 6],
    "digital-ethics digital-wellbeing learner-information-literacy digital-inclusion learner-digital-creation",
    [
      "Digital responsibility across a programme",
      "Map where students meet privacy, misinformation and AI in their trade.",
      "Write a dilemma for each year of study, and try it with a class.",
      "Agree with colleagues who teaches and assesses each.",
    ],
    [
      "贯穿专业课程的数字责任教育",
      "梳理学生在本行业会遇到的隐私、虚假信息和 AI 问题。",
      "为每个年级编写一个两难案例并试教。",
      "与同事商定各案例的教学与评价分工。",
    ],
  ),
];
