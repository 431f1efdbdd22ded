import type { Instrument } from "@teachline/domain/instrument";
import { writeQuiz } from "./write-quiz";

export const FORMATIVE_ASSESSMENT: Instrument = writeQuiz("formative-assessment", 1, [
  {
    id: "purpose",
    ask: ["What makes an online quiz formative?", "一次在线测验怎样才算形成性评价？"],
    right: ["Its results change what happens next", "其结果被用来调整后续的教与学"],
    wrong: [
      ["It is short, and the computer marks it", "题量较少，并且由系统自动评分"],
      ["It is set every week throughout the term", "整个学期每周都安排一次"],
      ["Its marks add up to the final grade", "其分数累计计入期末总评"],
    ],
  },
  {
    id: "same-wrong",
    ask: [
      "In a live poll, 70% choose the same wrong option. What is the best next step?",
      "课堂投票中，70% 的学生选了同一个错误选项。下一步最好怎么做？",
    ],
    right: ["Draw out their reasoning, reteach and ask again", "了解学生的思路，重新讲解后再测"],
    wrong: [
      ["Show the right answer, and keep to the lesson plan", "公布正确答案，按原计划继续上课"],
      ["Repeat the poll until most have got it right", "反复投票，直到多数人选对为止"],
      ["Drop the question from the bank as too hard", "认定题目太难，将其从题库中删除"],
    ],
  },
  {
    id: "distractors",
    ask: [
      "You want a choice question to show why students go wrong. Where should its wrong options come from?",
      "您希望通过选择题看出学生错在哪里。干扰项应当来自哪里？",
    ],
    right: ["Mistakes that students often make", "学生经常出现的错误想法"],
    wrong: [
      ["Terms that the class has not yet met", "学生还没有学过的专业术语"],
      ["Small rewordings of the right answer", "对正确答案稍作改写的说法"],
      ["Statements that are plainly absurd", "一眼就能排除的荒谬说法"],
    ],
  },
  {
    id: "feedback",
    ask: [
      "A student gets a resistance calculation wrong. Which automatic feedback helps most?",
      "学生算错了一道电阻题。哪条自动反馈最有帮助？",
    ],
    right: ["“Convert mA to A first, then try again”", "“先把毫安换算成安培，再试一次”"],
    wrong: [
      ["“Not quite, but you are a clever student”", "“差一点点，不过你是个聪明的学生”"],
      ["“Wrong: 82% of the class got this one right”", "“答错了，全班 82% 的同学都答对了”"],
      ["“Wrong: look over the whole chapter”", "“答错了，请把整章再复习一遍”"],
    ],
  },
  {
    id: "whole-class",
    ask: [
      "You need to know whether the whole class is ready to move on. Which check tells you most?",
      "您需要判断全班能否进入下一个内容。哪种检查最能说明问题？",
    ],
    right: ["Everyone answers one key question at once", "全体学生同时回答一道关键问题"],
    wrong: [
      ["Three volunteers explain it at the board", "请三名自愿的学生到黑板前讲解"],
      ["Everyone clicks to say whether they understood", "全体学生点击按钮表示是否听懂"],
      ["You ask whether there are any questions", "询问大家还有没有什么问题"],
    ],
  },
  {
    id: "spacing",
    ask: [
      "You have 30 minutes of practice to help students remember terms months later. How is it best spent?",
      "您有 30 分钟的练习时间，想让学生几个月后还记得术语。怎样安排最好？",
    ],
    right: ["Three recall quizzes, weeks apart", "间隔数周，做三次回忆式小测"],
    wrong: [
      ["One long recall quiz straight after the lesson", "课后立即做一次较长的回忆式测验"],
      ["Three rereadings of the notes, weeks apart", "间隔数周，把笔记重读三遍"],
      ["One session of highlighting the notes", "集中一次给笔记划重点"],
    ],
  },
  {
    id: "discrimination",
    ask: [
      "Your strongest students miss one question more often than your weakest. What do you do first?",
      "有一道题，成绩好的学生反而比成绩差的学生错得多。首先应当做什么？",
    ],
    right: ["Check its wording and its answer key", "检查题目表述和标准答案"],
    wrong: [
      ["Give it more weight, as it is demanding", "提高其分值，因为它很有难度"],
      ["Keep it, as it evens out the class's marks", "保留该题，因为它能缩小分差"],
      ["Move it to the start of the quiz", "把它移到测验的最前面"],
    ],
  },
  {
    id: "guessing",
    ask: [
      "A student scores 5 of 20 on questions with four options each. What can you conclude?",
      "某学生在 20 道四选一的题目中答对了 5 道。可以得出什么结论？",
    ],
    right: ["It is what blind guessing would give", "这与随机猜测的预期得分相当"],
    wrong: [
      ["They know about a quarter of the material", "该生掌握了大约四分之一的内容"],
      ["They have mastered those five topics at least", "该生至少已掌握这五个知识点"],
      ["It is far below what guessing gives", "这远远低于随机猜测的得分"],
    ],
  },
  {
    id: "peer",
    ask: [
      "Students will comment on each other's drafts online. What most improves their comments?",
      "学生将在线互评初稿。哪项措施最能提高评语的质量？",
    ],
    right: ["Practising with criteria on sample work", "先对照评价标准试评几份样例"],
    wrong: [
      ["Setting a minimum length for each comment", "规定每条评语的最少字数"],
      ["Having each student review many more drafts", "让每名学生都评阅更多同学的初稿"],
      ["Showing a ranking of the drafts", "公布各份初稿的得分排名"],
    ],
  },
  {
    id: "alignment",
    ask: [
      "The goal is that students can diagnose an engine fault. Which question checks that best?",
      "教学目标是学生能诊断发动机故障。哪种题目最能检验这一目标？",
    ],
    right: ["Given new symptoms, choose the next test", "给出新的故障现象，选择下一步检测"],
    wrong: [
      ["Given a drawing, label the parts of the engine", "给出结构图，标出发动机各部件的名称"],
      ["List the steps of diagnosis from the textbook", "按顺序默写教材中列出的诊断步骤"],
      ["Rate your confidence in finding faults", "为自己排查故障的信心打分"],
    ],
  },
]);
