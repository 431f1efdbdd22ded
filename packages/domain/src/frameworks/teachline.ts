import { KEYWORDS } from "../keywords";
import { type Framework, weigh } from "./framework";

export const TEACHLINE: Framework = {
  id: "teachline",
  name: { en: "Teachline", zh: "Teachline 默认框架" },
  note: {
    en: "The keywords and level names are Teachline's own. They guide development and award no official level.",
    zh: "关键词和水平名称由 Teachline 自行拟定，仅供专业发展参考，不构成任何官方等级认定。",
  },
  dimensions: [
    {
      id: "tool-use",
      name: { en: "Tool use", zh: "工具使用" },
      description: {
        en: "Choosing digital tools and using them confidently and safely in class, in the workshop and online.",
        zh: "在课堂、实训和线上教学中合理选择数字工具，并熟练、安全地使用。",
      },
    },
    {
      id: "resource-development",
      name: { en: "Resource development", zh: "资源开发" },
      description: {
        en: "Finding, making, adapting and sharing digital materials that students can learn from.",
        zh: "检索、制作、改编和共享有助于学生学习的数字资源。",
      },
    },
    {
      id: "teaching-design",
      name: { en: "Teaching design", zh: "教学设计" },
      description: {
        en: "Planning teaching and assessment in which technology helps every student to learn.",
        zh: "设计教学与评价，让技术切实帮助每名学生学习。",
      },
    },
  ].map((dimension) => ({
    ...dimension,
    weights: weigh(KEYWORDS.filter((keyword) => keyword.dimension === dimension.id).map((keyword) => keyword.id)),
  })),
};
