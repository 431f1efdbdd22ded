import type { Instrument } from "@teachline/domain/instrument";
import { writeQuiz } from "./write-quiz";

export const ACCESSIBLE_MATERIALS: Instrument = writeQuiz("accessible-materials", 1, [
  {
    id: "alt-text",
    ask: [
      "A chart is there to show that accidents fell after training. Which alternative text serves best?",
      "某图表用来说明培训后事故减少。哪条替代文本最合适？",
    ],
    right: ["“Accidents fell from 12 to 3 after training”", "“培训后事故由 12 起降至 3 起”"],
    wrong: [
      ["“A blue and orange bar chart with labelled axes”", "“一张带坐标轴的蓝橙两色柱状图”"],
      ["“Figure 4, from the college's yearly safety report”", "“图 4，摘自学校上一年度的安全工作报告”"],
      ["“Chart, accidents, safety, training, data”", "“图表、事故、安全、培训、数据”"],
    ],
  },
  {
    id: "decoration",
    ask: [
      "A web page has a flourish that is purely decorative. What should its alternative text be?",
      "网页上有一个纯装饰性的花边图案。它的替代文本应如何设置？",
    ],
    right: ["Empty, so that screen readers skip it", "留空，让读屏软件跳过它"],
    wrong: [
      ["A full description of its shape and colour", "完整描述它的形状和颜色"],
      ["The name of the file that holds the picture", "填写该图片的文件名"],
      ["The title of the page it is on", "填写所在页面的标题"],
    ],
  },
  {
    id: "colour",
    ask: [
      "A diagram marks safe valves green and unsafe ones red. What best helps colour-blind students?",
      "示意图用绿色标安全阀门、红色标危险阀门。怎样做对色觉障碍学生最有帮助？",
    ],
    right: ["Add a label or a shape to each valve", "给每个阀门加上文字或形状标记"],
    wrong: [
      ["Make the red and the green more saturated", "把红色和绿色调得更加鲜艳"],
      ["Add a key that shows what each colour means", "增加图例，说明每种颜色的含义"],
      ["Show the diagram at a larger size", "把整张示意图放大显示"],
    ],
  },
  {
    id: "headings",
    ask: [
      "How do you let a screen reader user jump between the sections of a long handout?",
      "怎样让使用读屏软件的学生在长篇讲义的各节之间跳转？",
    ],
    right: ["Apply the editor's heading styles", "使用编辑软件的标题样式"],
    wrong: [
      ["Make each title bold and a size larger", "把各节标题加粗并放大字号"],
      ["Start each section on a page of its own", "让每一节都从新的一页开始"],
      ["Number the titles by hand", "手工给各节标题编号"],
    ],
  },
  {
    id: "scan",
    ask: [
      "Your reading is a PDF of scanned page images. What makes it usable with a screen reader?",
      "阅读材料是由扫描图片组成的 PDF。怎样才能让读屏软件读出内容？",
    ],
    right: ["Text recognition, checked for errors", "进行文字识别，并校对错误"],
    wrong: [
      ["Scanning it again at a higher resolution", "用更高的分辨率把全文重新扫描"],
      ["Raising the contrast of the scanned pages", "提高各扫描页面的对比度"],
      ["Splitting it into one file a page", "把每一页拆成单独的文件"],
    ],
  },
  {
    id: "captions",
    ask: [
      "Your video on machine faults has automatic captions. What do deaf students still need?",
      "讲解设备故障的视频已有自动字幕。听障学生还需要什么？",
    ],
    right: ["Corrected words, and key sounds noted", "校对字幕，并标注关键的声响"],
    wrong: [
      ["A spoken description of what is on screen", "为画面内容增加语音解说"],
      ["A button that plays the video more slowly", "提供可以放慢播放速度的按钮"],
      ["Nothing, as the speech is covered", "不需要别的，讲话已有字幕"],
    ],
  },
  {
    id: "silent-demo",
    ask: [
      "A video shows a wiring job with only music. What helps a blind student most?",
      "某视频演示接线操作，只配了音乐。怎样做对失明学生最有帮助？",
    ],
    right: ["Narration that describes each step", "加入描述每个步骤的旁白"],
    wrong: [
      ["Large labels burned into the picture", "在画面中嵌入大字号的标注"],
      ["Close-up shots at a higher resolution", "增加分辨率更高的特写镜头"],
      ["A caption that names the music", "用字幕注明背景音乐的名称"],
    ],
  },
  {
    id: "contrast",
    ask: [
      "You check ordinary body text against WCAG 2 level AA. What is the least contrast ratio that passes?",
      "按 WCAG 2 的 AA 级检查普通正文，对比度至少要达到多少？",
    ],
    right: ["4.5 to 1", "4.5∶1"],
    wrong: [
      ["2.5 to 1", "2.5∶1"],
      ["3.0 to 1", "3.0∶1"],
      ["7.0 to 1", "7.0∶1"],
    ],
  },
  {
    id: "link-text",
    ask: [
      "Screen readers can list a page's links on their own. Which link text works best?",
      "读屏软件可以单独列出页面上的所有链接。哪种链接文字最合适？",
    ],
    right: ["“Lathe safety checklist (PDF)”", "“车床安全检查表（PDF）”"],
    wrong: [
      ["“Click here to open the document”", "“请点击此处打开相关文档”"],
      ["“Read more about this topic”", "“了解有关本主题的更多内容”"],
      ["The file's full web address", "该文件的完整网址"],
    ],
  },
  {
    id: "keyboard",
    ask: [
      "A student cannot use a mouse, and your exercise is drag and drop. What is the best fix?",
      "某学生无法使用鼠标，而您的练习是拖放题。最好的改进办法是什么？",
    ],
    right: ["Let it be done by keyboard as well", "让练习也能用键盘完成"],
    wrong: [
      ["Give that student twice as long to do it", "给该学生两倍的作答时间"],
      ["Excuse that student from the exercise", "允许该学生免做这项练习"],
      ["Make the drop areas much larger", "把放置区域做得更大一些"],
    ],
  },
]);
