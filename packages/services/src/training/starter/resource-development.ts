import type { TrainingEntry } from "@teachline/domain/training";
import { entry } from "./write-entry";

export const RESOURCE_DEVELOPMENT_TRAINING: TrainingEntry[] = [
  entry(
    "first-videos",
    ["course", "basic", 8],
    "screencasting demonstration-videos video-editing",
    [
      "Your first teaching videos",
      "Script five minutes on one point that students often miss.",
      "Record it once from the screen and once at the bench.",
      "Trim, caption and publish the better one.",
    ],
    [
      "制作第一批教学视频",
      "围绕学生常错的一个要点写五分钟脚本。",
      "分别用录屏和实操拍摄各录一遍。",
      "选出较好的一版，剪辑、加字幕并发布。",
    ],
  ),
  entry(
    "clear-materials",
    ["course", "basic", 6],
    "slide-design graphics-and-animation accessible-materials",
    [
      "Slides and handouts that everyone can read",
      "Rebuild ten of your slides with one idea on each.",
      "Replace a paragraph with a labelled diagram.",
      "Check contrast, headings and image descriptions on a phone.",
    ],
    [
      "人人看得懂的课件与讲义",
      "按一页一个要点重做十页课件。",
      "把一段文字改为带标注的示意图。",
      "在手机上检查对比度、标题层级和图片说明。",
    ],
  ),
  entry(
    "finding-and-reusing",
    ["resource", "basic", 3],
    "finding-resources evaluating-resources adapting-resources copyright-and-licensing",
    [
      "Finding materials that you may reuse",
      "Find three resources for one lesson, and read each one’s licence.",
      "Judge them by accuracy, date and fit with your students.",
      "Adapt the best, and credit its author.",
    ],
    [
      "查找可合法使用的资源",
      "为一节课找三份资源，并阅读各自的许可条款。",
      "从准确性、时效性和学情适配度加以评判。",
      "改编最合适的一份，并注明原作者。",
    ],
  ),
  entry(
    "tidy-library",
    ["resource", "basic", 2],
    "organising-resources sharing-resources team-development digital-textbooks",
    [
      "A library that colleagues can use",
      "Name and file one course’s materials by unit and version.",
      "Link each unit to its pages in the digital textbook.",
      "Share the folder, and agree who keeps each part current.",
    ],
    [
      "建一个同事也能用的资源库",
      "按单元和版本为一门课的资料命名、归档。",
      "把各单元与数字教材的相应内容关联起来。",
      "共享文件夹，并约定各部分由谁维护。",
    ],
  ),
  entry(
    "first-online-unit",
    ["resource", "basic", 4],
    "online-course-building question-banks interactive-content workplace-cases immersive-resources",
    [
      "Build one online unit",
      "Open with a real workplace case, in photographs or a panorama.",
      "Add a short explanation and an exercise that responds to the student.",
      "End with ten tagged questions, and watch one student try it all.",
    ],
    [
      "建设一个在线学习单元",
      "用照片或全景图呈现一个真实的工作案例作为导入。",
      "加入简短讲解和一项有即时反馈的练习。",
      "以十道带标签的题目收尾，并观察一名学生试学。",
    ],
  ),
  entry(
    "interactive-practice",
    ["course", "intermediate", 10],
    "interactive-content question-banks ai-content-creation graphics-and-animation video-editing",
    [
      "Practice that answers back",
      "Collect your students’ commonest mistakes.",
      "Write questions and a video exercise with feedback for each mistake.",
      "Try them with a class, and repair the questions that mislead.",
    ],
    [
      "设计有反馈的互动练习",
      "收集学生最常见的错误。",
      "编写题目和视频练习，为每种错误配上反馈。",
      "在班级试用，修改容易误导的题目。",
    ],
  ),
  entry(
    "workplace-into-lessons",
    ["resource", "intermediate", 6],
    "workplace-cases demonstration-videos screencasting adapting-resources slide-design copyright-and-licensing",
    [
      "From the workplace to the lesson",
      "Record one real job, with the employer’s written permission.",
      "Cut it at the points where a worker must decide.",
      "Add the documents used on the job, and a task for each decision.",
    ],
    [
      "把工作现场带进课堂",
      "征得企业书面同意后，记录一项真实工作任务。",
      "在需要作出判断的环节分段。",
      "配上现场使用的文档，并为每个判断设计任务。",
    ],
  ),
  entry(
    "course-as-a-team",
    ["course", "advanced", 16],
    "online-course-building digital-textbooks team-development sharing-resources organising-resources evaluating-resources accessible-materials",
    [
      "Building a whole course as a team",
      "Agree outcomes, a template and a review checklist.",
      "Each member writes a unit and reviews another’s.",
      "Release it under a clear licence, with a plan for yearly revision.",
    ],
    [
      "团队共建一门完整课程",
      "商定学习目标、统一模板和审核清单。",
      "每人编写一个单元，并互审他人的单元。",
      "以明确的许可方式发布，并制定年度修订计划。",
    ],
  ),
  entry(
    "immersive-scenarios",
    ["resource", "advanced", 8],
    "immersive-resources interactive-content graphics-and-animation video-editing workplace-cases screencasting slide-design",
    [
      "An immersive, branching scenario",
      "Map a situation with three decisions and their consequences.",
      "Build it from panoramas, models or video, with a plain-screen alternative.",
      "Test it with five students, and revise where they get lost.",
    ],
    [
      "制作沉浸式分支情境",
      "梳理一个包含三次决策及其后果的情境。",
      "用全景、模型或视频制作，并提供普通屏幕版本。",
      "请五名学生试用，修改让他们困惑的地方。",
    ],
  ),
];
