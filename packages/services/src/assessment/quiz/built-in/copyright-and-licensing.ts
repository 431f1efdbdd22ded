import type { Instrument } from "@teachline/domain/instrument";
import { writeQuiz } from "./write-quiz";

export const COPYRIGHT_AND_LICENSING: Instrument = writeQuiz("copyright-and-licensing", 1, [
  {
    id: "no-notice",
    ask: [
      "A recent photograph on a blog has no copyright notice. What should you assume?",
      "某博客上一张近期拍摄的照片没有版权声明。应当如何看待？",
    ],
    right: ["It is protected, with or without a notice", "无论有无声明，它都受著作权保护"],
    wrong: [
      ["It is free to use, as no rights were claimed", "作者没有主张权利，可以自由使用"],
      ["It is free to use, as long as you name the blog", "只要注明博客名称，就可以自由使用"],
      ["It is protected only if it was registered", "只有登记过，它才受著作权保护"],
    ],
  },
  {
    id: "attribution",
    ask: [
      "You crop a CC BY 4.0 picture for a public course. What does the licence ask of you?",
      "您裁剪了一张 CC BY 4.0 图片用于公开课程。该许可协议要求您做什么？",
    ],
    right: ["Credit it, link the licence and note the change", "署名、附许可链接并说明已作修改"],
    wrong: [
      ["Write to the author, and wait for their permission", "写信给作者，等待对方同意后再使用"],
      ["Release your whole course under the same licence", "以相同的许可协议发布整门课程"],
      ["Credit it, and earn no money from the course", "署名，并且不得通过课程获得收入"],
    ],
  },
  {
    id: "no-derivatives",
    ask: [
      "You want to publish your translation of a CC BY-ND handbook. What do you need?",
      "您想发布自己翻译的一本 CC BY-ND 手册。需要具备什么条件？",
    ],
    right: ["Separate permission from the rights holder", "另行取得权利人的许可"],
    wrong: [
      ["A clear credit to the author on the title page", "在扉页上清楚地注明原作者"],
      ["The same BY-ND licence on your translation", "译本同样采用 BY-ND 许可协议"],
      ["A promise to give it away free of charge", "承诺免费提供该译本"],
    ],
  },
  {
    id: "share-alike",
    ask: [
      "You adapt a CC BY-SA worksheet and publish it. Which licence may your version carry?",
      "您改编了一份 CC BY-SA 学习单并公开发布。改编版可以采用哪种许可协议？",
    ],
    right: ["CC BY-SA, or one declared compatible", "CC BY-SA 或经认定与之兼容的协议"],
    wrong: [
      ["Any Creative Commons licence that you like", "任意一种知识共享许可协议"],
      ["CC BY-NC-SA, to stop firms from selling it", "CC BY-NC-SA，以防止企业拿去销售"],
      ["CC BY, since it also requires credit", "CC BY，因为它同样要求署名"],
    ],
  },
  {
    id: "commercial",
    ask: [
      "A firm will sell your course for profit. Which picture can go in with no further permission?",
      "某企业将以营利为目的销售您的课程。哪张图片无需另行授权即可放入？",
    ],
    right: ["One under CC BY, with its credit", "采用 CC BY 的图片，并按要求署名"],
    wrong: [
      ["One under CC BY-NC, with its credit", "采用 CC BY-NC 的图片，并按要求署名"],
      ["One marked “free for personal use”", "标有“个人可免费使用”的图片"],
      ["One from a search, with its source named", "搜索得到的图片，并注明出处"],
    ],
  },
  {
    id: "bought-copy",
    ask: [
      "You bought an e-book for yourself. May you put all of it on a public course site?",
      "您自己购买了一本电子书。能否把全书放到公开的课程网站上？",
    ],
    right: ["No, buying a copy gives no right to publish it", "不能，购买一份不等于取得传播权"],
    wrong: [
      ["Yes, teaching is exempt from copyright everywhere", "可以，教学用途在各地都不受著作权限制"],
      ["Yes, if the author and the publisher are named", "可以，只要注明作者和出版社"],
      ["No, unless you remove it when term ends", "不能，除非学期结束时将其撤下"],
    ],
  },
  {
    id: "recording",
    ask: [
      "You want a recent orchestra recording of Beethoven in a public video. What is its position?",
      "您想在公开视频中使用某乐团新近录制的贝多芬作品。其权利状况如何？",
    ],
    right: ["The music is free, but the recording is protected", "乐曲已进入公有领域，录音仍受保护"],
    wrong: [
      ["Both are free, as the composer died so long ago", "作曲家去世已久，两者都可自由使用"],
      ["The recording is free, but the music is protected", "录音可以自由使用，乐曲仍受保护"],
      ["Both are free, if you use less than thirty seconds", "只要不超过三十秒，两者都可自由使用"],
    ],
  },
  {
    id: "ideas",
    ask: [
      "A textbook explains a welding method. Which of these does its copyright protect?",
      "某教材讲解了一种焊接方法。其著作权保护的是下列哪一项？",
    ],
    right: ["The wording and drawings that explain it", "讲解该方法所用的文字和插图"],
    wrong: [
      ["The method itself, however it is described", "该方法本身，无论怎样表述"],
      ["The temperatures and other facts that it reports", "书中给出的温度等事实数据"],
      ["The idea of teaching it in three stages", "分三个阶段讲授该方法的思路"],
    ],
  },
  {
    id: "student-work",
    ask: [
      "A student made an animation as homework. With no agreement about rights, may you publish it?",
      "学生完成了一份动画作业。在没有任何权利约定时，您能否公开发布？",
    ],
    right: ["Only if the student permits it", "须经该学生许可才可以"],
    wrong: [
      ["Yes, as you set the task and marked it", "可以，作业是您布置并批改的"],
      ["Yes, once the student's name is removed", "可以，去掉学生姓名即可"],
      ["Only after the student has left", "须等该学生毕业离校才可以"],
    ],
  },
  {
    id: "cc0",
    ask: [
      "An icon set is released under CC0. What must you do to use it in your slides?",
      "某套图标以 CC0 发布。把它用在课件中，必须做什么？",
    ],
    right: ["Nothing, though a credit is good practice", "没有强制要求，但最好注明来源"],
    wrong: [
      ["Name its author on every slide that shows one", "在用到图标的每一页都注明其作者"],
      ["Release the slides under CC0 in your turn", "把课件同样以 CC0 发布"],
      ["Keep the icons exactly as they were", "保持图标原样，不作修改"],
    ],
  },
]);
