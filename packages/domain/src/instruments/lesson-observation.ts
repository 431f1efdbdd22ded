import type { Instrument } from "../instrument";
import { ratedOn } from "./rated-on";
import { scaleFrom } from "./scales";

export const LESSON_OBSERVATION: Instrument = {
  id: "lesson-observation",
  version: 1,
  kind: "observation",
  languages: ["en", "zh"],
  title: { en: "Lesson observation", zh: "课堂观察表" },
  introduction: {
    en:
      "For each item, choose the description closest to what you saw in this lesson. Few lessons show everything: " +
      "skip an item that the lesson gave no occasion for, and it will not count as a low score.",
    zh: "请为每一项选择最接近本节课实际情况的描述。一节课很少涵盖所有项目：本节课未涉及的项目请跳过，跳过不会记为低分。",
  },
  sections: ratedOn(scaleFrom(1, "quality"), [
    {
      id: "tool-use",
      title: { en: "Tool use", zh: "工具使用" },
      items: [
        {
          id: "smart-classroom",
          keyword: "smart-classroom",
          text: { en: "Handles the classroom's equipment", zh: "操作教室设备" },
          descriptors: [
            { en: "Needs help to get it working", zh: "需要他人帮助才能使用" },
            { en: "Projects content, with some delays", zh: "能投影内容，偶有耽搁" },
            { en: "Works it smoothly; everyone can see", zh: "操作顺畅，全班都能看清" },
            { en: "Annotates or zooms in on key points", zh: "用批注或放大突出重点" },
            { en: "Moves freely between own and students' screens", zh: "在师生屏幕间自如切换，展示交流" },
          ],
        },
        {
          id: "interactive-polling",
          keyword: "interactive-polling",
          text: { en: "Hears from the class through polls or quick questions", zh: "通过投票或随堂提问了解全班" },
          descriptors: [
            { en: "Starts a poll that few can answer", zh: "发起了投票，但很少有人能作答" },
            { en: "Collects answers but does not discuss them", zh: "收集了回答，但未作讲评" },
            { en: "Most answer, and results are explained", zh: "多数学生作答，教师讲评结果" },
            { en: "Questions bring out misunderstandings", zh: "所提问题能暴露理解误区" },
            { en: "Students debate the results and answer again", zh: "学生围绕结果讨论后再次作答" },
          ],
        },
        {
          id: "industry-software",
          keyword: "industry-software",
          text: { en: "Demonstrates the trade's software or digital equipment", zh: "示范行业软件或数字化设备" },
          descriptors: [
            { en: "Describes it without a demonstration", zh: "只作介绍，没有示范" },
            { en: "Shows basic steps, with hesitation", zh: "能示范基本步骤，但不够熟练" },
            { en: "Shows a whole task correctly", zh: "正确示范完整的任务" },
            { en: "Explains choices and solves students' problems", zh: "讲清操作依据，解决学生的问题" },
            { en: "Coaches students to a workplace standard", zh: "指导学生达到岗位标准" },
          ],
        },
        {
          id: "workshop-simulation",
          keyword: "workshop-simulation",
          text: { en: "Uses simulation for practice", zh: "运用仿真开展练习" },
          descriptors: [
            { en: "Students only watch the simulation", zh: "学生只观看仿真演示" },
            { en: "Some students try it, with little guidance", zh: "部分学生尝试操作，指导较少" },
            { en: "All practise a set task", zh: "全体学生按任务练习" },
            { en: "Errors are reviewed and linked to real work", zh: "讲评错误，并联系真实操作" },
            { en: "Students diagnose new faults or cases themselves", zh: "学生能自行处理新故障或新情境" },
          ],
        },
      ],
    },
    {
      id: "resource-development",
      title: { en: "Resource development", zh: "资源开发" },
      items: [
        {
          id: "slide-design",
          keyword: "slide-design",
          text: { en: "Explains with slides", zh: "运用课件讲解" },
          descriptors: [
            { en: "Slides are crowded or hard to read", zh: "页面拥挤或难以看清" },
            { en: "Readable, but mostly text read aloud", zh: "能看清，但以照读文字为主" },
            { en: "Clear order, with relevant pictures", zh: "条理清楚，配图切题" },
            { en: "Visuals build hard ideas step by step", zh: "用图示逐步讲清难点" },
            { en: "Slides prompt students to predict and explain", zh: "课件引导学生预测和解释" },
          ],
        },
        {
          id: "demonstration-videos",
          keyword: "demonstration-videos",
          text: { en: "Shows skills on video", zh: "用视频示范技能" },
          descriptors: [
            { en: "The steps are hard to see or off topic", zh: "步骤看不清或与内容无关" },
            { en: "A relevant video is played without guidance", zh: "视频切题，但播放时缺少引导" },
            { en: "Steps and safety points are clear", zh: "步骤和安全要点清楚" },
            { en: "Pauses and close-ups tackle the hard steps", zh: "用暂停和特写突破难点" },
            { en: "Students replay it to correct their own work", zh: "学生对照视频自行纠正操作" },
          ],
        },
        {
          id: "workplace-cases",
          keyword: "workplace-cases",
          text: { en: "Brings in digital material from the workplace", zh: "引入数字化企业案例" },
          descriptors: [
            { en: "Examples have little link to real work", zh: "案例与实际岗位联系很少" },
            { en: "A real example is shown in passing", zh: "简单展示了真实案例" },
            { en: "A current case supports the topic", zh: "用贴近现状的案例支撑教学" },
            { en: "Students work on real data or documents", zh: "学生运用真实数据或单据完成任务" },
            { en: "Students judge their results by the employer's standard", zh: "学生按企业标准评判自己的成果" },
          ],
        },
        {
          id: "accessible-materials",
          keyword: "accessible-materials",
          text: { en: "Provides materials that everyone can use", zh: "提供人人可用的资源" },
          descriptors: [
            { en: "Several students cannot open, see or hear them", zh: "多名学生打不开、看不清或听不清" },
            { en: "Most can use them; difficulties are left", zh: "多数学生能用，个别困难未解决" },
            { en: "Clear on both the screen and students' devices", zh: "在大屏和学生设备上都清晰可用" },
            { en: "Captions or other formats are ready", zh: "备有字幕或其他形式" },
            { en: "Students choose the format that suits them", zh: "学生能自选适合自己的形式" },
          ],
        },
      ],
    },
    {
      id: "teaching-design",
      title: { en: "Teaching design", zh: "教学设计" },
      items: [
        {
          id: "digital-lesson-planning",
          keyword: "digital-lesson-planning",
          text: { en: "Uses technology for the lesson's goal", zh: "围绕教学目标使用技术" },
          descriptors: [
            { en: "Its purpose is unclear", zh: "使用目的不明确" },
            { en: "It serves the goal in places", zh: "部分环节服务于目标" },
            { en: "Each use serves a stated goal", zh: "每次使用都对应明确的目标" },
            { en: "Digital and hands-on work build on each other", zh: "数字活动与动手实践相互衔接" },
            { en: "It makes possible learning that was out of reach", zh: "借助技术实现了原本难以开展的学习" },
          ],
        },
        {
          id: "active-engagement",
          keyword: "active-engagement",
          text: { en: "Gets students active with digital tasks", zh: "用数字化任务调动学生" },
          descriptors: [
            { en: "Students mostly watch", zh: "学生以观看为主" },
            { en: "A few students take part", zh: "少数学生参与" },
            { en: "Most work on the task", zh: "多数学生投入任务" },
            { en: "Nearly all are thinking; quiet ones are drawn in", zh: "几乎全员思考，沉默的学生也被带动" },
            { en: "Students raise and pursue their own questions", zh: "学生主动提出问题并深入探究" },
          ],
        },
        {
          id: "collaborative-learning",
          keyword: "collaborative-learning",
          text: { en: "Organises group work with digital tools", zh: "借助数字工具组织小组学习" },
          descriptors: [
            { en: "Students sit in groups but work alone", zh: "虽然分组，但各做各的" },
            { en: "One or two do the group's work", zh: "小组任务由一两人完成" },
            { en: "Members have roles in a shared piece of work", zh: "成员分工完成共同的作品" },
            { en: "The teacher follows contributions and steps in", zh: "教师关注各人贡献并适时指导" },
            { en: "Groups review and improve each other's work", zh: "小组之间互评并改进作品" },
          ],
        },
        {
          id: "formative-assessment",
          keyword: "formative-assessment",
          text: { en: "Checks learning digitally and responds", zh: "用数字手段检查学习并作出回应" },
          descriptors: [
            { en: "Moves on without checking", zh: "未作检查就继续讲授" },
            { en: "Checks, but does not use the results", zh: "有检查，但未利用结果" },
            { en: "Checks and corrects common errors", zh: "检查后纠正共性错误" },
            { en: "Changes the next step to fit the results", zh: "根据结果调整下一步教学" },
            { en: "Students use the results to plan their next step", zh: "学生根据结果自行确定改进方向" },
          ],
        },
      ],
    },
  ]),
};
