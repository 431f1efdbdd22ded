import type { Instrument } from "@teachline/domain/instrument";
import { writeQuiz } from "./write-quiz";

export const DATA_PRIVACY: Instrument = writeQuiz("data-privacy", 1, [
  {
    id: "marks",
    ask: [
      "You want students to see their exam marks today. Which way protects their data?",
      "您想让学生今天就看到考试成绩。哪种做法能保护他们的个人信息？",
    ],
    right: ["Release each mark in the student's own account", "在每名学生本人的账号中发布成绩"],
    wrong: [
      ["Post a list by student number in the class chat", "在班级群里发布按学号排列的成绩"],
      ["Share one sheet, with one password for the class", "共享一份成绩表，全班使用同一密码"],
      ["Ask the class representative to pass them on", "请班长把成绩逐一转告给同学"],
    ],
  },
  {
    id: "columns",
    ask: [
      "A placement firm needs your students' names. Your workbook also holds their home addresses. What do you send?",
      "实习单位需要学生名单，而您的工作簿里还有家庭住址。应当发送什么？",
    ],
    right: ["A new file with only the names pasted in", "只粘贴了姓名的新文件"],
    wrong: [
      ["The workbook, with the address column hidden", "隐藏了住址列的原工作簿"],
      ["The workbook, with the address cells locked", "锁定了住址单元格的原工作簿"],
      ["The workbook, marked as confidential", "标注了“保密”的原工作簿"],
    ],
  },
  {
    id: "small-group",
    ask: [
      "You delete the names from a survey of 12 students, but keep age, sex and home town. What is the data now?",
      "您删去了 12 名学生问卷中的姓名，保留了年龄、性别和籍贯。这些数据现在属于什么？",
    ],
    right: ["Personal, as those details can single someone out", "仍是个人信息，组合起来可识别到人"],
    wrong: [
      ["Anonymous, as no name or number is left in it", "已是匿名信息，不含姓名和学号"],
      ["Anonymous, as long as it stays inside the college", "已是匿名信息，只要不传到校外即可"],
      ["Personal, but only for those under eighteen", "仅未满十八岁学生的部分是个人信息"],
    ],
  },
  {
    id: "wrong-address",
    ask: [
      "You mail a file of students' ID numbers to a stranger by mistake. What matters most now?",
      "您误把含学生身份证号的文件发给了陌生人。此时最要紧的是什么？",
    ],
    right: ["Report it to the college's data contact at once", "立即报告学校的数据保护负责人"],
    wrong: [
      ["Delete it from your sent folder and your disk", "从已发送邮件和电脑中删除该文件"],
      ["Watch for signs of misuse, and report any you see", "留意是否被滥用，发现后再报告"],
      ["Ask the stranger to delete it, and close the matter", "请对方删除文件，此事即告了结"],
    ],
  },
  {
    id: "trip-form",
    ask: [
      "You are making a sign-up form for a voluntary talk on campus. Which fields belong on it?",
      "您在制作校内讲座的自愿报名表。表中应当设置哪些栏目？",
    ],
    right: ["Only those needed to run this talk", "只设置办好本次讲座所必需的栏目"],
    wrong: [
      ["All those that later events may need as well", "把今后活动可能用到的也一并设置"],
      ["Any that the college already holds elsewhere", "学校已掌握的信息都可以设置"],
      ["Any, if the form is kept securely", "只要妥善保管，设置什么都可以"],
    ],
  },
  {
    id: "new-purpose",
    ask: [
      "Students agreed to be filmed for marking. You now want the clips for a public advert. What is needed?",
      "学生曾同意为评分而录像。现在您想把片段用于招生宣传，需要怎么做？",
    ],
    right: ["Their agreement to this new use", "就这一新用途另行征得学生同意"],
    wrong: [
      ["Nothing, as they agreed to be filmed", "无需手续，学生已经同意过录像"],
      ["Their names taken out of the captions", "把字幕中学生的姓名去掉即可"],
      ["The written approval of your own head", "取得所在部门负责人的书面批准即可"],
    ],
  },
  {
    id: "black-box",
    ask: [
      "You draw black boxes over names in a PDF with a comment tool. What risk is left?",
      "您用批注工具在 PDF 的姓名上画了黑色方块。还存在什么风险？",
    ],
    right: ["The text beneath can still be copied out", "方块下的文字仍然可以复制出来"],
    wrong: [
      ["None, once the file is saved under a new name", "另存为新文件后就没有风险了"],
      ["None, as long as the boxes are fully opaque", "只要方块完全不透明就没有风险"],
      ["Only that names may show when printed", "只有打印时才可能露出姓名"],
    ],
  },
  {
    id: "sensitive",
    ask: [
      "Which of these details about a student calls for the strictest protection?",
      "下列学生信息中，哪一项需要最严格的保护？",
    ],
    right: ["A face template for taking attendance", "用于考勤的人脸特征数据"],
    wrong: [
      ["A college mail address used for coursework", "用于提交作业的校内邮箱地址"],
      ["A list of the elective courses chosen", "本学期所选的选修课清单"],
      ["A seat number in the computer room", "在机房上课时的座位编号"],
    ],
  },
  {
    id: "free-app",
    ask: [
      "A free app offers to make accounts if you upload your class list. What comes first?",
      "某免费应用称，上传班级名单即可批量建号。首先应当做什么？",
    ],
    right: ["Check that the college has approved its data terms", "确认学校已审核其数据处理条款"],
    wrong: [
      ["Check that its address begins with https and a padlock", "确认其网址以 https 开头并带有锁形图标"],
      ["Check that other teachers have rated it highly", "确认其他教师对它的评价较高"],
      ["Check that you can delete the list afterwards", "确认上传之后可以删除名单"],
    ],
  },
  {
    id: "retention",
    ask: [
      "The college's period for keeping a former class's contact details has ended. What about your own copy?",
      "学校规定的往届学生联系方式保存期限已满。您自己留存的副本应如何处理？",
    ],
    right: ["Delete it, and any backups of it", "连同备份一起删除"],
    wrong: [
      ["Encrypt it, and keep it in case of need", "加密后保留，以备不时之需"],
      ["Move it to your personal cloud storage", "转存到自己的个人网盘中"],
      ["Hand it on to the next class teacher", "移交给下一任班主任"],
    ],
  },
]);
