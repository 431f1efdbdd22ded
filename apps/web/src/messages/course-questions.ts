import { defineMessages } from "./define-messages";

export const courseQuestions = defineMessages({
  en: {
    question: {
      type: "Type",
      text: "Question",
      options: "Options",
      points: "Points of the scale",
      option: "Option {name}",
      right: "Right answer",
      isRight: "{name} is right",
      optionsHint:
        "Tick the right answer if there is one. Enter moves to the next option, and empty ones are left out.",
      types: { single: "Single choice", multiple: "Multiple choice", number: "Number", text: "Text", rating: "Rating" },
    },
    bank: {
      description: "Your own questions, for any course and term. Nobody else sees them.",
      add: "Add a question",
      paste: "Paste many",
      edit: "Edit the question",
      none: "Your bank is empty",
      noneNext: "Type a question, or paste a whole exercise sheet.",
      noMatch: "No question matches",
      topic: "Topic",
      allTopics: "All topics",
      search: "Search questions",
      count: "{count, plural, one {# question} other {# questions}}",
      saved: "Saved",
      saveAndNext: "Save and add another",
      addedOne:
        "{added, plural, =0 {Your bank already has that question.} other {Saved. Type the next one, or close this.}}",
      frozen: "Activities that you have already made keep their own copy.",
      deleteFound: "Delete these",
      deleteTitle: "Delete {count, plural, one {this question} other {# questions}}?",
    },
    paste: {
      label: "Questions",
      format:
        "Number the questions and letter the options, on one line or several. “Answer: B”, “Answer: AC” or " +
        "“Answer: True” gives the right answer. A question without options takes text, unless it says [number] or " +
        "[rating]. A line such as “Topic: Safety” files the questions below it.",
      example:
        "1. What is the unit of current?\nA. Volt\nB. Ampere\nAnswer: B\n\n2. Which conduct? A. Iron B. Wood C. Copper\nAnswer: AC\n\n3. [number] How many hours did you practise?",
      topicHint: "For the questions that have no topic line above them.",
      line: "Line {line, number}",
      tooMany: "Paste at most {max, number} questions at a time.",
      preview: "How they were read",
      add: "{count, plural, =0 {Add} one {Add # question} other {Add # questions}}",
      added: "Added {added, number}.{repeated, plural, =0 {} other { Left out # that you already had.}}",
    },
  },
  zh: {
    question: {
      type: "题型",
      text: "题干",
      options: "选项",
      points: "评分等级",
      option: "选项 {name}",
      right: "正确答案",
      isRight: "{name} 为正确答案",
      optionsHint: "如有正确答案请勾选。按回车跳到下一个选项，空白选项不会保存。",
      types: { single: "单选题", multiple: "多选题", number: "数字题", text: "简答题", rating: "评分题" },
    },
    bank: {
      description: "您自己的题目，可用于任何课程和学期，其他人看不到。",
      add: "添加题目",
      paste: "批量粘贴",
      edit: "编辑题目",
      none: "题库还是空的",
      noneNext: "可以逐题录入，也可以粘贴整份练习。",
      noMatch: "没有符合条件的题目",
      topic: "知识点",
      allTopics: "全部知识点",
      search: "搜索题目",
      count: "{count, number} 道题",
      saved: "已保存",
      saveAndNext: "保存并继续添加",
      addedOne: "{added, plural, =0 {题库中已有这道题。} other {已保存。可以继续录入，或关闭窗口。}}",
      frozen: "已创建的活动保留各自的题目副本，不受影响。",
      deleteFound: "删除这些题目",
      deleteTitle: "删除{count, plural, =1 {这道题} other {这 # 道题}}？",
    },
    paste: {
      label: "题目",
      format:
        "每题以题号开头，选项用字母标出，可分行也可连写。用“答案：B”“答案：AC”或“答案：对”给出正确答案。没有选项的题为简答题，也可标注【数字】或【评分】。单独一行的“知识点：安全用电”适用于其后的题目。",
      example:
        "1. 电流的单位是（ ）\nA. 伏特\nB. 安培\n答案：B\n\n2. 哪些是导体？A. 铁 B. 木头 C. 铜\n答案：AC\n\n3.【数字】你本周练习了几小时？",
      topicHint: "用于前面没有“知识点”一行的题目。",
      line: "第 {line, number} 行",
      tooMany: "一次最多粘贴 {max, number} 道题。",
      preview: "识别结果",
      add: "{count, plural, =0 {添加} other {添加 # 道题}}",
      added: "已添加 {added, number} 道题。{repeated, plural, =0 {} other {另有 # 道重复，已跳过。}}",
    },
  },
});
