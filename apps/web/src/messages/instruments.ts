import { defineMessages } from "./define-messages";

export const instruments = defineMessages({
  en: {
    noneOffered: "None is published",
    titleAndVersion: "{title} (version {version})",
    picker: { label: "Keywords", placeholder: "Search by skill or tool", none: "No keyword matches." },
  },
  zh: {
    noneOffered: "暂无已发布的量表",
    titleAndVersion: "{title}（第 {version} 版）",
    picker: { label: "关键词", placeholder: "按技能或工具名称搜索", none: "没有匹配的关键词。" },
  },
});
