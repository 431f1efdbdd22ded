import type { Instrument } from "../instrument";
import { ratedOn } from "./rated-on";
import { scaleFrom } from "./scales";

export const RESOURCE_REVIEW: Instrument = {
  id: "resource-review",
  version: 1,
  kind: "review",
  languages: ["en", "zh"],
  title: { en: "Teaching resource review", zh: "教学资源评审表" },
  introduction: {
    en:
      "Open the resource as a student would, then choose the closest description in each row. " +
      "Where a row does not fit this kind of resource, choose “not applicable”: it does not count as a low score.",
    zh: "请先以学生的视角使用该资源，再为每一项选择最接近的描述。不适用于此类资源的项目请选“不适用”，不会记为低分。",
  },
  sections: ratedOn(scaleFrom(1, "quality"), [
    {
      id: "content",
      title: { en: "Content", zh: "内容" },
      items: [
        {
          id: "goal",
          keyword: "digital-lesson-planning",
          notApplicable: true,
          text: { en: "Serves a learning goal", zh: "服务于学习目标" },
          descriptors: [
            { en: "No goal can be made out", zh: "看不出学习目标" },
            { en: "A goal is named, but much is beside it", zh: "列出了目标，但不少内容与之无关" },
            { en: "The content matches a stated goal", zh: "内容与所列目标一致" },
            { en: "Content and tasks build towards the goal", zh: "内容和任务层层递进，指向目标" },
            { en: "Students can check that they have reached it", zh: "学生能自行检验是否达成目标" },
          ],
        },
        {
          id: "accuracy",
          keyword: "evaluating-resources",
          notApplicable: true,
          text: { en: "Is accurate and up to date", zh: "内容准确、不过时" },
          descriptors: [
            { en: "Has errors that would mislead", zh: "存在会误导学生的错误" },
            { en: "Has small errors or dated parts", zh: "有小错误或过时的内容" },
            { en: "Is correct and current", zh: "内容正确，符合现状" },
            { en: "Key claims lead to reliable sources", zh: "关键内容有可靠出处" },
            { en: "Names the standards it follows, with their dates", zh: "注明所依据的标准及其版本" },
          ],
        },
        {
          id: "workplace",
          keyword: "workplace-cases",
          notApplicable: true,
          text: { en: "Draws on real work", zh: "联系真实岗位" },
          descriptors: [
            { en: "Has no link to a job", zh: "与岗位没有联系" },
            { en: "Mentions a job in passing", zh: "只简单提及岗位" },
            { en: "Explains with a real case", zh: "用真实案例讲解" },
            { en: "Sets tasks on real data or documents", zh: "用真实数据或单据设计任务" },
            { en: "Follows a whole job to the employer's standard", zh: "按企业标准呈现完整工作过程" },
          ],
        },
      ],
    },
    {
      id: "craft",
      title: { en: "Design", zh: "制作" },
      items: [
        {
          id: "layout",
          keyword: "slide-design",
          notApplicable: true,
          text: { en: "Pages or slides are clear", zh: "页面清晰" },
          descriptors: [
            { en: "Crowded or hard to read", zh: "拥挤或难以看清" },
            { en: "Readable, but nearly all text", zh: "能看清，但几乎全是文字" },
            { en: "One idea at a time, in a steady layout", zh: "每页一个要点，版式统一" },
            { en: "Pictures carry the explanation", zh: "善用图示说明问题" },
            { en: "Hard ideas unfold step by step, with nothing spare", zh: "难点逐步展开，没有多余元素" },
          ],
        },
        {
          id: "video",
          keyword: "video-editing",
          notApplicable: true,
          text: { en: "Video and sound are well made", zh: "音视频质量" },
          descriptors: [
            { en: "Hard to see or hear", zh: "看不清或听不清" },
            { en: "Clear, but long and unedited", zh: "清楚，但冗长且未经剪辑" },
            { en: "Clear, and cut to the point", zh: "清楚，剪辑紧凑" },
            { en: "Close-ups and labels mark the key steps", zh: "用特写和标注突出关键步骤" },
            { en: "Short chapters, each easy to find and replay", zh: "分段简短，便于查找和回看" },
          ],
        },
        {
          id: "interaction",
          keyword: "interactive-content",
          notApplicable: true,
          text: { en: "Gives students something to do", zh: "提供互动练习" },
          descriptors: [
            { en: "Students only read or watch", zh: "学生只能阅读或观看" },
            { en: "Asks questions, with no response", zh: "有提问，但没有反馈" },
            { en: "Tells students whether they are right", zh: "能告知学生对错" },
            { en: "Explains each wrong answer", zh: "能针对错误给出解释" },
            { en: "The next step depends on the answer", zh: "能根据作答安排下一步" },
          ],
        },
      ],
    },
    {
      id: "responsibility",
      title: { en: "Access and rights", zh: "可用性与规范" },
      items: [
        {
          id: "access",
          keyword: "accessible-materials",
          notApplicable: true,
          text: { en: "Everyone can use it", zh: "人人可用" },
          descriptors: [
            { en: "Needs special software or equipment to open", zh: "需要特殊软件或设备才能打开" },
            { en: "Works on a computer, but poorly on a phone", zh: "电脑上可用，手机上效果差" },
            { en: "Works on a phone, with clear text and contrast", zh: "手机上可用，文字清晰" },
            { en: "Has captions and descriptions of pictures", zh: "配有字幕和图片说明" },
            { en: "Also comes in other formats, and works offline", zh: "另有多种格式，并可离线使用" },
          ],
        },
        {
          id: "rights",
          keyword: "copyright-and-licensing",
          notApplicable: true,
          text: { en: "Respects other people's work", zh: "尊重他人版权" },
          descriptors: [
            { en: "Borrows without credit", zh: "引用他人作品未注明来源" },
            { en: "Credits some sources", zh: "只注明了部分来源" },
            { en: "Credits every source", zh: "全部注明来源" },
            { en: "Shows the licence or permission for each", zh: "逐项注明许可或授权" },
            { en: "Also says how others may reuse it", zh: "还说明了他人可如何再利用" },
          ],
        },
      ],
    },
  ]),
};
